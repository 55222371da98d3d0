seat-turn = À toi
seat-waiting = Attends
result-counted-series = Cette partie a déjà compté. Dans la série, ce résultat remplace l’ancien.
