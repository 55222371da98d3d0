household-title = اللاعبون والنسخ
players = اللاعبون
players-title = من يلعب؟
players-about = لكل لاعب مبارياته وتقدّمه وإعداداته وتسجيل دخوله.
players-nameless = اللاعب { $place }
players-present = يلعب الآن
players-chip = { $name }: تغيير اللاعب
players-add = إضافة لاعب
players-edit = تعديل { $name }
players-new-title = لاعب جديد
players-edit-title = تعديل اللاعب
players-name = الاسم
players-portrait = الصورة
players-join = إضافة
players-save = حفظ
players-bad-name = اكتب اسمًا طوله من حرف إلى { $limit ->
    [one] حرف واحد
    [two] حرفين
    [few] { $limit } أحرف
    [many] { $limit } حرفًا
   *[other] { $limit } حرف
}.
players-remove = إزالة
players-remove-title = إزالة { $name }؟
players-remove-text = ستُمحى من الجهاز مباريات هذا اللاعب وأرشيفه وإحصاءاته ونجومه وإعداداته، مع تسجيل دخوله ومقاعده في مباريات الأصدقاء. يبقى حسابه عبر الإنترنت. لا يمكن التراجع عن ذلك.
players-online-title = هل تغادر مباراتك عبر الإنترنت؟
players-online-text = ستظل ساعتك تعمل، وستخسر إن لم تعد في الوقت.
players-online-yes = تغيير اللاعب
backup-kind = نسخة احتياطية للمنقلة
backup-make = نسخ احتياطي
backup-restore = استعادة
backup-restoring = جارٍ الاستعادة…
backup-about = النسخة الاحتياطية ملف واحد فيه كل ما هنا من مباريات وتقدّم وإعدادات، دون تسجيل الدخول. استعدها على أي جهاز فتُضاف إلى ما فيه.
backup-made = نسختك الاحتياطية جاهزة. احفظ الملف في مكان آمن.
backup-made-in-part = نسختك الاحتياطية جاهزة، لكن بيانات { $names } المخزّنة هنا تالفة. لا تحوي النسخة إلا ما أمكنت قراءته، فاحتفظ بنسخك الأقدم أيضًا.
restored-title = استُعيدت النسخة
restored-new = أُضيف لاعبًا جديدًا.
restored-damaged = بعض ما خُزّن هنا لهذا اللاعب كان تالفًا، فوُضع جانبًا.
restored-games = { $games ->
    [0] كل شيء محدَّث، ولا مباريات منتهية تُضاف.
   *[other] أُضيفت { $games ->
        [one] مباراة واحدة
        [two] مباراتان
        [few] { $games } مباريات
        [many] { $games } مباراة
       *[other] { $games } مباراة
    } من المباريات المنتهية.
}
restored-left-out = { $games ->
    [1] تُركت مباراة أو مواجهة واحدة غير منتهية، لأن أخرى تُلعب مكانها. أنهِ تلك أو ابدأ هناك من جديد، ثم أعد الاستعادة لتحصل عليها.
   *[other] تُرك { $games } من المباريات أو المواجهات غير المنتهية، لأن غيرها يُلعب مكانها. أنهِ تلك أو ابدأ هناك من جديد، ثم أعد الاستعادة لتحصل عليها.
}
restored-about = دُمجت النجوم والألغاز والدروس أيضًا. لا تحوي النسخة تسجيل الدخول، فسجّل دخولك لترى مبارياتك عبر الإنترنت ودعواتك.
restored-done = تم
household-nameTaken = هذا الاسم للاعب آخر.
household-tooManyPlayers = لا يتسع الجهاز لأكثر من { $limit ->
    [one] لاعب واحد
    [two] لاعبين اثنين
    [few] { $limit } لاعبين
    [many] { $limit } لاعبًا
   *[other] { $limit } لاعب
}.
household-noPlayer = لم يعد هذا اللاعب هنا.
household-lastPlayer = لا يمكن إزالة اللاعب الوحيد.
household-unreadable = بعض ما خزّنه هذا الجهاز يحتاج إلى إصدار أحدث من المنقلة، أو تتعذر قراءته.
household-notABackup = هذا الملف ليس نسخة احتياطية للمنقلة.
household-damagedBackup = هذه النسخة تالفة أو ناقصة، فلم يُستعد شيء. جرّب نسخة أخرى منها.
household-newerBackup = أُنشئت هذه النسخة بإصدار أحدث من المنقلة. حدّث التطبيق وحاول مجددًا.
household-backupTooLarge = الحجم كبير جدًا: الحد الأقصى للنسخة الاحتياطية { $megabytes } ميغابايت.
