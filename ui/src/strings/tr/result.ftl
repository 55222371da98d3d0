result = Sonuç
play-again = Tekrar oyna
rematch = Rövanş

result-tally = { name-of-level } seviyede: { $played } oyunda { $won } galibiyet.
result-tally-strength = Güç { $strength }: { $played } oyunda { $won } galibiyet.
result-streak = Üst üste { $streak } galibiyet!
result-rating = Puanın 20 üzerinden { $rating }.
result-handicap = Avanslı oyun sayılmaz.
result-matched = Sonraki oyunda gücü { $strength } olacak.
advice-stronger = Daha güçlü Pepper
advice-weaker = Daha kolay Pepper
result-counted = Bu oyun zaten sayıldı; istatistiklerin değişmedi.

seat-wins = { $count } galibiyet
