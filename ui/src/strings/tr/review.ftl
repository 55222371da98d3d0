review-leave = Analizden çık
versus = { $south } – { $north }
file-games = Bu dosyadaki oyunlar
file-game = Oyun { $number }/{ $count }

graph = Hamle hamle kim üstündü
proved = Kesin
estimate = Tahmin
review-starting = Her hamleye bakılıyor…
review-working = Kanıtlanıyor… { $count }/{ $length }
review-done = { $count }/{ $length } hamle kanıtlandı
review-judging = İnceleniyor… { $count }/{ $length }
review-estimated = Her değerlendirme bir tahmin
move-of = { $at ->
    [0] İlk hamleden önce.
   *[other] Hamle { $at }/{ $length }.
}
before-move = { $number }. hamleden önce.
move-number = { $number }. hamle
move-listed = { $verdict ->
    [best] { $number }. hamle, { $name }, { $pit }. kuyu: en iyi
    [good] { $number }. hamle, { $name }, { $pit }. kuyu: iyi
    [inaccuracy] { $number }. hamle, { $name }, { $pit }. kuyu: kusur
    [mistake] { $number }. hamle, { $name }, { $pit }. kuyu: hata
   *[blunder] { $number }. hamle, { $name }, { $pit }. kuyu: gaf
}
step-back = Önceki hamle
step-forward = Sonraki hamle
replay = Oynat
pause = Durdur
key-step = ← →
key-step-does = Analizde önceki ya da sonraki hamle
key-fault = ↑ ↓
key-fault-does = Analizde önceki ya da sonraki hata

turned = Oyun { $number }. hamlede döndü
turned-probably = Oyun galiba { $number }. hamlede döndü
turned-how = { $who ->
    [you] { $pit }. kuyuyu oynadın. Öncesi: { best-standing }; sonrası: { standing }.
   *[name] { $name } { $pit }. kuyuyu oynadı. Öncesi: { best-standing }; sonrası: { standing }.
}
turned-here = Oyun burada döndü.
turned-here-probably = Oyun galiba burada döndü.
never-turned = Hiçbir hamle sonucu değiştirmedi
from-the-start = { $who ->
    [you] Baştan beri en iyi oyunun senin için sonucu: { best-standing }.
   *[name] Baştan beri en iyi oyunun { $name } için sonucu: { best-standing }.
}
no-turn-found = Dönüm noktası bulunamadı
lesson-title = { $who ->
    [you] Dersin: { $number }. hamle
   *[name] { $name } için ders: { $number }. hamle
}
lesson-sowed = { $lost ->
    [win] { lesson-pit } ve galibiyet kaçtı.
    [tie] { lesson-pit } ve beraberlik kaçtı.
   *[other] { lesson-pit }.
}
lesson-pit = { $who ->
    [you] { $pit }. kuyuyu dağıttın
   *[name] { $name } { $pit }. kuyuyu dağıttı
}
remedy-escapes = Tehlikedeki { $best }. kuyuyu dağıtmak bunu önlerdi.
remedy-spoils = { $best }. kuyuyu dağıtmak, { spoiled-pit } ekleme yaparak bunu önlerdi.
spoiled-pit = { $row ->
    [mover] { $you ->
        [mover] senin { $pit }. kuyuna
       *[other] { $mover } tarafındaki { $pit }. kuyuya
    }
   *[rival] { $you ->
        [rival] senin { $pit }. kuyuna
       *[other] { $rival } tarafındaki { $pit }. kuyuya
    }
}
remedy-losesFewer = { $seeds ->
    [0] { $best }. kuyudan sonra en iyi cevap hiçbir şey kapmaz.
   *[other] { $best }. kuyudan sonra en iyi cevap yalnızca { $seeds } tane kapar.
}
remedy-givesFewerTurns = { $turns ->
    [0] { $best }. kuyudan sonra en iyi cevap hiç ek hamle getirmez.
   *[other] { $best }. kuyudan sonra en iyi cevap yalnızca { $turns } ek hamle getirir.
}
remedy-opening = Bunu öngörmek zor; bu açılışı ezberle: doğru hamle { $best }. kuyu.
lesson-guide = Rehberde
finest-move = { $who ->
    [you] En iyi hamlen: { $number }. hamle
   *[name] { $name } en iyi { $number }. hamlede oynadı
}
finest-here = { $who ->
    [you] Oyundaki en iyi hamlen.
   *[name] { $name } oyundaki en iyi hamlesini yaptı.
}
only-move = Başka hiçbir hamle yetmezdi.
tally-accuracy = İsabet
tally-inaccuracy = Kusurlar
tally-mistake = Hatalar
tally-blunder = Gaflar

