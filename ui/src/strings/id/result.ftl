result = Hasil
play-again = Main lagi
rematch = Main lagi
result-tally = Lawan level { name-of-level }: menang { $won } dari { $played }.
result-tally-strength = Di kekuatan { $strength }: menang { $won } dari { $played }.
result-streak = { $streak } kali menang beruntun!
result-rating = Ratingmu { $rating } dari 20.
result-handicap = Permainan dengan voor tidak dihitung.
result-matched = Berikutnya dia main di kekuatan { $strength }.
advice-stronger = Pepper lebih kuat
advice-weaker = Pepper lebih mudah
result-counted = Permainan ini sudah dihitung, jadi statistikmu tidak berubah.

seat-wins = { $count ->
    [0] 0 menang
   *[other] { $count } menang
}
