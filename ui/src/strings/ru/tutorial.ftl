tutorial-step = Шаг { $number } из { $lessons }
tutorial-leave = Выйти
tutorial-next = Дальше
tutorial-retry = Ещё раз
tutorial-sow-title = Посев
tutorial-sow-task = Выберите золотую лунку.
tutorial-sow = Выберите золотую лунку. Жемчужины лягут по одной, по стрелкам. Ваш амбар — ваши очки.
tutorial-freeTurn-title = Ещё ход
tutorial-freeTurn-task = Закончите в амбаре.
tutorial-freeTurn = Последняя жемчужина в вашем амбаре — ходите снова. В какой лунке их ровно столько?
tutorial-capture-title = Захват
tutorial-capture-task = Попадите в пустую лунку.
tutorial-capture = Последняя жемчужина в вашей пустой лунке берёт всё напротив. Откуда туда попасть?
tutorial-win-title = Победа
tutorial-win-task = Наберите { $target } за ход.
tutorial-win = Кто первым соберёт { $target }, тот победил. У вас { $store }. Найдите единственный победный ход.
tutorial-classicSow-title = { tutorial-sow-title }
tutorial-classicSow-task = { tutorial-sow-task }
tutorial-classicSow = Выберите золотую лунку. Зёрна лягут по одному, по стрелкам. Большой золотой амбар — ваши очки.
tutorial-classicFreeTurn-title = { tutorial-freeTurn-title }
tutorial-classicFreeTurn-task = { tutorial-freeTurn-task }
tutorial-classicFreeTurn = Последнее зерно в вашем амбаре — ходите снова. В какой лунке зёрен ровно столько?
tutorial-classicCapture-title = { tutorial-capture-title }
tutorial-classicCapture-task = { tutorial-capture-task }
tutorial-classicCapture = Последнее зерно в вашей пустой лунке берёт все зёрна напротив. Откуда туда попасть?
tutorial-classicEnd-title = Конец
tutorial-classicEnd-task = Посейте последнее зерно.
tutorial-classicEnd = Опустел один ряд — игре конец. Посейте последнее зерно и смотрите, куда уйдут зёрна Пеппер.
tutorial-classicWin-title = { tutorial-win-title }
tutorial-classicWin-task = Очистите ряд Пеппер.
tutorial-classicWin = Вы отстаёте, но зёрна в вашем ряду будут вашими. Захватите два последних у Пеппер — и игре конец.
tutorial-answer = Выберите лунку { $pit } и считайте, сколько { counter-plural } упало.
tutorial-passed-sow = Это и есть посев! В свой амбар сеют, а в амбар Пеппер — нет.
tutorial-passed-freeTurn = В партии вы бы сейчас ходили снова.
tutorial-passed-capture = Последняя жемчужина ушла в ваш амбар со всеми, что были напротив.
tutorial-passed-win = Вы собрали { $target } и победили!
tutorial-missed-sow = { tutorial-comfort }
tutorial-missed-freeTurn = Последняя жемчужина упала в { $side ->
    [s] вашу лунку { $pit }
   *[n] лунку { $pit } у Пеппер
}, а не в ваш амбар.
tutorial-missed-capture = Последняя жемчужина упала в { $side ->
    [s] вашу лунку { $pit }
   *[n] лунку { $pit } у Пеппер
}, а не в вашу пустую.
tutorial-missed-win = У вас { $store }, а нужно { $target }. Поищите захват.
tutorial-passed-classicSow = { tutorial-passed-sow }
tutorial-passed-classicFreeTurn = { tutorial-passed-freeTurn }
tutorial-passed-classicCapture = Последнее зерно ушло в ваш амбар со всеми, что были напротив.
tutorial-passed-classicEnd = Пеппер забрала зёрна из своего ряда. В вашем амбаре больше — вы победили!
tutorial-passed-classicWin = Её ряд пуст, вы забрали весь свой и победили!
tutorial-missed-classicSow = { tutorial-comfort }
tutorial-missed-classicFreeTurn = Последнее зерно упало в { $side ->
    [s] вашу лунку { $pit }
   *[n] лунку { $pit } у Пеппер
}, а не в ваш амбар.
tutorial-missed-classicCapture = Последнее зерно упало в { $side ->
    [s] вашу лунку { $pit }
   *[n] лунку { $pit } у Пеппер
}, а не в вашу пустую.
tutorial-missed-classicEnd = { tutorial-comfort }
tutorial-missed-classicWin = У Пеппер ещё есть зёрна. Попадите в свою пустую лунку напротив них.
tutorial-praise = В самый раз!
tutorial-comfort = Не совсем. Попробуйте ещё!
tutorial-done = Отлично!
tutorial-invitation = Вас ждут двенадцать боссов. Сразитесь с первым?
tutorial-boss = К первому боссу
