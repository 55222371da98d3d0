-position = { "4,4,0,5,5,5/4,4,4,4,4,4 1 0 s" }
open-record = فتح سجل
record = سجل المباراة
share-board = مشاركة برابط
record-copy = نسخ
record-copied = تم النسخ.
record-save = حفظ
record-saved = تم الحفظ.
record-file = اختر ملفًا
record-open = فتح
record-opening = جارٍ الفتح…
record-notation = التدوين
record-format = { $format ->
    [ogn] OGN
    [toguz] تدوين توغوز
   *[mancala] المنقلة
}
record-paste = الصق سجلًا أو وضعية
record-paste-note = تُكتب الوضعية هكذا: { -position }. للعبة المنافسة، ضع { "[Rules \"rivals\"]" } في السطر الذي فوقها، وكذلك لبقية الألعاب. يُقرأ أيضًا تدوين OGN لأواري وتدوين توغوز.
record-where = { $sowing ->
    [0] السطر { $line }، عند «{ $text }»:
   *[other] السطر { $line }، النقلة { $sowing }، عند «{ $text }»:
}
record-tooLarge = الحد الأقصى للمباراة الواحدة 1 ميغابايت.
record-empty = لا توجد مباراة هنا.
record-newerVersion = يحتاج هذا السجل إلى إصدار أحدث من المنقلة.
record-badTag = الوسم اسم وقيمة في سطر واحد، مثل { "[South \"Ada\"]" }.
record-tooManyTags = الحد الأقصى للسجل 100 وسم.
record-contradiction = ورد هذا من قبل بقيمة أخرى.
record-afterMoves = تأتي الوسوم والوضعية قبل نقلاتها.
record-unknownRules = يجب أن تكون القواعد kalah أو kalah-empty أو rivals أو oware أو toguz أو mangala أو avalanche أو congkak، مثل { "[Rules \"kalah\"]" }.
record-position = { $fault ->
    [pits] يجب أن يتساوى الصفان، وفي كل منهما من 1 إلى 8 حفر، أو حتى 9 في توغوز كومالاك.
    [seeds] يجب أن يكون كل عدد صحيحًا، والبذور 127 على الأكثر، أو 162 في توغوز كومالاك.
    [mover] صاحب الدور إما s وإما n، على أن تكون لديه نقلة، أو - إذا انتهت المباراة.
   *[form] الوضعية صفان ومخزنان وصاحب الدور، مثل { -position }. ضعها في سطر وحدها، أو في وسم Start.
}
record-openComment = ينقص هذا التعليق قوس الإغلاق المعقوف.
record-notAMove = هذا ليس حفرة ولا رقم دور. تُكتب التعليقات بين قوسين معقوفين.
record-turnNumber = يُقرأ هذا رقم دور، لكن الدور التالي هو { $expected }.
record-numberOrPit = قد يكون هذا رقم دور أو حفرة. احذف النقطة، أو احذفه كله.
record-noSuchPit = لا توجد الحفرة { $pit } على لوح في كل جانب منه { $pits ->
    [one] حفرة واحدة
    [two] حفرتان
    [few] { $pits } حفر
    [many] { $pits } حفرة
   *[other] { $pits } حفرة
}.
record-emptyPit = { $side ->
    [s] حفرة الجنوب { $pit } فارغة.
   *[n] حفرة الشمال { $pit } فارغة.
}
record-turnEnded = { $side ->
    [s] انتهى دور الجنوب بالحفرة { $pit }، لكن النقلات تستمر.
   *[n] انتهى دور الشمال بالحفرة { $pit }، لكن النقلات تستمر.
}
record-gameOver = انتهت المباراة بالفعل.
record-tooManyGames = الحد الأقصى للملف 20,000 مباراة.
record-openVariation = ينقص هذا التفريع قوس الإغلاق.
record-variationOrMoves = قد يكون هذا تفريعًا أو نقلات لُعبت. ضعه بين قوسين معقوفين، أو احذف القوسين.
record-scoreOrMoves = قد تكون هذه النتيجة أو دورين آخرين. ضعها بين قوسين معقوفين، أو احذف الشرطة.
record-score = تعطي النقلات النتيجة { $south } للجنوب و{ $north } للشمال.
record-fileTooLarge = الحد الأقصى للملف 16 ميغابايت.
record-tooManyMoves = الحد الأقصى 20,000 نقلة للمباراة، و4,000,000 للملف.
record-mustFeed = { $side ->
    [s] على الجنوب أن يعطي الشمال بذورًا، والحفرة { $pit } لا تصل.
   *[n] على الشمال أن يعطي الجنوب بذورًا، والحفرة { $pit } لا تصل.
}
record-wrongRow = { $side ->
    [s] الدور للجنوب، وحفره من «A» إلى «F» بحروف كبيرة.
   *[n] الدور للشمال، وحفره من «a» إلى «f» بحروف صغيرة.
}
record-gain = { $seeds ->
    [0] هذه النقلة لا تأسر شيئًا.
   *[other] المكسب غير صحيح. هذه النقلة تأسر { $seeds }.
}
record-landing = رقم التحقق غير صحيح. آخر كرة من الحفرة { $pit } تسقط في الحفرة { $landing }.
record-toguzDigits = في توغوز كومالاك، تُكتب كل النقلات برقمين، للحفرة وموضع السقوط، أو كلها برقم واحد.
record-store = عدد المخزن غير صحيح. فيه بعد هذه النقلة { $seeds }.
record-noTuzdyk = هذه النقلة لا تصنع توزديك.
record-unmarkedTuzdyk = هذه النقلة تصنع توزديك، لكن تنقصها «X».
record-claim = في الصف توزديك واحد على الأكثر. لا يكون الحفرة الأخيرة، ولا يحمل الاثنان الرقم نفسه.
file-search = ابحث باللاعب أو الحدث أو التاريخ أو الرقم
file-matches = { $count ->
    [0] لا مباراة مطابقة.
   *[other] { $count ->
        [one] مباراة واحدة
        [two] مباراتان
        [few] { $count } مباريات
        [many] { $count } مباراة
       *[other] { $count } مباراة
    }
}
file-moves = { $count ->
    [one] نقلة واحدة
    [two] نقلتان
    [few] { $count } نقلات
    [many] { $count } نقلة
   *[other] { $count } نقلة
}
file-result = { $outcome ->
    [tie] تعادل
   *[other] فوز { $name }
}
file-stores = المخزنان { $s }–{ $n }
file-page = الصفحة { $page } من { $pages }
file-page-before = الصفحة السابقة
file-page-after = الصفحة التالية