move-title = { $who ->
    [you] { $verdict ->
        [best] { $pit }. kuyun: en iyi hamle
        [good] { $pit }. kuyun: iyi hamle
        [inaccuracy] { $pit }. kuyun: kusur
        [mistake] { $pit }. kuyun: hata
       *[blunder] { $pit }. kuyun: gaf
    }
   *[name] { $verdict ->
        [best] { $name }, { $pit }. kuyu: en iyi hamle
        [good] { $name }, { $pit }. kuyu: iyi hamle
        [inaccuracy] { $name }, { $pit }. kuyu: kusur
        [mistake] { $name }, { $pit }. kuyu: hata
       *[blunder] { $name }, { $pit }. kuyu: gaf
    }
}
move-best = En iyi oyunla sonuç: { standing }.
move-numbers = Bunun sonucu: { standing }; { $best }. kuyuyla: { best-standing }.
move-unexplained = { $best }. kuyu daha güçlüydü, ama tek bir basit nedeni yok. Varyantları oynatıp karşılaştır.
move-keeps = Sonuç yine { standing }, ama { $best }. kuyu daha güçlü görünüyor.
line-better = Daha iyi: { $pit }. kuyu
line-played = Oynanan
line-refuted = En iyi cevap
line-step = Bu varyantta dağıtım { $made }/{ $length }.

best-standing = { $bestStanding ->
    [winBy] { $bestLead } farkla galibiyet
    [lossBy] { $bestLead } farkla yenilgi
    [win] galibiyet
    [loss] yenilgi
    [tie] beraberlik
    [ahead] yaklaşık { $bestLead } sayı üstünlük
    [behind] yaklaşık { $bestLead } sayı geride kalmak
   *[level] başa baş oyun
}

to-game = Oyuna dön
next-mistake = Sonraki hata
retry-count = Hata { $number }/{ $count }
retry-task = Daha iyi hamle bul
retry-sowed = { $who ->
    [you] Oyunda { $pit }. kuyuyu dağıtmıştın.
   *[name] Oyunda { $name } { $pit }. kuyuyu dağıtmıştı.
}
retry-task-text = { $outcome ->
    [1] Burada galibiyet var.
    [0] Beraberlik korunabilir.
    [lead] Başka bir kuyu çok daha iyi.
   *[unsure] Başka bir kuyu daha iyi görünüyor.
}
retry-found = İşte bu!
retry-found-text = { $outcome ->
    [1] { $tried }. kuyu galibiyeti koruyor.
    [0] { $tried }. kuyu beraberliği koruyor.
    [lead] { $tried }. kuyu iyi bir hamle.
   *[unsure] { $tried }. kuyu iyi görünüyor.
}
retry-missed = O değil
retry-missed-text = { $outcome ->
    [1] { $tried }. kuyu galibiyeti kaçırıyor.
    [0] { $tried }. kuyu kaybettiriyor.
    [lead] { $tried }. kuyu çok şey kaybettiriyor.
   *[unsure] { $tried }. kuyu zayıf görünüyor.
}
show-why = Neden?
explore = Keşfet
explore-title = { $who ->
    [you] Her kuyu sana ne getirir
   *[name] Her kuyu { $name } için ne getirir
}
explore-turn = En iyi tam el:
explore-turn-so-far = Şimdilik en iyi el:
explore-pit = { $pit }. kuyu
explore-note = En iyi oyunla; ≈ tahmin demek. İki taraf için de dağıtabilirsin.
play-on = Sürdür
play-on-about = { $who ->
    [you] Bu konumdan kendi tarafınla Pepper’a karşı oyna. İstatistiklerine sayılmaz.
   *[name] Sırası gelen tarafla Pepper’a karşı oyna. İstatistiklerine sayılmaz.
}
play-on-level = Pepper’ın seviyesi
play-on-master = Oyunu vaktinde çözebildiği her yerde kanıtlanmış en iyi hamleleri oynar.
play-on-start = Oyna
play-on-says = Sadece alıştırma: bu sayılmaz.
flip = Tahtayı çevir
this-game = Kayıt ve seçenekler
