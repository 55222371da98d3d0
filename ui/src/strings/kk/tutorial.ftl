tutorial-step = Қадам: { $number }/{ $lessons }
tutorial-leave = Шығу
tutorial-next = Келесі
tutorial-retry = Қайталау
tutorial-sow-title = Тарату
tutorial-sow-task = Бір алтын отауды таңда.
tutorial-sow = Бір алтын отауыңды таңда. Інжулері көрсеткі бағытымен бір-бірден түседі. Қазаның — сенің ұпайың.
tutorial-freeTurn-title = Тағы жүріс
tutorial-freeTurn-task = Қазаныңда аяқта.
tutorial-freeTurn = Соңғы інжу қазаныңа түссе, тағы жүресің. Інжуі қазанға дәл жететін отауды тап.
tutorial-capture-title = Олжа
tutorial-capture-task = Бос отауыңда аяқта.
tutorial-capture = Соңғы інжу бос отауыңа түссе, қарсыдағының бәрін ұтып аласың. Қай отау бос отауыңда бітеді?
tutorial-win-title = Жеңіс
tutorial-win-task = Бір жүріспен { $target } інжуге жет.
tutorial-win = Бірінші болып { $target } інжу жинаған жеңеді. Сенде — { $store }. Бірден жеңетін жалғыз жүрісті тап.
tutorial-classicSow-title = { tutorial-sow-title }
tutorial-classicSow-task = { tutorial-sow-task }
tutorial-classicSow = Бір алтын отауыңды таңда. Дәндері көрсеткі бағытымен бір-бірден түседі. Үлкен алтын қазан — ұпайың.
tutorial-classicFreeTurn-title = { tutorial-freeTurn-title }
tutorial-classicFreeTurn-task = { tutorial-freeTurn-task }
tutorial-classicFreeTurn = Соңғы дән қазаныңа түссе, тағы жүресің. Дәні қазанға дәл жететін отауды тап.
tutorial-classicCapture-title = { tutorial-capture-title }
tutorial-classicCapture-task = { tutorial-capture-task }
tutorial-classicCapture = Соңғы дән бос отауыңа түссе, қарсыдағы бар дәнді ұтып аласың. Қай отау бос отауыңда бітеді?
tutorial-classicEnd-title = Ойын соңы
tutorial-classicEnd-task = Соңғы дәніңді жүр.
tutorial-classicEnd = Бір қатар босағанда ойын бітеді. Соңғы дәніңді жүріп, Пеппердің дәндері қайда кететінін қара.
tutorial-classicWin-title = { tutorial-win-title }
tutorial-classicWin-task = Пеппердің қатарын босат.
tutorial-classicWin = Арттасың, бірақ қатарыңдағы дән сенікі болады. Пеппердің соңғы екі дәнін ұтып алсаң, ойын бітеді.
tutorial-answer = { $pit }-отаудан жүріп, { counter-plural } түскенде бірге сана.
tutorial-passed-sow = Тарату деген осы! Олар сенің қазаныңа түседі, Пеппердікіне түспейді.
tutorial-passed-freeTurn = Ойында қазір тағы жүрер едің.
tutorial-passed-capture = Соңғы інжуің қарсыдағылармен бірге қазаныңа түсті.
tutorial-passed-win = { $target } інжуге жетіп, жеңдің!
tutorial-missed-sow = { tutorial-comfort }
tutorial-missed-freeTurn = { $side ->
    [s] Соңғы інжу қазаныңа емес, { $pit }-отауыңа түсті.
   *[n] Соңғы інжу қазаныңа емес, Пеппердің { $pit }-отауына түсті.
}
tutorial-missed-capture = { $side ->
    [s] Соңғы інжу бос отауыңа емес, { $pit }-отауыңа түсті.
   *[n] Соңғы інжу бос отауыңа емес, Пеппердің { $pit }-отауына түсті.
}
tutorial-missed-win = Сенде — { $store }, ал керегі — { $target }. Олжа ізде.
tutorial-passed-classicSow = { tutorial-passed-sow }
tutorial-passed-classicFreeTurn = { tutorial-passed-freeTurn }
tutorial-passed-classicCapture = Соңғы дәнің қарсыдағылармен бірге қазаныңа түсті.
tutorial-passed-classicEnd = Пеппер өз қатарындағы дәнді алды. Сенің қазаныңда көбірек, жеңдің!
tutorial-passed-classicWin = Оның қатары босады, бар дәнің өзіңде қалып, жеңдің!
tutorial-missed-classicSow = { tutorial-comfort }
tutorial-missed-classicFreeTurn = { $side ->
    [s] Соңғы дән қазаныңа емес, { $pit }-отауыңа түсті.
   *[n] Соңғы дән қазаныңа емес, Пеппердің { $pit }-отауына түсті.
}
tutorial-missed-classicCapture = { $side ->
    [s] Соңғы дән бос отауыңа емес, { $pit }-отауыңа түсті.
   *[n] Соңғы дән бос отауыңа емес, Пеппердің { $pit }-отауына түсті.
}
tutorial-missed-classicEnd = { tutorial-comfort }
tutorial-missed-classicWin = Пепперде әлі дән бар. Соларға қарсы бос отауыңда аяқта.
tutorial-praise = Дәл солай!
tutorial-comfort = Сәл басқаша. Тағы байқап көр!
tutorial-done = Жарайсың!
tutorial-invitation = Он екі босс күтіп тұр. Біріншісімен күш сынасасың ба?
tutorial-boss = Бірінші боссқа бару
