seat-turn = Сен жүресің
seat-waiting = Күтуде
result-counted-series = Бұл ойын есепке алынып қойған. Серияға оның орнына осы нәтиже жазылады.
