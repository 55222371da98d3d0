home = الرئيسية
undo = تراجع
hint = تلميح
tutorial = تعلّم اللعب
new-game = مباراة جديدة
mode-review = مراجعة
see-lesson = شاهد الدرس
other-boards = الألواح
to-classic = العب الكلاسيكية
abandon-title = هل تترك المباراة الجارية؟
abandon-text = لم تنتهِ بعد، ولن تستطيع العودة إليها.
abandon-yes = مباراة جديدة
abandon-no = تابع اللعب
first-turn = { $who ->
    [you] دورك. اختر إحدى حفرك الذهبية لتوزّعها.
   *[name] الدور الأول من نصيب { $name }.
}
first-goal = اجمع أكثر البذور في مخزنك الذهبي. اختر حفرة ذهبية لتبدأ.
turn = { $who ->
    [you] دورك.
   *[name] دور { $name }.
}
thinking = { $name } في لحظة تفكير…
game-over = انتهت المباراة.
sowed-pit = { $who ->
    [you] { $freeTurns ->
        [0] وزّعتَ الحفرة { $pits }.
       *[other] وزّعتَ الحفرة { $pits } حتى المخزن: دور إضافي!
    }
   *[name] { $freeTurns ->
        [0] { $name }: توزيع الحفرة { $pits }.
       *[other] { $name }: توزيع الحفرة { $pits } حتى المخزن. دور إضافي!
    }
}
sowed-pits = { $who ->
    [you] وزّعتَ
   *[name] { $name }: توزيع
} { $freeTurns ->
    [0] الحفر { $pits }.
   *[other] الحفر { $pits }، مع { $freeTurns ->
        [one] دور إضافي واحد
        [two] دورين إضافيين
        [few] { $freeTurns } أدوار إضافية
        [many] { $freeTurns } دورًا إضافيًا
       *[other] { $freeTurns } دور إضافي
    }.
}
sowed-and-captured = { $who ->
    [you] وزّعتَ { $sown ->
        [1] الحفرة
        [2] الحفرتين
       *[other] الحفر
    } { $pits } وأسرتَ { counters }!
   *[name] { $name }: توزيع { $sown ->
        [1] الحفرة
        [2] الحفرتين
       *[other] الحفر
    } { $pits } وأسر { counters }!
}
banked-lone = لا شيء في المقابل، فاقتصر الأسر على { counters }.
skipped = { $who ->
    [you] نفدت { counter-plural } من صفك، ففاتك الدور.
   *[name] نفدت { counter-plural } من صف { $name }، ففات الدور.
}
lands-in-store = { $who ->
    [you] الحفرة { $pit } تنتهي في مخزنك.
   *[name] الحفرة { $pit } تنتهي في مخزن { $name }.
}
lands-in-pit = { $who ->
    [you] الحفرة { $pit } تنتهي في حفرتك { $landing }.
   *[name] الحفرة { $pit } تنتهي في الحفرة { $landing } لدى { $name }.
}
lands-free-turn = دور إضافي!
lands-capture = تأسر { counters }!
lands-ends = تُنهي المباراة.
hint-searching = جارٍ البحث عن تلميح…
hint-found = { $reason ->
    [free_turn] تلميح: الحفرة { $pit } تمنح دورًا إضافيًا.
    [capture] تلميح: الحفرة { $pit } تحقق أسرًا.
   *[strongest] تلميح: الحفرة { $pit } تبدو الأفضل.
}
hint-proved = { $outcome ->
    [win] أحسِن اللعب بعدها وستفوز.
    [tie] أحسِن اللعب بعدها ولن تخسر.
   *[loss] ستحتاج من هنا إلى بعض الحظ.
}
end-row-empty = { $who ->
    [you] فرغ صفك، فانتهت المباراة.
   *[name] فرغ صف { $name }، فانتهت المباراة.
}
end-swept = { $who ->
    [you] ضمّ مخزنك ما تبقّى، بمقدار { counters }.
   *[name] ضمّ مخزن { $name } ما تبقّى، بمقدار { counters }.
}
end-target = { $who ->
    [you] بلغتَ الهدف
   *[name] بلغ مخزن { $name } الهدف
} { $left ->
    [0] وهو { $target }.
    [1] وهو { $target }، وتبقى آخر { counter-singular } على اللوح.
   *[other] وهو { $target }، ويبقى على اللوح { $left } من { counter-plural }.
}
end-board-empty = صارت كل { counter-singular } في مخزن، ولم يبلغ أحد الهدف.
end-repetition = تكرّرت الوضعية نفسها، فانتهت المباراة.
score-win = { $who ->
    [you] فزتَ بنتيجة { $high } مقابل { $low }.
   *[name] فوز { $name } بنتيجة { $high } مقابل { $low }.
}
score-tie = تعادل، { $count } مقابل { $count }.
verdict-win = { $who ->
    [you] لقد فزت!
   *[name] فوز { $name }
}
verdict-tie = تعادل
games-waiting = { $count ->
    [one] مباراة واحدة
    [two] مباراتان
    [few] { $count } مباريات
    [many] { $count } مباراة
   *[other] { $count } مباراة
} في انتظارك
notice-restored = تلف ملف الحفظ، فوُضع جانبًا واستُخدمت آخر نسخة سليمة.
notice-lost = تلف ملف الحفظ ولا نسخة سليمة منه. وُضع جانبًا، وهذه بداية جديدة.
notice-newer = ملف الحفظ من إصدار أحدث من المنقلة، وقد تُرك كما هو. لن يُحفظ شيء حتى تحدّث التطبيق.
notice-setAside = تعذّرت قراءة { $parts }. وُضع ذلك جانبًا، وكل ما عداه محفوظ.
notice-unreadable = تعذّرت قراءة ملف الحفظ وتُرك كما هو، لذا لن يُحفظ شيء.
notice-playersUnreadable = لا يستطيع هذا الإصدار قراءة قائمة اللاعبين. هذه مباريات اللاعب الأول.
notice-notSaved = تعذّر حفظ مباراتك، لكن يمكنك متابعة اللعب.
notice-otherCopy = المنقلة تعمل بالفعل. لن يُحفظ ما تلعبه في هذه النافذة.
search-failed-download = تعذّر تنزيل ما تحتاجه المنقلة للتفكير. تحقّق من اتصالك.
search-failed-crash = انقطع تفكير المنقلة. قد تكون ذاكرة الجهاز غير كافية.
search-retry = حاول مجددًا
trouble-full = مساحة التخزين في الجهاز ممتلئة.
trouble-forbidden = لا يُسمح للمنقلة باستخدام مجلدها.
trouble-noStore = لا يسمح هذا المتصفح للمنقلة بتخزين شيء.
trouble-inTheWay = في مجلد المنقلة شيء آخر يعيق الحفظ.
part-classic = مباراتك الكلاسيكية
part-rivals = مباراتك في المنافسة
part-oware = مباراتك في أواري
part-toguz = مباراتك في توغوز كومالاك
part-mangala = مباراتك في مانغالا
part-avalanche = مباراتك في الانهيار
part-congkak = مباراتك في تشونغكاك
part-boss = مباراتك مع الزعيم
part-twoPlayers = مباراتك الثنائية
part-byMessage = مباراة بالرسائل
part-tutorial = موضعك في تعلّم اللعب
part-study = المباراة قيد المراجعة
part-comments = التعليقات وبقية المباريات في السجل قيد المراجعة
part-puzzle = لغز قيد الحل
part-statistics = بعض إحصاءاتك
part-invitations = بعض مبارياتك مع الأصدقاء
part-bossStars = بعض نجومك مع الزعماء
part-puzzles = بعض تقدّمك في الألغاز
part-practice = بعض تدريباتك
part-history = أحدث ما في أرشيفك
part-mode = النمط الذي كان مفتوحًا
part-settings = بعض إعداداتك
part-household = قائمة اللاعبين
part-other = بند مجهول في ملف الحفظ
error-notYourTurn = ليس دورك الآن.
error-illegalMove = لا يمكن لعب هذه النقلة.
error-noGame = لم تعد هذه المباراة موجودة.
error-playingOnline = لا مراجعة حتى تنتهي مباراتك عبر الإنترنت.
error-badInput = هذا الخيار غير متاح.
error-notALink = هذا ليس رمزًا ولا رابط مباراة. يتكوّن الرمز من اثني عشر رقمًا.
error-damagedLink = الرابط تالف. اطلب من صديقك إرساله كاملًا مرة أخرى.
error-newerLink = يحتاج هذا الرابط إلى إصدار أحدث من المنقلة.
error-storage = لم ينجح ذلك: تعذّر تعديل مساحة التخزين في الجهاز. قد تكون ممتلئة أو للقراءة فقط.
error-notLoaded = تعذّر تحميل هذه اللعبة. أعد تشغيل التطبيق.
error-noSheet = تعذّر التحميل. تحقّق من اتصالك وحاول مجددًا.
error-unknown = لم ينجح ذلك. حاول مجددًا.
