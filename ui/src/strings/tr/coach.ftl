coach = Koç
course = Kurs: { $learned }/{ $count } öğrenildi
course-next = Sonraki ders
course-begin = Kursa başla
course-continue = Kursa devam et
course-done = Öğrenildi
mistakes-practise = Hatalarına çalış
mistakes-due = { $count } konum bekliyor
mistakes-none = Bir oyununu analiz et; hataların burada bulmaca olarak karşına çıksın.
mistakes-wait-minutes = Sıradaki hatan { $count } dakika sonra gelecek.
mistakes-wait-hours = Sıradaki hatan { $count } saat sonra gelecek.
mistakes-wait-days = Sıradaki hatan { $count } gün sonra gelecek.

practice-game = { $game }.
course-position = Konum { $number }/{ $count }.
course-go-on = Güzel. Sonraki hamleyi bul.
course-learned = Ders tamam!
mistake-title = Senin oyunundan
mistakes-left = { $count ->
    [0] Şimdilik sonuncusu.
   *[other] Bundan sonra { $count } tane var.
}
mistake-task = Oyunda burada { $pit }. kuyuyu dağıtmıştın. Daha iyi bir hamle bul.
mistake-mended = Bu, { $pit }. kuyudan çok daha iyi.
practice-answer = Cevap { $pit }. kuyu. Dağıt ve nedenini gör.
practice-right = İşte bu!
practice-checking = Pepper bu hamleyi inceliyor…
practice-wrong = O değil
practice-better = Daha iyi bir hamle var.
practice-leads-to = Bunun sonucu: { standing }.
practice-next = İleri
practice-skip = Atla

progress = İlerlemen
progress-about = Puan, isabet ve en sık hatan
progress-rating = { name-of-variant } puanı
progress-rating-about = { $count ->
    [one] Pepper ile başa baş oynayacağın güç. Tek oyundan sonra bu kaba bir tahmindir.
   *[other] Pepper ile başa baş oynayacağın güç. Bu { $count } oyunun ilkinde { $first } idi.
}
progress-no-rating = Pepper’a karşı bir oyunu geri almadan ve ipucusuz bitir, puanın olsun.
progress-accuracy = İsabet
progress-accuracy-about = { $count ->
    [one] Analiz ettiğin tek oyunda hamlelerinin en iyiye ne kadar yaklaştığı.
   *[other] Hamlelerinin en iyiye ne kadar yaklaştığı. Analiz edilen { $count } oyunda ortalama { $mean }.
}
progress-no-review = İsabetini ve en sık hatanı görmek için bir oyununu analiz et.
progress-commonest = En sık hatan
progress-times = { $games ->
    [one] Analiz ettiğin tek oyunda { $times } kez.
   *[other] Analiz ettiğin son { $games } oyunda { $times } kez.
}
progress-practise = Buna çalış
progress-lesson = Dersi aç
name-of-habit = { $cause ->
    [leavesSeeds] Boş kuyunun karşısında tohum bırakmak
    [allowsCapture] Vurguna izin vermek
    [ignoresThreat] Tehdidi gözden kaçırmak
    [greedyCapture] Getirdiğinden çok götüren vurgun
    [losesSeeds] Birkaç el sonra tohum kaptırmak
    [allowsFreeTurns] Ek hamle zincirine izin vermek
    [givesFreeTurns] Biraz sonrası için ek hamle vermek
    [allowsTarget] Rakibin hedefe ulaşmasına izin vermek
    [missesWin] Hemen kazanmayı kaçırmak
    [missesCapture] Vurgunu kaçırmak
    [capturesFewer] Vurgun hazırlamamak
    [missesFreeTurns] Ek hamleleri kaçırmak
    [earnsFewerTurns] Ek hamle hazırlamamak
    [wrongOrder] Yanlış sırayla ek hamleler
    [spoilsFreeTurn] Kendi ek hamleni bozmak
    [banksFewer] Eli erken bitirmek
    [feedsRival] Rakibi beslemek
    [feedsLater] Rakibi beslemek zorunda kalmak
    [breaksHoard] Birikimini bozmak
    [letsRivalHoard] Rakibin biriktirmesine izin vermek
    [runsDry] Tohumsuz kalmak
    [emptiesRow] Çok erken tohumsuz kalmak
    [rivalRunsOut] Rakibin önce bitirmesine izin vermek
    [grandSlam] Bir şey almayan tam vurgun
    [allowsTuzdyk] Tuzdığa izin vermek
    [missesTuzdyk] Tuzdığı kaçırmak
    [repeats] Konumu tekrarlamak
    [allowsRepetition] Tekrara izin vermek
   *[missesRepetition] Tekrarı kaçırmak
}
