coach = Бапкер
course = Курс: { $learned }/{ $count } өтілді
course-next = Келесі сабақ
course-begin = Курсты бастау
course-continue = Курсты жалғастыру
course-done = Өтілді
mistakes-practise = Қатемен жұмыс
mistakes-due = { $count } позиция күтіп тұр
mistakes-none = Өз ойыныңды талдасаң, қателері осында есеп болып оралады.
mistakes-wait-minutes = Келесі қатең { $count } минуттан кейін оралады.
mistakes-wait-hours = Келесі қатең { $count } сағаттан кейін оралады.
mistakes-wait-days = Келесі қатең { $count } күннен кейін оралады.
practice-game = { $game }.
course-position = Позиция: { $number }/{ $count }.
course-go-on = Жақсы. Келесі жүрісті тап.
course-learned = Сабақ меңгерілді!
mistake-title = Өз ойыныңнан
mistakes-left = { $count ->
    [0] Әзірге соңғысы.
   *[other] Бұдан кейін тағы { $count }.
}
mistake-task = Ойында осы жерде { $pit }-отаудан жүрдің. Жақсырақ жүріс тап.
mistake-mended = Бұл { $pit }-отаудан әлдеқайда жақсы.
practice-answer = Жауабы — { $pit }-отау. Жүріп көр де, себебін байқа.
practice-right = Дәл өзі!
practice-checking = Пеппер бұл жүрісті тексеріп жатыр…
practice-wrong = Ол емес
practice-better = Бұдан жақсы жүріс бар.
practice-leads-to = Мұның нәтижесі — { standing }.
practice-next = Келесі
practice-skip = Өткізу
progress = Жетістігің
progress-about = Рейтинг, дәлдік және ең жиі қатең
progress-rating = Рейтинг: { name-of-variant }
progress-rating-about = { $count ->
    [1] Пеппердің сен тең ойнай алатын күші. Бір ойыннан кейін бұл тек жобасы.
   *[other] Пеппердің сен тең ойнай алатын күші. Осы { $count } ойынның алғашқысында ол { $first } еді.
}
progress-no-rating = Пеппермен бір ойынды жүріс қайтармай, кеңессіз аяқтасаң, рейтингің шығады.
progress-accuracy = Дәлдік
progress-accuracy-about = { $count ->
    [1] Талдаған жалғыз ойыныңда жүрістеріңнің ең жақсы жүріске жақындығы.
   *[other] Жүрістеріңнің ең жақсы жүріске жақындығы. Талданған { $count } ойындағы орташасы — { $mean }.
}
progress-no-review = Дәлдігің мен ең жиі қатеңді көру үшін бір ойыныңды талда.
progress-commonest = Ең жиі қатең
progress-times = { $games ->
    [1] Талданған жалғыз ойыныңда { $times } рет.
   *[other] Талданған соңғы { $games } ойыныңда { $times } рет.
}
progress-practise = Жаттығу
progress-lesson = Сабақты өту
name-of-habit = { $cause ->
    [leavesSeeds] Бос отауға қарсы дән қалдыру
    [allowsCapture] Олжа алдыру
    [ignoresThreat] Қауіпті байқамау
    [greedyCapture] Шығыны көп олжаға қызығу
    [losesSeeds] Бірнеше кезектен соң дән жоғалту
    [allowsFreeTurns] Қосымша жүрістер тізбегіне жол беру
    [givesFreeTurns] Сәл кейін қосымша жүріс беру
    [allowsTarget] Қарсыласты межеге жеткізу
    [missesWin] Дайын жеңісті жіберіп алу
    [missesCapture] Олжаны жіберіп алу
    [capturesFewer] Олжа дайындамау
    [missesFreeTurns] Қосымша жүрісті жіберіп алу
    [earnsFewerTurns] Қосымша жүріс дайындамау
    [wrongOrder] Қосымша жүрістер ретін шатастыру
    [spoilsFreeTurn] Өз қосымша жүрісіңді бұзу
    [banksFewer] Кезекті ерте аяқтау
    [feedsRival] Қарсыласқа дән беру
    [feedsLater] Қарсыласқа амалсыз дән беру
    [breaksHoard] Қорыңды шашу
    [letsRivalHoard] Қарсыласқа қор жинату
    [runsDry] Жүріссіз қалу
    [emptiesRow] Қатарды тым ерте босату
    [rivalRunsOut] Қарсыласқа қатарын бұрын босаттыру
    [grandSlam] Олжасыз сыпыра ұту
    [allowsTuzdyk] Тұздық алдыру
    [missesTuzdyk] Тұздықты жіберіп алу
    [repeats] Позицияны қайталау
    [allowsRepetition] Қайталауға жол беру
   *[missesRepetition] Қайталауды жіберіп алу
}
