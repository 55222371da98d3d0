result = النتيجة
play-again = العب مجددًا
rematch = مباراة أخرى
result-tally = في مستوى «{ name-of-level }»: فزتَ في { $won } من { $played }.
result-tally-strength = عند القوة { $strength }: فزتَ في { $won } من { $played }.
result-streak = { $streak ->
    [one] فوز واحد
    [two] فوزان
    [few] { $streak } انتصارات
    [many] { $streak } فوزًا
   *[other] { $streak } فوز
} على التوالي!
result-rating = تصنيفك { $rating } من 20.
result-handicap = لا تُحتسب مباراة تبدأ بأفضلية.
result-matched = ستلعب بيبر بعدها بالقوة { $strength }.
advice-stronger = بيبر أقوى
advice-weaker = بيبر أسهل
result-counted = احتُسبت هذه المباراة من قبل، فتبقى إحصاءاتك كما هي.

seat-wins = { $count ->
    [0] بلا فوز
   *[other] { $count ->
        [one] فوز واحد
        [two] فوزان
        [few] { $count } انتصارات
        [many] { $count } فوزًا
       *[other] { $count } فوز
    }
}
