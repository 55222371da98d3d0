puzzles-all = Tüm bulmacalar
puzzles-solved = { $solved }/{ $all } çözüldü
puzzle-game = { $variant ->
    [oware] Oware
    [toguz] Kumalak
    [mangala] Mangala
   *[other] Klasik, Düello
}
puzzles-rated = Sana göre bulmaca
puzzle-rating = Puan { $rating }
puzzle-rating-now = Bulmaca puanın { $rating }.
puzzle-number = Bulmaca { $number }
puzzle-daily = Günün bulmacası
daily-solve = Çöz
daily-again = Tekrar
daily-done = Çözüldü. Yenisi yarın geliyor.
daily-stale = Bu, önceki bir günün bulmacasıydı; serine eklenmez.
streak = { $days } günlük seri
streak-and-best = { $days } günlük seri · rekor { $best }

grade-starter = İlk adımlar
grade-easy = Kolay
grade-medium = Orta
grade-tricky = Zorca
grade-hard = Zor
puzzle-theme = Konu
theme-all = Tümü
theme-chain = Zincir
theme-capture = Vurgun
theme-defence = Savunma
theme-lap = Tur
theme-race = Yarış
theme-sweep = Süpürme
theme-tuzdyk = Tuzdık
theme-chain-point = Bir ek hamle zinciri.
theme-capture-point = Sonucu vurgun belirler.
theme-defence-point = Tehdit savuşturuldu.
theme-lap-point = Tahtada tam bir tur.
theme-race-point = Bitişe doğru yarış.
theme-sweep-point = { $variant ->
    [oware] Onun tarafı boşalır, kalan tohumlar senin olur.
    [toguz] Atsırauya düşer, kalan kumalaklar senin olur.
   *[other] Önce senin bölgen boşalır, kalan taşlar senin olur.
}
theme-tuzdyk-point = Sonucu tuzdık belirler.

puzzle-task = { $found ->
    [0] { $goal ->
        [win] Tek bir hamle kazanıyor. Bul onu.
       *[other] Beraberliği tek hamle kurtarıyor. Bul onu.
    }
   *[other] Doğru! { $left } hamle kaldı.
}
puzzle-solved = Çözüldü!
puzzle-shown = Çözüm böyle.
puzzle-holds = { $goal ->
    [win] Buradan en iyi oyunla kazanırsın.
   *[other] Buradan beraberliği korursun.
}
puzzle-ended = { $goal ->
    [win] Kazandın.
   *[other] Beraberliği kurtardın.
}
puzzle-wrong = O değil
puzzle-says-solving = Acele etme. Ben savunurum.
puzzle-says-wrong = Buna bir cevabım var!
puzzle-says-solved = Elimden bir şey gelmezdi.
puzzle-next = İleri
puzzle-skip = Atla
puzzle-refuted = En iyi oyunla sonuç: { standing }.
