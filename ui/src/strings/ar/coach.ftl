coach = المدرّب
course = الدورة: تعلّمت { $learned } من { $count }
course-next = الدرس التالي
course-begin = ابدأ الدورة
course-continue = تابع الدورة
course-done = تعلّمته
mistakes-practise = تدرّب على أخطائك
mistakes-due = { $count ->
    [one] وضعية واحدة
    [two] وضعيتان
    [few] { $count } وضعيات
    [many] { $count } وضعية
   *[other] { $count } وضعية
} في انتظارك
mistakes-none = راجع إحدى مبارياتك، فتعود أخطاؤها هنا ألغازًا.
mistakes-wait-minutes = يعود خطؤك التالي بعد { $count ->
    [one] دقيقة
    [two] دقيقتين
    [few] { $count } دقائق
    [many] { $count } دقيقة
   *[other] { $count } دقيقة
}.
mistakes-wait-hours = يعود خطؤك التالي بعد { $count ->
    [one] ساعة
    [two] ساعتين
    [few] { $count } ساعات
    [many] { $count } ساعة
   *[other] { $count } ساعة
}.
mistakes-wait-days = يعود خطؤك التالي بعد { $count ->
    [one] يوم واحد
    [two] يومين
    [few] { $count } أيام
    [many] { $count } يومًا
   *[other] { $count } يوم
}.
practice-game = { $game }.
course-position = الوضعية { $number } من { $count }.
course-go-on = جيد. ابحث عن النقلة التالية.
course-learned = تعلّمت الدرس!
mistake-title = من مباراتك
mistakes-left = { $count ->
    [0] هذه الأخيرة الآن.
   *[other] الباقي بعد هذه: { $count }.
}
mistake-task = في مباراتك وزّعت هنا الحفرة { $pit }. ابحث عن نقلة أفضل.
mistake-mended = هذه أفضل بكثير من الحفرة { $pit }.
practice-answer = الجواب هو الحفرة { $pit }. وزّعها وانظر لماذا.
practice-right = هذه هي!
practice-checking = جارٍ فحص هذه النقلة…
practice-wrong = ليست هذه
practice-better = هناك نقلة أفضل.
practice-leads-to = هذه تؤدي إلى { standing }.
practice-next = التالي
practice-skip = تخطٍّ
progress = تقدّمك
progress-about = التصنيف والدقة وأكثر أخطائك تكرارًا
progress-rating = التصنيف في { name-of-variant }
progress-rating-about = { $count ->
    [1] القوة التي تكون عندها ندًّا لبيبر. بعد مباراة واحدة، هذا تقدير تقريبي.
   *[other] القوة التي تكون عندها ندًّا لبيبر. كانت { $first } في أولى هذه المباريات، وعددها { $count }.
}
progress-no-rating = أكمل مباراة ضد بيبر بلا تراجع أو تلميح، ليصبح لك تصنيف.
progress-accuracy = الدقة
progress-accuracy-about = { $count ->
    [1] مدى قرب نقلاتك من الأفضل، في المباراة الوحيدة التي راجعتها.
   *[other] مدى قرب نقلاتك من الأفضل. متوسطها { $mean } بعد مراجعة { $count ->
        [one] مباراة واحدة
        [two] مباراتين
        [few] { $count } مباريات
        [many] { $count } مباراة
       *[other] { $count } مباراة
    }.
}
progress-no-review = راجع إحدى مبارياتك لترى دقتك وأكثر أخطائك تكرارًا.
progress-commonest = أكثر أخطائك تكرارًا
progress-times = { $times ->
    [one] مرة واحدة
    [two] مرتين
    [few] { $times } مرات
    [many] { $times } مرة
   *[other] { $times } مرة
}، { $games ->
    [1] في المباراة الوحيدة التي راجعتها.
    [2] في آخر مباراتين راجعتهما.
   *[other] في آخر { $games ->
        [one] مباراة واحدة
        [two] مباراتين
        [few] { $games } مباريات
        [many] { $games } مباراة
       *[other] { $games } مباراة
    } راجعتها.
}
progress-practise = تدرّب عليه
progress-lesson = خذ الدرس
name-of-habit = { $cause ->
    [leavesSeeds] ترك بذور أمام حفرة فارغة
    [allowsCapture] السماح بالأسر
    [ignoresThreat] إغفال تهديد
    [greedyCapture] أسر يكلّف أكثر مما يكسب
    [losesSeeds] خسارة بذور بعد بضعة أدوار
    [allowsFreeTurns] السماح بأدوار إضافية متتالية
    [givesFreeTurns] منح أدوار إضافية بعد قليل
    [allowsTarget] ترك الخصم يبلغ الهدف
    [missesWin] تفويت فوز فوري
    [missesCapture] تفويت أسر
    [capturesFewer] عدم التحضير للأسر
    [missesFreeTurns] تفويت أدوار إضافية
    [earnsFewerTurns] عدم التحضير للأدوار الإضافية
    [wrongOrder] أدوار إضافية بترتيب خاطئ
    [spoilsFreeTurn] إفساد دورك الإضافي
    [banksFewer] إنهاء الدور قبل الأوان
    [feedsRival] إطعام الخصم
    [feedsLater] الاضطرار إلى إطعام الخصم
    [breaksHoard] التفريط فيما ادّخرت
    [letsRivalHoard] ترك الخصم يدّخر
    [runsDry] فراغ صفك
    [emptiesRow] فراغ صفك قبل الأوان
    [rivalRunsOut] ترك صف الخصم يفرغ أولًا
    [grandSlam] اكتساح لا يأخذ شيئًا
    [allowsTuzdyk] السماح بتوزديك
    [missesTuzdyk] تفويت توزديك
    [repeats] إعادة وضعية سابقة
    [allowsRepetition] السماح بالتكرار
   *[missesRepetition] تفويت التكرار
}
