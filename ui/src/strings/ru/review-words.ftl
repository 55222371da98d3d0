south = Юг
north = Север
rival-gone = Бывший игрок
pepper-at-level = Пеппер ({ name-of-level })
pepper-at-strength = Пеппер (сила { $strength })
rules-kalah = Классика
rules-kalah-empty = Классика с пустым захватом
rules-rivals = Дуэль
rules-mangala = Мангала
rules-oware = Овари
rules-toguz = Тогыз кумалак
rules-avalanche = Лавина
rules-congkak = Чонгкак
rules-board = Дуэль: { name-of-board }
forfeit-resigned = { $you ->
    [loser] Вы сдались, побеждает { $winner }.
    [winner] { $loser } сдаётся, вы победили.
   *[neither] { $loser } сдаётся, побеждает { $winner }.
}
forfeit-timeout = { $you ->
    [loser] Ваше время вышло, побеждает { $winner }.
    [winner] { $loser } не укладывается во время, вы победили.
   *[neither] { $loser } не укладывается во время, побеждает { $winner }.
}
forfeit-unexplained = { $you ->
    [winner] Согласно записи, победили вы.
   *[other] Согласно записи, побеждает { $winner }.
}
standing = { $standing ->
    [winBy] победа с отрывом { $lead }
    [lossBy] поражение с разницей { $lead }
    [win] победа
    [loss] поражение
    [tie] ничья
    [ahead] перевес около { $lead }
    [behind] отставание около { $lead }
   *[level] равная игра
}
outcome-win = Победа
outcome-tie = Ничья
outcome-loss = Проигрыш
turn-goes-on = Ход продолжается, но исправить это уже нечем.
the-better = { $best ->
    [0] лучшего хода
   *[other] хода из лунки { $best }
}
the-better-first = { $best ->
    [0] Лучший ход
   *[other] Ход из лунки { $best }
}
run-of-pits = { $sown ->
    [1] ходом из лунки { $first }
   *[other] за { $sown } { $sown ->
        [one] ход
        [few] хода
       *[many] ходов
    } подряд, начиная с лунки { $first }
}
cause-leavesSeeds = { $you ->
    [rival] Напротив вашей пустой лунки { $facing } теперь { counters }: возможен захват из вашей лунки { $pit }.
   *[other] Напротив пустой лунки { $facing } теперь { counters }: { $rival } может сделать захват из лунки { $pit }.
}
cause-allowsCapture = Теперь { $you ->
    [rival] вы можете
   *[other] { $rival } может
} сделать захват ({ counters }) { run-of-pits }.
cause-allowsFreeTurns = Теперь { $you ->
    [rival] вы можете
   *[other] { $rival } может
} получить { $turns ->
    [one] { $turns } призовой ход
    [few] { $turns } призовых хода
   *[many] { $turns } призовых ходов
} подряд, начиная с лунки { $first }.
cause-allowsTarget = Теперь { $you ->
    [rival] вы можете
   *[other] { $rival } может
} набрать { $seeds } и победить { run-of-pits }.
cause-runsDry = { $you ->
    [mover] После этого ваш ряд пустеет, и { $rival } забирает остаток: { counters }.
    [rival] После этого { $mover } остаётся с пустым рядом, и вы забираете остаток: { counters }.
   *[neither] После этого { $mover } остаётся с пустым рядом, и { $rival } забирает остаток: { counters }.
}
cause-missesCapture = Упущен захват ({ counters }) { run-of-pits }.
cause-missesFreeTurns = { $turns ->
    [1] Упущен призовой ход из лунки { $first }.
   *[other] Можно было получить { $turns ->
        [one] { $turns } призовой ход
        [few] { $turns } призовых хода
       *[many] { $turns } призовых ходов
    } подряд, начиная с лунки { $first }.
}
cause-missesWin = Можно было сразу победить { run-of-pits }.
cause-repeats = Позиция повторяется, и партия кончается.
cause-allowsRepetition = Теперь { $you ->
    [rival] вы можете
   *[other] { $rival } может
} закончить партию повторением — { run-of-pits }.
cause-missesRepetition = Можно было закончить партию повторением — { run-of-pits }.
cause-grandSlam = Это большой шлем, он ничего не берёт.
cause-allowsTuzdyk = { $you ->
    [mover] Теперь { $rival } может взять туздык в вашей лунке { $pit }.
    [rival] Теперь вы можете взять туздык в лунке { $pit } ({ $mover }).
   *[neither] Теперь { $rival } может взять туздык в лунке { $pit } ({ $mover }).
}
cause-missesTuzdyk = { $you ->
    [rival] Упущен туздык в вашей лунке { $pit }, возможный после { the-better }.
   *[other] Упущен туздык в лунке { $pit } ({ $rival }), возможный после { the-better }.
}
cause-rivalRunsOut = { $you ->
    [mover] После этого { $rival } опустошает свой ряд и забирает ваш остаток: { counters }.
    [rival] После этого ваш ряд пустеет, и { $mover } отдаёт вам остаток: { counters }.
   *[neither] После этого { $rival } опустошает свой ряд, и { $mover } отдаёт остаток: { counters }.
}
cause-banksFewer = За этот ход собрано мало: { counters }. { the-better-first } позволял собрать { $otherwise }.
cause-greedyCapture = В этом захвате { counters }, но в ответ { $you ->
    [rival] вы можете
   *[other] { $rival } может
} взять { $lost }.
cause-ignoresThreat = { $you ->
    [rival] Ваша лунка { $pit } грозила захватом. Угроза осталась, и под вашим ударом { counters }.
   *[other] { $rival } грозит захватом из лунки { $pit }. Этот ход не защищает, и под ударом { counters }.
}
cause-wrongOrder = Призовые ходы взяты не в том порядке. Если начать с лунки { $first }, их будет { $otherwise }, а так — только { $turns }.
cause-spoilsFreeTurn = Лунка { $pit } была готова к призовому ходу, а теперь переполнена.
cause-feedsRival = { $you ->
    [rival] Этот ход — подарок вашему ряду: { counters }. { fed-otherwise }
   *[other] { $rival } получает в свой ряд подарок: { counters }. { fed-otherwise }
}
fed-otherwise = { $otherwise ->
    [0] { the-better-first } оставляет всё дома.
   *[other] { the-better-first } отдаёт только { $otherwise }.
}
cause-breaksHoard = { $you ->
    [rival] Ваш ряд был на исходе, а этот ход его пополняет: { counters }. { the-better-first } оставляет всё дома.
   *[other] { $rival } почти без запасов, а этот ход их пополняет: { counters }. { the-better-first } оставляет всё дома.
}
cause-emptiesRow = { $you ->
    [mover] После этого ваш ряд пустеет слишком рано, и { $rival } забирает остаток: { counters }.
    [rival] После этого { $mover } слишком рано остаётся с пустым рядом, и вы забираете остаток: { counters }.
   *[neither] После этого { $mover } слишком рано остаётся с пустым рядом, и { $rival } забирает остаток: { counters }.
}
after-the-better = { $otherwise ->
    [0] После { the-better } — нисколько.
   *[other] После { the-better } — { $otherwise }.
}
cause-losesSeeds = В ближайшие ходы { $you ->
    [rival] вы можете
   *[other] { $rival } может
} взять добычу: { counters }. { after-the-better }
cause-capturesFewer = { the-better-first } позволяет за несколько ходов захватить { $otherwise }, а этот — { $seeds ->
    [0] ничего.
   *[other] только { $seeds }.
}
cause-earnsFewerTurns = { the-better-first } готовит { $otherwise ->
    [one] { $otherwise } призовой ход
    [few] { $otherwise } призовых хода
   *[many] { $otherwise } призовых ходов
}, а этот — { $turns ->
    [0] ни одного.
   *[other] только { $turns }.
}
cause-givesFreeTurns = Вскоре { $you ->
    [rival] вы можете
   *[other] { $rival } может
} получить { $turns ->
    [one] { $turns } призовой ход
    [few] { $turns } призовых хода
   *[many] { $turns } призовых ходов
}. { after-the-better }
cause-letsRivalHoard = { $you ->
    [rival] Теперь вы можете копить: за ваши ближайшие ходы { $mover } { few-counters }. { after-the-better }
    [mover] Теперь { $rival } может копить: за ближайшие ответы ваш ряд { few-counters }. { after-the-better }
   *[neither] Теперь { $rival } может копить: за ближайшие ответы { $mover } { few-counters }. { after-the-better }
}
few-counters = { $seeds ->
    [0] не получит ничего
   *[other] получит совсем мало: { counters }
}
cause-feedsLater = { $you ->
    [rival] Даже при точной игре { $mover } скоро пополнит ваш ряд: { counters }. { after-the-better }
    [mover] Даже при вашей точной игре { $rival } скоро получит от вас подарок в свой ряд: { counters }. { after-the-better }
   *[neither] Даже при точной игре { $mover } скоро пополнит чужой ряд ({ $rival }): { counters }. { after-the-better }
}
try-again = Ещё раз
sound-after-all = Если присмотреться, ход из лунки { $pit } всё же был верным.
show-me = Показать
