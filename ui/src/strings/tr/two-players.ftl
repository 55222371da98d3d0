seat-turn = Sıra sende
seat-waiting = Bekliyor
result-counted-series = Bu oyun zaten sayılmıştı. Seride onun yerine bu sonuç geçerli.
