bosses = Patronlar
boss-rank = Patron { $rank }/{ $of }
boss-caption = Patron { $rank } · { name-of-board }
boss-stars = { $of } üzerinden { $count } yıldız
boss-locked = Kilitli
boss-barred = Önce { name-of-boss } yenilmeli.
boss-meet = { name-of-boss } ile tanış
boss-play = Oyna
boss-continue = Devam et
boss-next = Yeni patron
boss-tied = Beraberlikle olmaz. Bir daha!
boss-beaten = { name-of-boss } sana yenildi!
boss-new-star = { $count ->
    [one] Yeni bir yıldız!
   *[other] { $count } yeni yıldız!
}
boss-champion = Hepsini yendin!
boss-board = { name-of-board }, hedef { $target }. Sen başlıyorsun.
boss-conditions = Yıldızlar
boss-condition-win = Kazan
boss-condition-unaided = Geri almadan ve ipucusuz kazan
boss-condition-feat = { $kind ->
    [capture] Ayrıca tek seferde en az { $count } inci kap
    [chain] Ayrıca art arda { $count } ek hamle kazan
    [lead] Ayrıca en az { $count } farkla önde bitir
   *[shield] Ayrıca tek seferde { $count } inciden fazla kaptırma
}
boss-earned = Kazanıldı:

style-heaver = Avuççu
style-heaver-about = En dolu kuyuyu dağıtmaya bayılır. Nerede biteceğine bak, vurgununu hazır tut.
style-hoarder = İstifçi
style-hoarder-about = İncilerine kıyamaz. Yığınla yarış kazanılmaz; karşısındaki boş kuyu da yığını kapabilir.
style-chainer = Zincirci
style-chainer-about = Başka ne olursa olsun ek hamleye atlar. Bir inci fazlası zinciri bozar.
style-raider = Akıncı
style-raider-about = Vurguna dayanamaz. Küçük bir yem bırak, daha büyüğünü sen kap.
style-guard = Bekçi
style-guard-about = En küçük tehditten bile kaçar. Tehdidi sürdür, hamleleri sen belirle.

boss-pip-title = Civciv Cikcik
boss-pip-says = { $mood ->
    [pleased] Aa, ben de kaptım!
    [surprised] Cik! Nereye gittiler?
    [won] Kazandım mı? Yaşasın!
    [lost] Çok akıllısın!
   *[idle] Koca yığın! Benim! Cik!
}

boss-hazel-title = Sincap Fındık
boss-hazel-says = { $mood ->
    [pleased] Doğru kilere!
    [surprised] Güzelim zulam!
    [won] Damlaya damlaya göl olur.
    [lost] Fazla biriktirdim, değil mi?
   *[idle] Bunları kışa saklıyorum.
}

boss-lily-title = Kurbağa Nilüfer
boss-lily-says = { $mood ->
    [pleased] Lüp. Nefis.
    [surprised] Vrak! Bu da ne?
    [won] Bir zıplayış öndeyim!
    [lost] Onu atlamışım.
   *[idle] Hop, hop, bir daha hop!
}

boss-bandit-title = Rakun Haydut
boss-bandit-says = { $mood ->
    [pleased] Bulan alır!
    [surprised] Hey! O benim numaram!
    [won] Temiz iş.
    [lost] Suçüstü yakalandım.
   *[idle] Güzel inciler. Bekçi de yok.
}

boss-bramble-title = Kirpi Diken
boss-bramble-says = { $mood ->
    [pleased] Ay! Senin miydi?
    [surprised] Ay! Dikenler havaya!
    [won] Kazasız belasız.
    [lost] Ben bir top olayım.
   *[idle] Çok yaklaşma lütfen.
}

boss-tusk-title = Mors Dişlek
boss-tusk-says = { $mood ->
    [pleased] Ağlar doldu!
    [surprised] Alabora oldum!
    [won] Ambar dolu, rüzgâr iyi!
    [lost] Battık, vay bıyıklarım!
   *[idle] Vira! Ne kadar çok, o kadar iyi.
}

boss-bruno-title = Ayı Tombik
boss-bruno-says = { $mood ->
    [pleased] Bal gibi tatlı.
    [surprised] Kuyuma kim girdi?
    [won] Şimdi uzun bir uyku.
    [lost] Beni geç uyandırdın.
   *[idle] Acelem yok. Elimdekini tutarım.
}

boss-juniper-title = Tavşan Ardıç
boss-juniper-says = { $mood ->
    [pleased] Kaşla göz arasında!
    [surprised] Dur, dur, dur!
    [won] Çok yavaşsın!
    [lost] Yine mi kaplumbağa numarası!
   *[idle] Sıra bende! Aa, yine bende.
}

boss-moss-title = Kaplumbağa Yosun
boss-moss-says = { $mood ->
    [pleased] Sabrın sonu selamet.
    [surprised] Bak sen. Bu yeni.
    [won] Ağır ağır, evladım.
    [lost] Bu yaşta ders aldım!
   *[idle] Yüz yıldır hiç soyulmadım.
}

boss-vesper-title = Tilki Alaca
boss-vesper-says = { $mood ->
    [pleased] Ne dikkatsizlik.
    [surprised] Vay, kurnazsın.
    [won] Pek hoş bir akşamdı.
    [lost] Benden kurnazı da varmış.
   *[idle] Bana da bir şeyler bırak.
}

boss-inky-title = Ahtapot Leke
boss-inky-says = { $mood ->
    [pleased] Bir kolum boştaydı.
    [surprised] Mürekkebim kaçıyordu!
    [won] Kollarıma sağlık!
    [lost] Beni düğüm ettin.
   *[idle] Sekiz kol, sekiz hamle. Hazır ol!
}

boss-ember-title = Ejderha Alev
boss-ember-says = { $mood ->
    [pleased] Doğru hazineme.
    [surprised] Bu ne cüret?
    [won] Büyü de gel.
    [lost] Taç senindir, şampiyon.
   *[idle] Sonunda her inci benim olur.
}

result-counted-boss = Bu oyun zaten sayıldı. En iyi yıldızların korunuyor.
