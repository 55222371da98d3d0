-position = { "4,4,0,5,5,5/4,4,4,4,4,4 1 0 s" }
open-record = Жазбаны ашу
record = Ойын жазбасы
share-board = Сілтемемен бөлісу
record-copy = Көшіру
record-copied = Көшірілді.
record-save = Сақтау
record-saved = Сақталды.
record-file = Файл таңдау
record-open = Ашу
record-opening = Ашылуда…
record-notation = Нотация
record-format = { $format ->
    [ogn] OGN
    [toguz] Тоғыз нотациясы
   *[mancala] Манкала
}
record-paste = Жазбаны не позицияны қой
record-paste-note = Позиция үлгісі: { -position }. Бәсеке үшін үстіңгі жолға { "[Rules \"rivals\"]" } деп жаз, басқа ойындарда да солай. Овареге арналған OGN мен Тоғызқұмалақ нотациясы да оқылады.
record-where = { $sowing ->
    [0] { $line }-жол, «{ $text }» тұсы:
   *[other] { $line }-жол, { $sowing }-жүріс, «{ $text }» тұсы:
}
record-tooLarge = Бір ойын көп дегенде 1 МБ болады.
record-empty = Мұнда ойын жоқ.
record-newerVersion = Бұл жазбаға Манкаланың жаңарақ нұсқасы керек.
record-badTag = Тег — бір жолдағы атау мен мән, мысалы: { "[South \"Ada\"]" }.
record-tooManyTags = Жазбада көп дегенде 100 тег болады.
record-contradiction = Бұл бұрын басқа мәнмен берілген.
record-afterMoves = Тегтер мен позиция жүрістерден бұрын жазылады.
record-unknownRules = Ереже kalah, kalah-empty, rivals, oware, toguz, mangala, avalanche не congkak болуы керек, мысалы: { "[Rules \"kalah\"]" }.
record-position = { $fault ->
    [pits] Қатарлар тең болуы керек: 1–8 отау, Тоғызқұмалақта 9 отауға дейін.
    [seeds] Әр сан бүтін болады; барлығы көп дегенде 127 дән, Тоғызқұмалақта 162 құмалақ.
    [mover] Жүретін жақ — жүрісі бар s не n; ойын бітсе, «-» қойылады.
   *[form] Позиция екі қатардан, екі қазаннан және жүретін жақтан тұрады, мысалы: { -position }. Оны жеке жолға не Start тегіне жаз.
}
record-openComment = Түсініктеменің ирек жақшасы жабылмаған.
record-notAMove = Бұл отау да, кезек нөмірі де емес. Түсініктеме ирек жақшаға алынады.
record-turnNumber = Бұл кезек нөмірі болып оқылады, бірақ келесісі — { $expected }-кезек.
record-numberOrPit = Бұл кезек нөмірі де, отау да болуы мүмкін. Нүктені не түгел өзін алып таста.
record-noSuchPit = Әр жағында { $pits } отауы бар тақтада { $pit }-отау жоқ.
record-emptyPit = { $side ->
    [s] Оңтүстіктің { $pit }-отауы бос.
   *[n] Солтүстіктің { $pit }-отауы бос.
}
record-turnEnded = { $side ->
    [s] Оңтүстіктің кезегі { $pit }-отаумен бітті, бірақ тізбек жалғасып тұр.
   *[n] Солтүстіктің кезегі { $pit }-отаумен бітті, бірақ тізбек жалғасып тұр.
}
record-gameOver = Ойын аяқталып қойған.
record-tooManyGames = Файлда көп дегенде 20 000 ойын болады.
record-openVariation = Бұл нұсқаның жақшасы жабылмаған.
record-variationOrMoves = Бұл нұсқа да, жасалған жүрістер де болуы мүмкін. Ирек жақшаға ал не жай жақшаны алып таста.
record-scoreOrMoves = Бұл есеп те, тағы екі тізбек те болуы мүмкін. Ирек жақшаға ал не сызықшаны алып таста.
record-score = Жүрістер бойынша есеп — { $south }–{ $north }.
record-fileTooLarge = Файл көп дегенде 16 МБ болады.
record-tooManyMoves = Ойында көп дегенде 20 000, файлда 4 000 000 жүріс болады.
record-mustFeed = { $side ->
    [s] Оңтүстік Солтүстікке дән беруі керек, ал { $pit }-отау жетпейді.
   *[n] Солтүстік Оңтүстікке дән беруі керек, ал { $pit }-отау жетпейді.
}
record-wrongRow = { $side ->
    [s] Оңтүстік жүреді, оның отаулары бас әріппен жазылады: «A»–«F».
   *[n] Солтүстік жүреді, оның отаулары кіші әріппен жазылады: «a»–«f».
}
record-gain = { $seeds ->
    [0] Бұл жүріс ештеңе ұтып алмайды.
   *[other] Олжа саны қате. Бұл жүрістің олжасы — { $seeds }.
}
record-landing = Бақылау цифры қате. { $pit }-отаудың соңғы құмалағы { $landing }-отауға түседі.
record-toguzDigits = Тоғызқұмалақта не әр жүріс екі цифрмен (шыққан және түскен отауы), не әрқайсысы бір цифрмен жазылады.
record-store = Қазандағы сан қате. Бұл жүрістен кейін онда { $seeds } болады.
record-noTuzdyk = Бұл жүрісте тұздық алынбайды.
record-unmarkedTuzdyk = Бұл жүрісте тұздық алынады, бірақ «X» белгісі жоқ.
record-claim = Бір қатарда көп дегенде бір тұздық болады. Соңғы отау тұздық болмайды, екі тұздық аттас болмайды.
file-search = Ойыншы, жарыс, күн не нөмір бойынша іздеу
file-matches = { $count ->
    [0] Сәйкес ойын жоқ.
   *[other] { $count } ойын
}
file-moves = { $count } жүріс
file-result = { $outcome ->
    [tie] Тең
   *[other] { $name } жеңді
}
file-stores = Қазандар: { $s }–{ $n }
file-page = Бет: { $page }/{ $pages }
file-page-before = Алдыңғы бет
file-page-after = Келесі бет
