set-up-pit = { $side ->
    [s] Lubang { $pit } Selatan
   *[n] Lubang { $pit } Utara
}
set-up-store = { $side ->
    [s] Lumbung Selatan
   *[n] Lumbung Utara
}
set-up-keypad = Isi tempat yang ditandai, lalu pindah ke berikutnya
set-up-back = Tempat sebelumnya
set-up-tuzdyk = Jadikan lubang ini tuzdyk
set-up-mover = Giliran siapa
set-up-total = Jumlahnya { $count }. Permainan dimulai dengan { $usual }.
set-up-play = Mainkan
set-up-share = Bagikan
set-up-fault = { $fault ->
    [seeds] Terlalu banyak. Papan muat paling banyak 127, atau 162 di Toguz Kumalak.
    [mover] Tak ada yang bisa jalan: ada baris kosong, atau isi lumbung sudah cukup untuk menang. Periksa jumlahnya, dan giliran siapa.
   *[form] Tiap jumlah harus bilangan bulat.
}
