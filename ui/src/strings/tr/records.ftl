-position = { "4,4,0,5,5,5/4,4,4,4,4,4 1 0 s" }

open-record = Kayıt aç
record = Oyun kaydı
share-board = Bağlantıyla paylaş
record-copy = Kopyala
record-copied = Kopyalandı.
record-save = Kaydet
record-saved = Kaydedildi.
record-file = Dosya seç
record-open = Aç
record-opening = Açılıyor…
record-notation = Notasyon
record-format = { $format ->
    [ogn] OGN
    [toguz] Kumalak notasyonu
   *[mancala] Mancala
}
record-paste = Bir kayıt ya da konum yapıştır
record-paste-note = Konum şöyle yazılır: { -position }. Düello için üst satıra { "[Rules \"rivals\"]" } yaz; diğer oyunlar da benzer. Oware’nin OGN’si ve Dokuz Kumalak notasyonu da okunur.
record-where = { $sowing ->
    [0] { $line }. satır, “{ $text }”:
   *[other] { $line }. satır, { $sowing }. hamle, “{ $text }”:
}
record-tooLarge = Bir oyun en çok 1 MB olabilir.
record-empty = Burada oyun yok.
record-newerVersion = Bu kayıt için daha yeni bir Mancala sürümü gerek.
record-badTag = Etiket, tek satırda bir ad ve bir değerdir; örneğin { "[South \"Ada\"]" }.
record-tooManyTags = Bir kayıtta en çok 100 etiket olabilir.
record-contradiction = Bu daha önce başka bir değerle verilmiş.
record-afterMoves = Etiketler ve konum, hamlelerden önce gelir.
record-unknownRules = Kurallar kalah, kalah-empty, rivals, oware, toguz, mangala, avalanche ya da congkak olmalı; örneğin { "[Rules \"kalah\"]" }.
record-position = { $fault ->
    [pits] İki taraf eşit ve 1–8 kuyulu olmalı; Dokuz Kumalak’ta en çok 9.
    [seeds] Her sayı tam sayı olmalı; toplam en çok 127 tohum, Dokuz Kumalak’ta 162.
    [mover] Sırası gelen, hamlesi olan s ya da n olmalı; oyun bittiyse - yazılır.
   *[form] Konum; iki taraf, iki hazine ve sıranın kimde olduğundan oluşur: { -position }. Ayrı bir satıra ya da Start etiketine yaz.
}
record-openComment = Bu yorumun süslü parantezi kapanmamış.
record-notAMove = Bu bir kuyu ya da el numarası değil. Yorumlar süslü paranteze yazılır.
record-turnNumber = Bu el numarası gibi okunuyor, ama sırada { $expected }. el var.
record-numberOrPit = Bu el numarası da olabilir, kuyu da. Noktayı ya da tamamını sil.
record-noSuchPit = Her tarafı { $pits } kuyulu tahtada { $pit }. kuyu yok.
record-emptyPit = { $side ->
    [s] Güney’in { $pit }. kuyusu boş.
   *[n] Kuzey’in { $pit }. kuyusu boş.
}
record-turnEnded = { $side ->
    [s] Güney’in eli { $pit }. kuyuyla bitti, ama dizi sürüyor.
   *[n] Kuzey’in eli { $pit }. kuyuyla bitti, ama dizi sürüyor.
}
record-gameOver = Oyun zaten bitmiş.
record-tooManyGames = Bir dosyada en çok 20.000 oyun olabilir.
record-openVariation = Bu varyantın parantezi kapanmamış.
record-variationOrMoves = Bu varyant da olabilir, oynanmış hamleler de. Süslü paranteze al ya da parantezleri sil.
record-scoreOrMoves = Bu skor da olabilir, iki hamle dizisi daha da. Süslü paranteze al ya da tireyi sil.
record-score = Hamlelere göre skor { $south }–{ $north }.
record-fileTooLarge = Bir dosya en çok 16 MB olabilir.
record-tooManyMoves = Bir oyunda en çok 20.000, bir dosyada en çok 4.000.000 hamle olabilir.
record-mustFeed = { $side ->
    [s] Güney, Kuzey’e tohum vermeli, ama { $pit }. kuyu yetişmiyor.
   *[n] Kuzey, Güney’e tohum vermeli, ama { $pit }. kuyu yetişmiyor.
}
record-wrongRow = { $side ->
    [s] Sıra Güney’de; Güney’in kuyuları büyük harfle “A”–“F” arasıdır.
   *[n] Sıra Kuzey’de; Kuzey’in kuyuları küçük harfle “a”–“f” arasıdır.
}
record-gain = { $seeds ->
    [0] Bu hamle hiçbir şey kapmıyor.
   *[other] Kazanç yanlış. Bu hamle { $seeds } tane kapıyor.
}
record-landing = Kontrol rakamı yanlış. { $pit }. otaunun son kumalağı { $landing }. otauya düşüyor.
record-toguzDigits = Dokuz Kumalak’ta ya her hamle iki rakamdır (başladığı ve bittiği otau) ya da her hamle tek rakamdır.
record-store = Hazine yanlış. Bu hamleden sonra içinde { $seeds } tane var.
record-noTuzdyk = Bu hamle tuzdık yapmıyor.
record-unmarkedTuzdyk = Bu hamle tuzdık yapıyor, ama “X” işareti yok.
record-claim = Bir tarafta en çok bir tuzdık olur. Son otau olamaz ve iki tuzdığın numarası farklıdır.

file-search = Oyuncu, etkinlik, tarih, numara ara
file-matches = { $count ->
    [0] Eşleşen oyun yok.
   *[other] { $count } oyun
}
file-moves = { $count } hamle
file-result = { $outcome ->
    [tie] Berabere
   *[other] Galip: { $name }
}
file-stores = Hazineler { $s }–{ $n }
file-page = Sayfa { $page }/{ $pages }
file-page-before = Önceki sayfa
file-page-after = Sonraki sayfa
