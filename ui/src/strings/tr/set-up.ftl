set-up-pit = { $side ->
    [s] Güney’in { $pit }. kuyusu
   *[n] Kuzey’in { $pit }. kuyusu
}
set-up-store = { $side ->
    [s] Güney’in hazinesi
   *[n] Kuzey’in hazinesi
}
set-up-keypad = İşaretli yeri doldur ve sonrakine geç
set-up-back = Önceki yer
set-up-tuzdyk = Bu otauyu tuzdık yap
set-up-mover = Sıra kimde
set-up-total = Toplam { $count }. Oyun başında { $usual } olur.
set-up-play = Oyna
set-up-share = Paylaş
set-up-fault = { $fault ->
    [seeds] Bu çok fazla. Bir tahta en çok 127, Dokuz Kumalak’ta 162 tane alır.
    [mover] Burada kimse oynayamaz: bir taraf boş ya da bir hazine zaten kazanacak kadar dolu. Sayıları ve sıranın kimde olduğunu kontrol et.
   *[form] Her sayı tam sayı olmalı.
}
