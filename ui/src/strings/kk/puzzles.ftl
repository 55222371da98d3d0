puzzles-all = Барлық есеп
puzzles-solved = Шешілді: { $solved }/{ $all }
puzzle-game = { $variant ->
    [oware] Оваре
    [toguz] Тоғыз
    [mangala] Мангала
   *[other] Классика, Бәсеке
}
puzzles-rated = Саған лайық есеп
puzzle-rating = Рейтинг { $rating }
puzzle-rating-now = Есеп рейтингің — { $rating }.
puzzle-number = { $number }-есеп
puzzle-daily = Күн есебі
daily-solve = Шешу
daily-again = Қайта
daily-done = Шешілді. Жаңасы ертең шығады.
daily-stale = Бұл өткен күннің есебі, сондықтан серияңа қосылмайды.
streak = Қатарынан { $days } күн
streak-and-best = Қатарынан { $days } күн · рекорд { $best }
grade-starter = Алғашқы қадам
grade-easy = Оңай
grade-medium = Орташа
grade-tricky = Күрделі
grade-hard = Қиын
puzzle-theme = Тақырып
theme-all = Бәрі
theme-chain = Тізбек
theme-capture = Олжа
theme-defence = Қорғаныс
theme-lap = Айналым
theme-race = Жарыс
theme-sweep = Жинау
theme-tuzdyk = Тұздық
theme-chain-point = Қосымша жүрістер тізбегі.
theme-capture-point = Бәрін олжа шешеді.
theme-defence-point = Қауіп сейілді.
theme-lap-point = Тақтаны толық айналу.
theme-race-point = Мәреге дейінгі жарыс.
theme-sweep-point = { $variant ->
    [oware] Оның қатары босайды, қалған дән сенікі.
    [toguz] Ол атсырайды, қалған құмалақ сенікі.
   *[other] Қатарың бірінші босайды, қалған тас сенікі.
}
theme-tuzdyk-point = Бәрін тұздық шешеді.
puzzle-task = { $found ->
    [0] { $goal ->
        [win] Жеңіске бір ғана жүріс жеткізеді. Соны тап.
       *[other] Бір ғана жүріс тең түсіреді. Соны тап.
    }
   *[other] Дұрыс! { $left } жүріс қалды.
}
puzzle-solved = Шешілді!
puzzle-shown = Шешімі осы.
puzzle-holds = { $goal ->
    [win] Енді мінсіз ойнасаң, жеңесің.
   *[other] Енді тең ойынды сақтайсың.
}
puzzle-ended = { $goal ->
    [win] Жеңдің.
   *[other] Тең түстің.
}
puzzle-wrong = Ол емес
puzzle-says-solving = Асықпа. Мен қорғанамын.
puzzle-says-wrong = Бұған жауабым бар!
puzzle-says-solved = Амалым қалмады.
puzzle-next = Келесі
puzzle-skip = Өткізу
puzzle-refuted = Мінсіз ойындағы нәтиже — { standing }.
