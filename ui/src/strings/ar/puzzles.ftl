puzzles-all = كل الألغاز
puzzles-solved = حللت { $solved } من { $all }
puzzle-game = { $variant ->
    [oware] أواري
    [toguz] توغوز
    [mangala] مانغالا
   *[other] كلاسيكية، منافسة
}
puzzles-rated = ألغاز تناسبك
puzzle-rating = التصنيف { $rating }
puzzle-rating-now = تصنيفك في الألغاز { $rating }.
puzzle-number = اللغز { $number }
puzzle-daily = اللغز اليومي
daily-solve = حُلّه
daily-again = مجددًا
daily-done = تم الحل. لغز جديد يأتي غدًا.
daily-stale = هذا لغز يوم سابق، فلا يضيف شيئًا إلى سلسلتك.
streak = سلسلة { $days ->
    [one] يوم واحد
    [two] يومين
    [few] { $days } أيام
    [many] { $days } يومًا
   *[other] { $days } يوم
}
streak-and-best = سلسلة { $days ->
    [one] يوم واحد
    [two] يومين
    [few] { $days } أيام
    [many] { $days } يومًا
   *[other] { $days } يوم
} · الأفضل { $best }
grade-starter = خطوات أولى
grade-easy = سهل
grade-medium = متوسط
grade-tricky = محيّر
grade-hard = صعب
puzzle-theme = الفكرة
theme-all = الكل
theme-chain = السلاسل
theme-capture = الأسر
theme-defence = الدفاع
theme-lap = اللفّات
theme-race = السباق
theme-sweep = جمع الباقي
theme-tuzdyk = التوزديك
theme-chain-point = سلسلة من الأدوار الإضافية.
theme-capture-point = الأسر يحسم الأمر.
theme-defence-point = صُدّ التهديد.
theme-lap-point = لفّة كاملة حول اللوح.
theme-race-point = السباق إلى النهاية.
theme-sweep-point = { $variant ->
    [oware] يفرغ صفها، والبذور الباقية لك.
    [toguz] تقع في الأتسيراو، والكرات الباقية لك.
   *[other] يفرغ صفك أولًا، فالحصى الباقية لك.
}
theme-tuzdyk-point = التوزديك يحسم الأمر.
puzzle-task = { $found ->
    [0] { $goal ->
        [win] نقلة واحدة فقط تفوز. ابحث عنها.
       *[other] نقلة واحدة فقط تحفظ التعادل. ابحث عنها.
    }
   *[other] صحيح! بقيت { $left ->
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $left } نقلات
        [many] { $left } نقلة
       *[other] { $left } نقلة
    }.
}
puzzle-solved = تم الحل!
puzzle-shown = هذا هو الحل.
puzzle-holds = { $goal ->
    [win] من هنا تفوز بأفضل لعب.
   *[other] من هنا تحافظ على التعادل.
}
puzzle-ended = { $goal ->
    [win] لقد فزت.
   *[other] أنقذت التعادل.
}
puzzle-wrong = ليست هذه
puzzle-says-solving = خذ وقتك. أنا سأدافع.
puzzle-says-wrong = عندي ردّ على هذه!
puzzle-says-solved = لم يكن بيدي حيلة.
puzzle-next = التالي
puzzle-skip = تخطٍّ
puzzle-refuted = بأفضل لعب، النتيجة { standing }.
