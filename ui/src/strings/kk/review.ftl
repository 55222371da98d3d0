review-leave = Талдаудан шығу
versus = { $south } — { $north }
file-games = Осы файлдағы ойындар
file-game = Ойын: { $number }/{ $count }
graph = Әр жүрісте кім басым болды
proved = Дәлелді
estimate = Болжам
review-starting = Әр жүріс қаралуда…
review-working = Дәлелденуде… { $count }/{ $length }
review-done = { $count }/{ $length } жүріс дәлелденді
review-judging = Бағалануда… { $count }/{ $length }
review-estimated = Барлық баға — болжам
move-of = { $at ->
    [0] Алғашқы жүріске дейін.
   *[other] Жүріс: { $at }/{ $length }.
}
before-move = { $number }-жүріске дейін.
move-number = { $number }-жүріс
move-listed = { $verdict ->
    [best] { $number }-жүріс, { $name }, { $pit }-отау: үздік
    [good] { $number }-жүріс, { $name }, { $pit }-отау: жақсы
    [inaccuracy] { $number }-жүріс, { $name }, { $pit }-отау: дәлсіздік
    [mistake] { $number }-жүріс, { $name }, { $pit }-отау: қате
   *[blunder] { $number }-жүріс, { $name }, { $pit }-отау: өрескел қате
}
step-back = Алдыңғы жүріс
step-forward = Келесі жүріс
replay = Ойнату
pause = Кідірту
key-step = ← →
key-step-does = Талдауда алдыңғы не келесі жүріс
key-fault = ↑ ↓
key-fault-does = Талдауда алдыңғы не келесі қате
turned = Бетбұрыс { $number }-жүрісте болды
turned-probably = Бетбұрыс { $number }-жүрісте болған сияқты
turned-how = { $who ->
    [you] { $pit }-отаудан жүрдің: бұрын { best-standing } еді, енді — { standing }.
   *[name] { $name } { $pit }-отаудан жүрді: бұрын { best-standing } еді, енді — { standing }.
}
turned-here = Бетбұрыс осында болды.
turned-here-probably = Бетбұрыс осында болған сияқты.
never-turned = Ешбір жүріс нәтижені өзгертпеді
from-the-start = { $who ->
    [you] Басынан мінсіз ойналса, сенің нәтижең — { best-standing }.
   *[name] Басынан мінсіз ойналса, { $name } үшін нәтиже — { best-standing }.
}
no-turn-found = Бетбұрыс сәті табылмады
lesson-title = { $who ->
    [you] Саған сабақ: { $number }-жүріс
   *[name] { $name } үшін сабақ: { $number }-жүріс
}
lesson-sowed = { $lost ->
    [win] { lesson-pit } де, жеңіс қолдан шықты.
    [tie] { lesson-pit } де, тең ойын қолдан шықты.
   *[other] { lesson-pit }.
}
lesson-pit = { $who ->
    [you] { $pit }-отаудан жүрдің
   *[name] { $name } { $pit }-отаудан жүрді
}
remedy-escapes = Қауіп төнген { $best }-отаудан жүру мұның алдын алар еді.
remedy-spoils = { $best }-отаудан жүру мұның алдын алар еді: { spoiled-pit } толыға түседі.
spoiled-pit = { $row ->
    [mover] { $you ->
        [mover] сенің { $pit }-отауың
       *[other] { $mover } жағындағы { $pit }-отау
    }
   *[rival] { $you ->
        [rival] сенің { $pit }-отауың
       *[other] { $rival } жағындағы { $pit }-отау
    }
}
remedy-losesFewer = { $seeds ->
    [0] { $best }-отаудан кейін ең жақсы жауап та ештеңе ұтып алмайды.
   *[other] { $best }-отаудан кейін ең жақсы жауаптың олжасы — { $seeds } ғана.
}
remedy-givesFewerTurns = { $turns ->
    [0] { $best }-отаудан кейін ең жақсы жауап та қосымша жүріс бермейді.
   *[other] { $best }-отаудан кейін ең жақсы жауап { $turns } қосымша жүріс қана береді.
}
remedy-opening = Мұны алдын ала көру қиын, сондықтан осы бастаманы жаттап ал: дұрысы — { $best }-отау.
lesson-guide = Нұсқаудан оқу
finest-move = { $who ->
    [you] Ең жақсы жүрісің — { $number }-жүріс
   *[name] { $name } жасаған ең жақсы жүріс — { $number }-жүріс
}
finest-here = { $who ->
    [you] Ойындағы ең жақсы жүрісің.
   *[name] Ойында { $name } жасаған ең жақсы жүріс.
}
only-move = Басқа жүріс жарамас еді.
tally-accuracy = Дәлдік
tally-inaccuracy = Дәлсіздік
tally-mistake = Қате
tally-blunder = Өрескел қате
move-title = { $who ->
    [you] { $verdict ->
        [best] { $pit }-отауың: үздік жүріс
        [good] { $pit }-отауың: жақсы жүріс
        [inaccuracy] { $pit }-отауың: дәлсіздік
        [mistake] { $pit }-отауың: қате
       *[blunder] { $pit }-отауың: өрескел қате
    }
   *[name] { $verdict ->
        [best] { $name }, { $pit }-отау: үздік жүріс
        [good] { $name }, { $pit }-отау: жақсы жүріс
        [inaccuracy] { $name }, { $pit }-отау: дәлсіздік
        [mistake] { $name }, { $pit }-отау: қате
       *[blunder] { $name }, { $pit }-отау: өрескел қате
    }
}
move-best = Мінсіз ойында мұның нәтижесі — { standing }.
move-numbers = Мұның нәтижесі — { standing }; { $best }-отаудікі — { best-standing }.
move-unexplained = { $best }-отау күштірек еді, бірақ себебі біреу емес. Нұсқаларды ойнатып, салыстыр.
move-keeps = Әлі де { standing }, бірақ { $best }-отау күштірек сияқты.
line-better = Дұрысы: { $pit }-отау
line-played = Ойындағыдай
line-refuted = Үздік жауап
line-step = Осы нұсқадағы жүріс: { $made }/{ $length }.
best-standing = { $bestStanding ->
    [winBy] { $bestLead } ұпай айырмамен жеңіс
    [lossBy] { $bestLead } ұпай айырмамен жеңіліс
    [win] жеңіс
    [loss] жеңіліс
    [tie] тең ойын
    [ahead] шамамен { $bestLead } ұпайға озу
    [behind] шамамен { $bestLead } ұпайға қалу
   *[level] тең жағдай
}
to-game = Ойынға
next-mistake = Келесі қате
retry-count = Қате: { $number }/{ $count }
retry-task = Жақсырақ жүріс тап
retry-sowed = { $who ->
    [you] Ойында { $pit }-отаудан жүрдің.
   *[name] Ойында { $name } { $pit }-отаудан жүрді.
}
retry-task-text = { $outcome ->
    [1] Мұнда жеңіс бар.
    [0] Тең ойынды сақтауға болады.
    [lead] Басқа отау әлдеқайда тиімді.
   *[unsure] Басқа отау жақсырақ сияқты.
}
retry-found = Дәл өзі!
retry-found-text = { $outcome ->
    [1] { $tried }-отау жеңісті сақтайды.
    [0] { $tried }-отау тең ойынды сақтайды.
    [lead] { $tried }-отау — жақсы жүріс.
   *[unsure] { $tried }-отау жақсы сияқты.
}
retry-missed = Ол емес
retry-missed-text = { $outcome ->
    [1] { $tried }-отау жеңістен айырады.
    [0] { $tried }-отау жеңіліске әкеледі.
    [lead] { $tried }-отаудың шығыны тым көп.
   *[unsure] { $tried }-отау әлсіз сияқты.
}
show-why = Неге?
explore = Зерттеу
explore-title = { $who ->
    [you] Әр отау саған не береді
   *[name] { $name } әр отаудан не алады
}
explore-turn = Үздік толық кезек:
explore-turn-so-far = Әзірге үздік кезек:
explore-pit = { $pit }-отау
explore-note = Мінсіз ойында; ≈ — болжам белгісі. Екі жақ үшін де жүре аласың.
play-on = Жалғау
play-on-about = { $who ->
    [you] Осы позициядан өз жағыңмен Пепперге қарсы ойна. Статистикаңа есептелмейді.
   *[name] Кезегі келген жақпен Пепперге қарсы ойна. Статистикаңа есептелмейді.
}
play-on-level = Пеппер деңгейі
play-on-master = Ойынды уақытында есептеп үлгерген жерде дәлелденген үздік жүрістерді жасайды.
play-on-start = Ойнау
play-on-says = Жай жаттығу: бұл ойын есептелмейді.
flip = Тақтаны бұру
this-game = Жазба мен баптаулар
