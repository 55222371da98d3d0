review-leave = مغادرة المراجعة
versus = { $south } ضد { $north }
file-games = مباريات هذا الملف
file-game = المباراة { $number } من { $count }
graph = لمن الأفضلية، نقلة بنقلة
proved = مُثبَت
estimate = تقدير
review-starting = جارٍ فحص كل نقلة…
review-working = جارٍ الإثبات… { $count } من { $length }
review-done = النقلات المُثبَتة: { $count } من { $length }
review-judging = جارٍ التقييم… { $count } من { $length }
review-estimated = كل الأحكام تقديرية
move-of = { $at ->
    [0] قبل النقلة الأولى.
   *[other] النقلة { $at } من { $length }.
}
before-move = قبل النقلة { $number }.
move-number = النقلة { $number }
move-listed = النقلة { $number }، { $name }، الحفرة { $pit }: { $verdict ->
    [best] الأفضل
    [good] جيدة
    [inaccuracy] هفوة
    [mistake] خطأ
   *[blunder] خطأ فادح
}
step-back = النقلة السابقة
step-forward = النقلة التالية
replay = تشغيل
pause = إيقاف
key-step = ← →
key-step-does = في المراجعة، النقلة السابقة أو التالية
key-fault = ↑ ↓
key-fault-does = في المراجعة، الخطأ السابق أو التالي
turned = انقلبت المباراة في النقلة { $number }
turned-probably = الأرجح أنها انقلبت في النقلة { $number }
turned-how = { $who ->
    [you] بالحفرة { $pit }، انتقلتَ من { best-standing } إلى { standing }.
   *[name] بالحفرة { $pit }، تحوّل وضع { $name } من { best-standing } إلى { standing }.
}
turned-here = هنا انقلبت المباراة.
turned-here-probably = الأرجح أن المباراة انقلبت هنا.
never-turned = لم تغيّر أي نقلة النتيجة
from-the-start = { $who ->
    [you] منذ البداية، كان أفضل لعب يقودك إلى { best-standing }.
   *[name] منذ البداية، كان أفضل لعب يقود { $name } إلى { best-standing }.
}
no-turn-found = لم يُعثر على نقطة تحوّل
lesson-title = { $who ->
    [you] درسك: النقلة { $number }
   *[name] درس { $name }: النقلة { $number }
}
lesson-sowed = { $lost ->
    [win] { lesson-pit }، فضاع الفوز.
    [tie] { lesson-pit }، فضاع التعادل.
   *[other] { lesson-pit }.
}
lesson-pit = { $who ->
    [you] وزّعتَ الحفرة { $pit }
   *[name] كان اختيار { $name } الحفرة { $pit }
}
remedy-escapes = توزيع الحفرة { $best }، وهي المهدَّدة، كان سيمنع ذلك.
remedy-spoils = توزيع الحفرة { $best } كان سيمنع ذلك، لأنه يضيف إلى { spoiled-pit }.
spoiled-pit = { $row ->
    [mover] { $you ->
        [mover] حفرتك { $pit }
       *[other] الحفرة { $pit } لدى { $mover }
    }
   *[rival] { $you ->
        [rival] حفرتك { $pit }
       *[other] الحفرة { $pit } لدى { $rival }
    }
}
remedy-losesFewer = { $seeds ->
    [0] بعد الحفرة { $best }، لا يأسر أفضل ردّ شيئًا.
   *[other] بعد الحفرة { $best }، يأسر أفضل ردّ { $seeds } فقط.
}
remedy-givesFewerTurns = { $turns ->
    [0] بعد الحفرة { $best }، لا يكسب أفضل ردّ أيًّا منها.
   *[other] بعد الحفرة { $best }، يكسب أفضل ردّ { $turns } فقط.
}
remedy-opening = يصعب توقّع ذلك، فاحفظ هذه الافتتاحية: النقلة الصحيحة هي الحفرة { $best }.
lesson-guide = في الدليل
finest-move = { $who ->
    [you] أفضل نقلاتك كانت النقلة { $number }
   *[name] أفضل نقلات { $name } كانت النقلة { $number }
}
finest-here = { $who ->
    [you] أفضل نقلاتك في المباراة.
   *[name] أفضل نقلات { $name } في المباراة.
}
only-move = لم تكن تنفع نقلة غيرها.
tally-accuracy = الدقة
tally-inaccuracy = هفوات
tally-mistake = أخطاء
tally-blunder = أخطاء فادحة
move-title = { $who ->
    [you] حفرتك { $pit }
   *[name] الحفرة { $pit } لدى { $name }
}: { $verdict ->
    [best] أفضل نقلة
    [good] نقلة جيدة
    [inaccuracy] هفوة
    [mistake] خطأ
   *[blunder] خطأ فادح
}
move-best = بأفضل لعب، تؤدي هذه إلى { standing }.
move-numbers = تؤدي هذه إلى { standing }، والحفرة { $best } إلى { best-standing }.
move-unexplained = كانت الحفرة { $best } أقوى، دون سبب واحد بسيط. شغّل المسارين لتقارن.
move-keeps = ما زالت تؤدي إلى { standing }، لكن الحفرة { $best } تبدو أقوى.
line-better = الأفضل: الحفرة { $pit }
line-played = كما لُعبت
line-refuted = أفضل ردّ
line-step = التوزيعة { $made } من { $length } في هذا المسار.
best-standing = { $bestStanding ->
    [winBy] فوز بفارق { $bestLead }
    [lossBy] خسارة بفارق { $bestLead }
    [win] فوز
    [loss] خسارة
    [tie] تعادل
    [ahead] تقدّم بنحو { $bestLead }
    [behind] تأخّر بنحو { $bestLead }
   *[level] وضع متكافئ
}
to-game = إلى المباراة
next-mistake = الخطأ التالي
retry-count = الخطأ { $number } من { $count }
retry-task = ابحث عن نقلة أفضل
retry-sowed = { $who ->
    [you] في المباراة، وزّعتَ الحفرة { $pit }.
   *[name] في المباراة، كان اختيار { $name } الحفرة { $pit }.
}
retry-task-text = { $outcome ->
    [1] الفوز ممكن هنا.
    [0] يمكن الحفاظ على التعادل.
    [lead] هناك حفرة أفضل بكثير.
   *[unsure] هناك حفرة تبدو أفضل.
}
retry-found = هذه هي!
retry-found-text = { $outcome ->
    [1] الحفرة { $tried } تحافظ على الفوز.
    [0] الحفرة { $tried } تحافظ على التعادل.
    [lead] الحفرة { $tried } نقلة جيدة.
   *[unsure] الحفرة { $tried } تبدو جيدة.
}
retry-missed = ليست هذه
retry-missed-text = { $outcome ->
    [1] الحفرة { $tried } تضيّع الفوز.
    [0] الحفرة { $tried } تخسر.
    [lead] الحفرة { $tried } تفرّط في الكثير.
   *[unsure] الحفرة { $tried } تبدو ضعيفة.
}
show-why = لماذا؟
explore = استكشاف
explore-title = { $who ->
    [you] ما تجلبه لك كل حفرة
   *[name] نصيب { $name } من كل حفرة
}
explore-turn = أفضل دور كامل:
explore-turn-so-far = أفضل دور حتى الآن:
explore-pit = الحفرة { $pit }
explore-note = بأفضل لعب؛ والعلامة ≈ تعني تقديرًا. وزّع لأي من الجانبين.
play-on = أكمل اللعب
play-on-about = { $who ->
    [you] العب بجانبك من هذه الوضعية ضد بيبر. لا يُحتسب ذلك في إحصاءاتك.
   *[name] العب بالجانب الذي عليه الدور، ضد بيبر. لا يُحتسب ذلك في إحصاءاتك.
}
play-on-level = مستوى بيبر
play-on-master = تلعب أفضل النقلات المُثبَتة كلما أسعفها الوقت لحساب المباراة.
play-on-start = العب
play-on-says = للتدريب فقط: هذه لا تُحتسب.
flip = أدر اللوح
this-game = السجل والخيارات
