seat-turn = Giliranmu
seat-waiting = Menunggu
result-counted-series = Permainan ini sudah dihitung. Hasil ini menggantikannya dalam rangkaian.
