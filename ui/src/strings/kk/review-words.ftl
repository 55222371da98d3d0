south = Оңтүстік
north = Солтүстік
rival-gone = Бұрынғы ойыншы
pepper-at-level = Пеппер ({ name-of-level })
pepper-at-strength = Пеппер (күші { $strength })
rules-kalah = Классика
rules-kalah-empty = Классика, бос олжамен
rules-rivals = Бәсеке
rules-mangala = Мангала
rules-oware = Оваре
rules-toguz = Тоғызқұмалақ
rules-avalanche = Көшкін
rules-congkak = Чонгкак
rules-board = Бәсеке: { name-of-board }
forfeit-resigned = { $you ->
    [loser] Сен берілдің, { $winner } жеңді.
    [winner] { $loser } берілді, сен жеңдің.
   *[neither] { $loser } берілді, { $winner } жеңді.
}
forfeit-timeout = { $you ->
    [loser] Уақытың бітті, { $winner } жеңді.
    [winner] { $loser } уақытын тауысты, сен жеңдің.
   *[neither] { $loser } уақытын тауысты, { $winner } жеңді.
}
forfeit-unexplained = { $you ->
    [winner] Жазба бойынша сен жеңдің.
   *[other] Жазба бойынша { $winner } жеңді.
}
standing = { $standing ->
    [winBy] { $lead } ұпай айырмамен жеңіс
    [lossBy] { $lead } ұпай айырмамен жеңіліс
    [win] жеңіс
    [loss] жеңіліс
    [tie] тең ойын
    [ahead] шамамен { $lead } ұпайға озу
    [behind] шамамен { $lead } ұпайға қалу
   *[level] тең жағдай
}
outcome-win = Жеңіс
outcome-tie = Тең
outcome-loss = Жеңіліс
turn-goes-on = Кезек жалғасады, бірақ келесі ешбір жүріс мұның орнын толтырмайды.
the-better = { $best ->
    [0] жақсырақ жүріс
   *[other] { $best }-отау
}
the-better-first = { $best ->
    [0] Жақсырақ жүріс
   *[other] { $best }-отау
}
run-of-pits = { $sown ->
    [1] { $first }-отаудан жүріп
   *[other] { $first }-отаудан бастап қатарынан { $sown } рет жүріп
}
cause-leavesSeeds = { $you ->
    [rival] Сенің бос { $facing }-отауыңа қарсы { counters } қалады: оны { $pit }-отаудан жүріп ұтып аласың.
   *[other] { $rival } жағындағы бос { $facing }-отауға қарсы { counters } қалады: ол оны { $pit }-отаудан жүріп ұтып алады.
}
cause-allowsCapture = { $you ->
    [rival] Енді сен { run-of-pits }, { counters } ұтып ала аласың.
   *[other] Енді { $rival } { run-of-pits }, { counters } ұтып ала алады.
}
cause-allowsFreeTurns = { $you ->
    [rival] Енді сен { $first }-отаудан бастап қатарынан { $turns } қосымша жүріс аласың.
   *[other] Енді { $rival } { $first }-отаудан бастап қатарынан { $turns } қосымша жүріс алады.
}
cause-allowsTarget = { $you ->
    [rival] Енді сен { run-of-pits }, { $seeds } ұпайға жетіп, жеңе аласың.
   *[other] Енді { $rival } { run-of-pits }, { $seeds } ұпайға жетіп, жеңе алады.
}
cause-runsDry = { $you ->
    [mover] Бұдан соң қатарың босайды да, қалған { counters } { $rival } қазанына түседі.
    [rival] Бұдан соң { $mover } қатары босайды да, қалған { counters } саған тиеді.
   *[neither] Бұдан соң { $mover } қатары босайды да, қалған { counters } { $rival } қазанына түседі.
}
cause-missesCapture = { run-of-pits }, { counters } ұтып алуға болар еді.
cause-missesFreeTurns = { $turns ->
    [1] { $first }-отаудан жүріп, қосымша жүріс алуға болар еді.
   *[other] { $first }-отаудан бастап, қатарынан { $turns } қосымша жүріс алуға болар еді.
}
cause-missesWin = { run-of-pits }, бірден жеңуге болар еді.
cause-repeats = Бұл жүріс позицияны қайталайды, ойын бітеді.
cause-allowsRepetition = { $you ->
    [rival] Енді сен { run-of-pits }, ойынды қайталаумен бітіре аласың.
   *[other] Енді { $rival } { run-of-pits }, ойынды қайталаумен бітіре алады.
}
cause-missesRepetition = { run-of-pits }, ойынды қайталаумен бітіруге болар еді.
cause-grandSlam = Бұл — сыпыра ұту, сондықтан ештеңе алынбайды.
cause-allowsTuzdyk = { $you ->
    [mover] Енді { $rival } сенің { $pit }-отауыңнан тұздық ала алады.
    [rival] Енді сен { $mover } жағындағы { $pit }-отаудан тұздық ала аласың.
   *[neither] Енді { $rival } { $mover } жағындағы { $pit }-отаудан тұздық ала алады.
}
cause-missesTuzdyk = { $you ->
    [rival] Сенің { $pit }-отауыңнан { the-better } арқылы тұздық алуға болар еді.
   *[other] { $rival } жағындағы { $pit }-отаудан { the-better } арқылы тұздық алуға болар еді.
}
cause-rivalRunsOut = { $you ->
    [mover] Бұдан соң { $rival } қатары босайды да, сенде қалған { counters } соған өтеді.
    [rival] Бұдан соң қатарың босайды да, { $mover } жағында қалған { counters } саған өтеді.
   *[neither] Бұдан соң { $rival } қатары босайды да, { $mover } жағында қалған { counters } соған өтеді.
}
cause-banksFewer = Бұл кезекте қазанға { counters } ғана түседі. { the-better-first } таңдалса, { $otherwise } түсер еді.
cause-greedyCapture = { $you ->
    [rival] Бұл жүріс { counters } ұтып алады, бірақ сен { $lost } ұтып ала аласың.
   *[other] Бұл жүріс { counters } ұтып алады, бірақ { $rival } { $lost } ұтып ала алады.
}
cause-ignoresThreat = { $you ->
    [rival] Сенің { $pit }-отауың қауіп төндіріп тұрған. Бұл жүріс оны тоқтатпайды: { counters } ұтып ала аласың.
   *[other] { $rival } { $pit }-отаудан қауіп төндіріп тұрған. Бұл жүріс оны тоқтатпайды: ол { counters } ұтып ала алады.
}
cause-wrongOrder = Қосымша жүрістердің реті қате. { $first }-отаудан бастаса, { $otherwise } қосымша жүріс шығады, ал бұлай — { $turns } ғана.
cause-spoilsFreeTurn = { $pit }-отау қосымша жүріске дәл келіп тұрған, бұл жүріс оны асырып жібереді.
cause-feedsRival = { $you ->
    [rival] Бұл кезекте сенің қатарыңа { counters } өтіп кетеді. { fed-otherwise }
   *[other] Бұл кезекте { $rival } қатарына { counters } өтіп кетеді. { fed-otherwise }
}
fed-otherwise = { $otherwise ->
    [0] { the-better-first } бәрін өз жағында сақтайды.
   *[other] { the-better-first } тек { $otherwise } береді.
}
cause-breaksHoard = { $you ->
    [rival] Қорың азайып қалған еді, бұл кезек саған { counters } береді. { the-better-first } бәрін өз жағында сақтайды.
   *[other] { $rival } қоры азайып қалған еді, бұл кезек оған { counters } береді. { the-better-first } бәрін өз жағында сақтайды.
}
cause-emptiesRow = { $you ->
    [mover] Бұдан соң қатарың тым ерте босайды да, қалған { counters } { $rival } қазанына түседі.
    [rival] Бұдан соң { $mover } қатары тым ерте босайды да, қалған { counters } саған тиеді.
   *[neither] Бұдан соң { $mover } қатары тым ерте босайды да, қалған { counters } { $rival } қазанына түседі.
}
after-the-better = { $otherwise ->
    [0] Ал { the-better } таңдалса — 0.
   *[other] Ал { the-better } таңдалса — { $otherwise }.
}
cause-losesSeeds = { $you ->
    [rival] Алдағы бірнеше кезекте сен { counters } ұтып ала аласың. { after-the-better }
   *[other] Алдағы бірнеше кезекте { $rival } { counters } ұтып ала алады. { after-the-better }
}
cause-capturesFewer = { $seeds ->
    [0] { the-better-first } бірнеше кезекте { $otherwise } ұпай олжа әкеледі. Бұл жүріс ештеңе әкелмейді.
   *[other] { the-better-first } бірнеше кезекте { $otherwise } ұпай олжа әкеледі. Бұл жүріс — { $seeds } ғана.
}
cause-earnsFewerTurns = { $turns ->
    [0] { the-better-first } алдағы { $otherwise } қосымша жүріске жол ашады. Бұл жүріс біреуіне де жол ашпайды.
   *[other] { the-better-first } алдағы { $otherwise } қосымша жүріске жол ашады. Бұл жүрістен кейін — { $turns } ғана.
}
cause-givesFreeTurns = { $you ->
    [rival] Алдағы бірнеше кезекте сен { $turns } қосымша жүріс ала аласың. { after-the-better }
   *[other] Алдағы бірнеше кезекте { $rival } { $turns } қосымша жүріс ала алады. { after-the-better }
}
cause-letsRivalHoard = { $you ->
    [rival] Енді сен қор жинай аласың: алдағы бірнеше кезегіңде { $mover } қатарына { few-counters }. { after-the-better }
    [mover] Енді { $rival } қор жинай алады: алдағы бірнеше жауабында сенің қатарыңа { few-counters }. { after-the-better }
   *[neither] Енді { $rival } қор жинай алады: алдағы бірнеше жауабында { $mover } қатарына { few-counters }. { after-the-better }
}
few-counters = { $seeds ->
    [0] ештеңе түспейді
   *[other] { counters } ғана түседі
}
cause-feedsLater = { $you ->
    [rival] { $mover } мінсіз ойнаса да, көп ұзамай сенің қатарыңа { counters } береді. { after-the-better }
    [mover] Мінсіз ойнасаң да, көп ұзамай { $rival } қатарына { counters } бересің. { after-the-better }
   *[neither] { $mover } мінсіз ойнаса да, көп ұзамай { $rival } қатарына { counters } береді. { after-the-better }
}
try-again = Қайталау
sound-after-all = Мұқият қарасақ, { $pit }-отау дұрыс жүріс екен.
show-me = Көрсет
