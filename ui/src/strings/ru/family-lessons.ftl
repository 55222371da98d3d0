tutorial-fell = { $pit ->
    [0] { $variant ->
        [mangala] Конец — в вашей хазине.
        [congkak] Конец — в вашем румахе.
       *[other] Конец — в вашем амбаре.
    }
   *[other] { $side ->
        [s] Конец — в вашей лунке { $pit }.
       *[n] Конец — в лунке { $pit } у Пеппер.
    }
}
tutorial-game-invitation = Это и есть { name-of-variant }. Сыграете с Пеппер?
tutorial-game-play = Играть
tutorial-game-resume = Вернуться к партии

tutorial-owareSow-title = Без амбара
tutorial-owareSow-task = Сейте в ряд Пеппер.
tutorial-owareSow = В амбары не сеют: там только добыча. Выберите золотую лунку, которая достаёт до ряда Пеппер.
tutorial-passed-owareSow = В амбар ничего не упало, и призовых ходов нет.
tutorial-missed-owareSow = { tutorial-fell } Начните ближе к её ряду.
tutorial-owareCapture-title = Захват
tutorial-owareCapture-task = Сделайте у неё 2 или 3.
tutorial-owareCapture = Если с последним зерном в лунке Пеппер стало 2 или 3, они ваши. Откуда надо сеять?
tutorial-passed-owareCapture = Очки в Овари дают лишь захваты.
tutorial-missed-owareCapture = { tutorial-fell } Цельтесь туда, где у неё 1.
tutorial-owareChain-title = Цепочка
tutorial-owareChain-task = Возьмите несколько лунок.
tutorial-owareChain = Захват идёт назад по её лункам, пока в них 2 или 3. Найдите ход, который берёт три лунки.
tutorial-passed-owareChain = Лунка, где 5, прервала цепочку.
tutorial-missed-owareChain = Цельтесь в дальнюю из её малых лунок.
tutorial-owareFeed-title = Кормление
tutorial-owareFeed-task = Дайте Пеппер ход.
tutorial-owareFeed = Ряд Пеппер пуст, её надо накормить. Ходить можно только из лунки, что достаёт до её ряда.
tutorial-passed-owareFeed = Если кормить нечем, игре конец, а ваш ряд — ваш.
tutorial-missed-owareFeed = { tutorial-comfort }
tutorial-owareSlam-title = Шлем
tutorial-owareSlam-task = Наберите { $target } за ход.
tutorial-owareSlam = Нужно { $target }, у вас { $store }. Но большой шлем — захват всего её ряда — не берёт ничего. Оставьте ей немного.
tutorial-passed-owareSlam = Вы оставили ей ход, набрали { $target } и победили!
tutorial-missed-owareSlam = Захватите одну её лунку, а другую оставьте.

tutorial-toguzSow-title = Один дома
tutorial-toguzSow-task = Выберите золотую лунку.
tutorial-toguzSow = Выберите золотую лунку — отау. Первый кумалак останется в ней, остальные лягут по одному.
tutorial-passed-toguzSow = Один остался. Лунка пустеет, только если он в ней один.
tutorial-missed-toguzSow = { tutorial-comfort }
tutorial-toguzEven-title = Чёт
tutorial-toguzEven-task = Возьмите нечётную лунку.
tutorial-toguzEven = Последний кумалак сделал лунку Пеппер чётной — всё в ней ваше. Как попасть в её нечётную?
tutorial-passed-toguzEven = Ваш амбар здесь — казан.
tutorial-missed-toguzEven = { tutorial-fell } Цельтесь туда, где у неё 11.
tutorial-toguzTuzdyk-title = Туздык
tutorial-toguzTuzdyk-task = Сделайте ровно 3.
tutorial-toguzTuzdyk = Сделайте ровно 3 в лунке Пеппер, и она ваша навсегда: это туздык. Лунка 9 им быть не может.
tutorial-passed-toguzTuzdyk = Он у вас один на партию.
tutorial-missed-toguzTuzdyk = { tutorial-fell } Цель — её лунка 3, где лежат 2.
tutorial-toguzCollect-title = Сбор
tutorial-toguzCollect-task = Сейте через свой туздык.
tutorial-toguzCollect = Каждый кумалак из вашего туздыка (он помечен X) идёт вам в казан. Какая лунка туда достаёт?
tutorial-passed-toguzCollect = Посевы Пеппер платят вам так же.
tutorial-missed-toguzCollect = { tutorial-fell } До X не хватило.
tutorial-toguzAtsyrau-title = Атсырау
tutorial-toguzAtsyrau-task = Заберите у неё всё.
tutorial-toguzAtsyrau = Нужно { $target }. Если Пеппер нечем ходить, это атсырау: ваш ряд идёт вам в казан. Возьмите её последнюю лунку.
tutorial-passed-toguzAtsyrau = Атсырау! Победа, у вас { $store }.
tutorial-missed-toguzAtsyrau = { tutorial-fell } У неё ещё есть ход.

