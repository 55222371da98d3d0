home = Мәзір
undo = Кері
hint = Кеңес
tutorial = Үйрену
new-game = Жаңа ойын
mode-review = Талдау
see-lesson = Сабақты көру
other-boards = Тақталар
to-classic = Классика ойнау
abandon-title = Осы ойынды тастайсың ба?
abandon-text = Ол аяқталған жоқ, оған қайта орала алмайсың.
abandon-yes = Жаңа ойын
abandon-no = Жалғастыру
first-turn = { $who ->
    [you] Сенің кезегің. Алтын отауларыңның бірін таңда.
   *[name] { $name } бірінші жүреді.
}
first-goal = Алтын қазаныңа көбірек дән жина. Бастау үшін алтын отау таңда.
turn = { $who ->
    [you] Сенің кезегің.
   *[name] { $name } жүреді.
}
thinking = { $name } ойланып жатыр…
game-over = Ойын аяқталды.
sowed-pit = { $who ->
    [you] { $freeTurns ->
        [0] { $pits }-отаудан жүрдің.
       *[other] { $pits }-отаудан қазанға түстің: қосымша жүріс!
    }
   *[name] { $freeTurns ->
        [0] { $name } { $pits }-отаудан жүрді.
       *[other] { $name } { $pits }-отаудан қазанға түсті: қосымша жүріс!
    }
}
sowed-pits = { $who ->
    [you] { $freeTurns ->
        [0] { $pits }-отаудан жүрдің.
       *[other] { $pits }-отаудан жүріп, { $freeTurns } қосымша жүріс алдың.
    }
   *[name] { $freeTurns ->
        [0] { $name } { $pits }-отаудан жүрді.
       *[other] { $name } { $pits }-отаудан жүріп, { $freeTurns } қосымша жүріс алды.
    }
}
sowed-and-captured = { $who ->
    [you] { $pits }-отаудан жүріп, { counters } ұтып алдың!
   *[name] { $name } { $pits }-отаудан жүріп, { counters } ұтып алды!
}
banked-lone = Қарсы отау бос, олжа — { counters } ғана.
skipped = { $who ->
    [you] Сенде { counter-singular } жоқ, кезегің өтіп кетеді.
   *[name] { $name } жағында { counter-singular } жоқ, кезегі өтіп кетеді.
}
lands-in-store = { $who ->
    [you] { $pit }-отау қазаныңда бітеді.
   *[name] { $pit }-отау { $name } қазанында бітеді.
}
lands-in-pit = { $who ->
    [you] { $pit }-отау сенің { $landing }-отауыңда бітеді.
   *[name] { $pit }-отау { $name } жағындағы { $landing }-отауда бітеді.
}
lands-free-turn = Қосымша жүріс!
lands-capture = Олжа — { counters }!
lands-ends = Ойын осымен бітеді.
hint-searching = Кеңес іздеп жатырмыз…
hint-found = { $reason ->
    [free_turn] Кеңес: { $pit }-отау қосымша жүріс береді.
    [capture] Кеңес: { $pit }-отау олжа әкеледі.
   *[strongest] Кеңес: ең дұрысы { $pit }-отау сияқты.
}
hint-proved = { $outcome ->
    [win] Әрі қарай дұрыс ойнасаң, жеңесің.
    [tie] Әрі қарай дұрыс ойнасаң, жеңілмейсің.
   *[loss] Енді саған аздап сәттілік керек.
}
end-row-empty = { $who ->
    [you] Қатарың босады, ойын бітті.
   *[name] { $name } қатары босады, ойын бітті.
}
end-swept = { $who ->
    [you] Қалған { counters } қазаныңа түсті.
   *[name] Қалған { counters } { $name } қазанына түсті.
}
end-target = { $who ->
    [you] { $left ->
        [0] Межеге ({ $target }) жеттің.
       *[other] Межеге ({ $target }) жеттің; тақтада { $left } { counter-singular } қалды.
    }
   *[name] { $left ->
        [0] { $name } межеге ({ $target }) жетті.
       *[other] { $name } межеге ({ $target }) жетті; тақтада { $left } { counter-singular } қалды.
    }
}
end-board-empty = Барлық { counter-singular } қазандарда, бірақ межеге ешкім жетпеді.
end-repetition = Позиция қайталанды, ойын бітті.
score-win = { $who ->
    [you] { $high }:{ $low } есебімен жеңдің.
   *[name] { $name } { $high }:{ $low } есебімен жеңді.
}
score-tie = Тең ойын, { $count }:{ $count }.
verdict-win = { $who ->
    [you] Сен жеңдің!
   *[name] { $name } жеңді
}
verdict-tie = Тең ойын
games-waiting = Сені { $count } ойын күтіп тұр
notice-restored = Сақталған дерек бүлінген. Ол бөлек қойылып, соңғы бүтін көшірме ашылды.
notice-lost = Сақталған дерек бүлінген, бүтін көшірмесі жоқ. Ол бөлек қойылды; бәрі жаңадан басталады.
notice-newer = Дерегің Манкаланың жаңарақ нұсқасында сақталған, оған тиген жоқпыз. Жаңартқанша ештеңе сақталмайды.
notice-setAside = Манкала мынаны оқи алмады: { $parts }. Ол бөлек қойылды, қалғаны сақтаулы.
notice-unreadable = Сақталған дерек оқылмады, оған тиген жоқпыз. Сондықтан ештеңе сақталмайды.
notice-playersUnreadable = Бұл нұсқа ойыншылар тізімін оқи алмайды. Бұл — бірінші ойыншының ойындары.
notice-notSaved = Ойын сақталмады, бірақ ойнай беруге болады.
notice-otherCopy = Манкала ашық тұр. Бұл терезедегі ойындар сақталмайды.
search-failed-download = Манкала ойлануға қажет деректі жүктей алмады. Байланысты тексер.
search-failed-crash = Манкаланың ойы үзіліп қалды. Құрылғы жады жетпеген болар.
search-retry = Қайталау
trouble-full = Құрылғыда орын қалмады.
trouble-forbidden = Манкалаға өз қалтасын қолдануға рұқсат жоқ.
trouble-noStore = Бұл браузер Манкалаға ештеңе сақтатпайды.
trouble-inTheWay = Манкала қалтасында басқа бірдеңе кедергі болып тұр.
part-classic = Классика ойыны
part-rivals = Бәсеке ойыны
part-oware = Оваре ойыны
part-toguz = Тоғызқұмалақ ойыны
part-mangala = Мангала ойыны
part-avalanche = Көшкін ойыны
part-congkak = Чонгкак ойыны
part-boss = босспен ойын
part-twoPlayers = екі кісілік ойын
part-byMessage = хатпен ойын
part-tutorial = үйренуде тоқтаған жерің
part-study = талданып жатқан ойын
part-comments = талданып жатқан жазбаның түсініктемелері мен өзге ойындары
part-puzzle = басталған есеп
part-statistics = статистиканың бір бөлігі
part-invitations = достармен кейбір ойындар
part-bossStars = босс жұлдыздарының бір бөлігі
part-puzzles = есептердегі нәтиженің бір бөлігі
part-practice = жаттығудың бір бөлігі
part-history = тарихтың соңғы бөлігі
part-mode = ашық тұрған режим
part-settings = кейбір баптаулар
part-household = ойыншылар тізімі
part-other = сақталған деректегі белгісіз жазба
error-notYourTurn = Қазір сенің кезегің емес.
error-illegalMove = Бұлай жүруге болмайды.
error-noGame = Ол ойын енді жоқ.
error-playingOnline = Онлайн ойының біткенше талдау ашылмайды.
error-badInput = Мұны таңдау мүмкін емес.
error-notALink = Бұл ойын коды да, сілтемесі де емес. Код он екі цифрдан тұрады.
error-damagedLink = Сілтеме бүлінген. Досың оны толық қайта жіберсін.
error-newerLink = Бұл сілтемеге Манкаланың жаңарақ нұсқасы керек.
error-storage = Болмады: құрылғы жады өзгертілмеді. Ол толған не тек оқуға арналған болар.
error-notLoaded = Ойын жүктелмеді. Қолданбаны қайта аш.
error-noSheet = Жүктелмеді. Байланысты тексеріп, қайталап көр.
error-unknown = Болмады. Қайталап көр.