tutorial-mangalaSow-title = Один дома
tutorial-mangalaSow-task = Выберите золотую лунку.
tutorial-mangalaSow = Выберите золотую лунку. Один камень останется, другие лягут по одному — и в ваш амбар, хазине.
tutorial-passed-mangalaSow = Один остался. Лунка пустеет, только если он в ней один.
tutorial-missed-mangalaSow = { tutorial-comfort }
tutorial-mangalaFreeTurn-title = Ещё ход
tutorial-mangalaFreeTurn-task = Закончите в хазине.
tutorial-mangalaFreeTurn = Последний камень в вашей хазине — ходите снова. Считая, помните: один остаётся в лунке.
tutorial-passed-mangalaFreeTurn = В партии вы бы ходили снова.
tutorial-missed-mangalaFreeTurn = { tutorial-fell } Один ведь остаётся.
tutorial-mangalaEven-title = Чёт
tutorial-mangalaEven-task = Возьмите нечётную лунку.
tutorial-mangalaEven = Последний камень сделал лунку Пеппер чётной — всё в ней ваше. Как попасть в её нечётную?
tutorial-passed-mangalaEven = Нечет всегда под угрозой.
tutorial-missed-mangalaEven = { tutorial-fell } Цельтесь туда, где у неё 5.
tutorial-mangalaEmpty-title = В пустую
tutorial-mangalaEmpty-task = Попадите в пустую лунку.
tutorial-mangalaEmpty = Последний камень в вашей пустой лунке берёт всё напротив. Откуда туда попасть?
tutorial-passed-mangalaEmpty = Будь напротив пусто, он бы остался.
tutorial-missed-mangalaEmpty = { tutorial-fell } Цельтесь в свою пустую.
tutorial-mangalaWin-title = Пустой ряд
tutorial-mangalaWin-task = Очистите свой ряд.
tutorial-mangalaWin = Вы отстаёте, но кто очистит свой ряд, заберёт весь чужой. Посейте последний камень.
tutorial-passed-mangalaWin = Её ряд стал вашим. Победа, у вас { $store }!
tutorial-missed-mangalaWin = { tutorial-comfort }

tutorial-avalancheRelay-title = Пересев
tutorial-avalancheRelay-task = Попадите в лунку с шариками.
tutorial-avalancheRelay = Последний шарик упал к другим — берёте все и сеете дальше. Какая золотая лунка даст пересев?
tutorial-passed-avalancheRelay = Посев шёл до пустой лунки.
tutorial-missed-avalancheRelay = { tutorial-fell } Там было пусто.
tutorial-avalancheStop-title = Без взятий
tutorial-avalancheStop-task = Попадите в пустую лунку.
tutorial-avalancheStop = На пустой лунке ход кончается, а захватов нет. Проверьте: попадите в свою пустую лунку.
tutorial-passed-avalancheStop = Шарики напротив остались у неё. Очки — лишь в амбаре.
tutorial-missed-avalancheStop = { tutorial-fell } Цельтесь в свою лунку 3.
tutorial-avalancheStore-title = Ещё ход
tutorial-avalancheStore-task = Закончите в амбаре.
tutorial-avalancheStore = Закончите в своём амбаре — и ходите снова. Напрямую туда не попасть: найдите пересев.
tutorial-passed-avalancheStore = Серии таких ходов ведут к победе.
tutorial-missed-avalancheStore = { tutorial-fell } Начните пересев.
tutorial-avalancheWin-title = Победа
tutorial-avalancheWin-task = Очистите свой ряд.
tutorial-avalancheWin = Пустой ряд — конец игры, и Пеппер заберёт свой. Вы впереди: очистите свой ряд одним ходом.
tutorial-passed-avalancheWin = Ваш ряд пуст. Победа, у вас { $store }!
tutorial-missed-avalancheWin = У вас остался шарик. Начните пересев.

tutorial-congkakRelay-title = Пересев
tutorial-congkakRelay-task = Попадите в лунку с ракушками.
tutorial-congkakRelay = Последняя ракушка упала к другим — берёте все и сеете дальше. Какая золотая лунка даст пересев?
tutorial-passed-congkakRelay = Посев шёл до пустой лунки.
tutorial-missed-congkakRelay = { tutorial-fell } Там было пусто.
tutorial-congkakStore-title = Румах
tutorial-congkakStore-task = Закончите в румахе.
tutorial-congkakStore = Закончите в своём амбаре, румахе, — и ходите снова. Напрямую туда не попасть: найдите пересев.
tutorial-passed-congkakStore = Серии таких ходов ведут к победе.
tutorial-missed-congkakStore = { tutorial-fell } Начните пересев.
tutorial-congkakCapture-title = Тембак
tutorial-congkakCapture-task = Захватите её 9 ракушек.
tutorial-congkakCapture = Последняя ракушка в вашей пустой лунке берёт всё напротив. Какой пересев кончится напротив её девятки?
tutorial-passed-congkakCapture = Такой выстрел зовут тембак.
tutorial-missed-congkakCapture = { tutorial-fell } Цельтесь в свою лунку 5.
tutorial-congkakSkip-title = Пропуск
tutorial-congkakSkip-task = Заберите у неё всё.
tutorial-congkakSkip = Без ракушек Пеппер пропускает ход, а вы играете до пустой доски. Захватите её последнюю лунку.
tutorial-passed-congkakSkip = У вас { $store }, вас не догнать!
tutorial-missed-congkakSkip = У неё ещё есть ракушки. Цельтесь в свою лунку 6.
