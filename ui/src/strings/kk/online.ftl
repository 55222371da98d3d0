online-welcome = Адамдармен ойна, көшбасшылар кестесінде жоғарыла, жаңа тақта мен інжуге Долла жина.
online-grant = Бастауға { $amount } Долла беріледі.
online-address = Сервер: { $address }
online-continue = Жалғастыру
online-retry = Қайталау
online-return = Ойынға оралу
online-accept = Келісу
online-decline = Бас тарту
online-withdraw = Кері алу
sign-up = Аккаунт ашу
sign-up-generated = Ойыншы атын саған өзіміз ойлап табамыз.
sign-in = Кіру
recover = Құпиясөзді ұмыттың ба?
recover-submit = Жаңа құпиясөз қою
field-age = Жасың нешеде?
age-title = Сен { $years } жастасың ба?
age-text = Жасыңды қазір тексер, кейін өзгертуге болмайды.
age-yes = Иә, жалғастыру
age-no = Өзгерту
age-given = Жасың: { $years }
field-name = Ойыншы аты
field-newName = Ойыншы аты
field-newName-note = Оны басқалар көреді, сондықтан шын атыңды жазба. Бос қалдырсаң, өзіміз ойлап табамыз.
field-password = Құпиясөз
field-newPassword = Жаңа құпиясөз
field-newPassword-note = Кемінде 8 таңба.
field-recoveryCode = Қалпына келтіру коды
field-friend = Досты атымен қосу
field-server = Сервер мекенжайы
field-server-note = Мысалы, { "play.example.org" }. { "ws://" } деп басталатын мекенжай шифрланбайды.
code-title = Мынаны жазып ал
code-about = Құпиясөзді ұмытсаң, тек осы қалпына келтіру кодымен кіре аласың. Ол қайта көрсетілмейді.
code-copy = Көшіру
code-copied = Көшірілді.
code-saved = Сақтап алдым
code-unsaved = Қалпына келтіру кодын қайта көрсету мүмкін емес. Соңғысын жазып алмасаң, жаңасын жаса: құпиясөзді ұмытсаң, тек сонымен кіре аласың.
clear-title = Шифрланбаған
clear-text = Құпиясөзің { $address } мекенжайына жеткенше, оны желідегі кез келген адам оқи алады. Тек сенімді желіде, басқа жерде қолданбайтын құпиясөзбен ғана жалғастыр.
clear-yes = Сонда да жіберу
lobby = Зал
dolla = { $amount } Долла
bonus-claim = Күндік сый +{ $amount }
bonus-claimed = { $amount } Долла алдың.
bonus-wait = Келесі сыйға { $hours } сағ
promotion = Жарнама
banner-playing = Онлайн ойының әлі жүріп жатыр.
banner-over = Онлайн ойының аяқталды.
banner-code = Жаңа қалпына келтіру коды керек болуы мүмкін.
banner-see = Көру
quick-match = Жылдам ойын
quick-match-about = Тақта таңда. Ойын рейтингті, бәссіз; уақыты — { time-control } әр жүріске.
quick-match-game = Ойын рейтингті, бәссіз; уақыты — { time-control } әр жүріске.
search-start = Қарсылас табу
search-title = { name-of-board } тақтасында қарсылас ізделуде
search-title-game = { name-of-variant } ойынына қарсылас ізделуде
search-range = { $range ->
    [0] Кез келген рейтинг
   *[other] Рейтингіңнен ±{ $range }
}
search-nobody = Қазір бұл тақтада басқа ешкім қарсылас іздеп жүрген жоқ. Күте тұр не компьютермен ойна.
search-nobody-game = Қазір бұл ойынға басқа ешкім қарсылас іздеп жүрген жоқ. Күте тұр не компьютермен ойна.
search-other = Ойыншыға қосылу: { name-of-board }
search-other-game = Ойыншыға қосылу: { name-of-variant }
search-boss = Босспен ойнау
search-pepper = Пеппермен ойнау
profile = Профиль
profile-of = Профиль: { $name }
name-of-tier = { $tier ->
    [pebble] Малтатас
    [shell] Бақалшақ
    [coral] Маржан
    [pearl] Інжу
   *[crown] Тәж
}
rank = { name-of-tier } { NUMBER($rating, useGrouping: 0) }
rank-provisional = { name-of-tier } { NUMBER($rating, useGrouping: 0) }?
promoted = { name-of-tier } дәрежесіне көтерілдің!
rank-provisional-about = «?» белгісі бірнеше ойыннан кейін кетеді.
player-level = { $level }-деңгей
experience = { $experience }/{ $nextLevelAt } XP
achievements = Жетістіктер
achievement-earned = Алынды
achievement = { $name ->
    [firstWin] Тұңғыш жеңіс
    [hatTrick] Хет-трик
    [explorer] Саяхатшы
    [bigCapture] Мол олжа
    [chain] Тізбек
    [upset] Тосын жеңіс
   *[veteran] Ардагер
}
achievement-about = { $name ->
    [firstWin] Бір ойында жең.
    [hatTrick] Қатарынан үш ойында жең.
    [explorer] Бәсекенің алты тақтасында да жең.
    [bigCapture] Бәсекеде бірден он інжу ұтып ал.
    [chain] Бәсекеде қатарынан үш қосымша жүріс ал.
    [upset] Рейтингі 200 ұпай жоғары ойыншыны жең.
   *[veteran] Елу ойынды аяқта.
}
leaderboard = Үздіктер
leaderboard-about = Көшбасшылар кестесі
leaderboard-empty = Әзірге ешкім ойын аяқтаған жоқ.
leaderboard-tiers = 1400-ден төмен — Малтатас, одан кейін Бақалшақ, 1600-ден — Маржан, 1800-ден — Інжу, 2000-нан — Тәж. Бір рейтингті ойынды соңына дейін ойнасаң, тізімге енесің.
friends = Достар
friends-about = { $asking ->
    [0] Желіде: { $present }
   *[other] { $asking } жаңа сұрау
}
friends-yours = Достарың
friends-none = Әзірге жоқ. Досыңнан ойыншы атын сұра.
friends-incoming = Сұраулар
friends-outgoing = Сұралған
friends-blocked = Бұғатталған
friend-add = Қосу
friend-added = Достық сұрауы жіберілді: { $name }.
friend-made = { $name } екеуің енді доссыңдар.
friend-already = { $name } онсыз да досың.
friend-asked = Сұрау жіберілді
friend-status = { $status ->
    [online] Желіде
    [playing] Ойында
   *[offline] Офлайн
}
addFriend = Дос қосу
removeFriend = Достан шығару
removeFriend-title = { $name } достардан шығарылсын ба?
removeFriend-text = Кейін қайта достық ұсына аласың.
block = Бұғаттау
block-title = { $name } бұғатталсын ба?
block-text = Оған хабарланбайды. Екеуің жұптаспайсыңдар, ол сені таба алмайды, сайысқа шақыра да, реакция жібере де алмайды.
unblock = Бұғатты ашу
blocked = Бұғатталғандар
blocked-about = Бұғаттан шығару
blocked-none = Ешкімді бұғаттамадың.
report = Шағым
report-title = Шағым: { $name }
report-about = Не болғанын сервер операторына айт.
report-reason = { $reason ->
    [name] Әдепсіз ат
    [cheating] Алдап ойнау
    [stalling] Уақытты әдейі созу
   *[harassment] Қудалау
}
report-sent = Шағымың жіберілді.
challenge = Сайысу
challenge-title = Қарсылас: { $name }
challenge-clock = Уақыт және әр жүріске үстеме
no-clock = Сағатсыз
challenge-rated = Рейтингті
challenge-rated-about = Рейтингсіз ойында бәс те, сыйақы да жоқ.
challenge-unranked = Бұл ойынды рейтингке де, Доллаға да ойнауға болмайды.
challenge-needs-clock = Сағатсыз ойынды рейтингке де, Доллаға да ойнауға болмайды.
challenge-stake = Бәс (сенде { $amount } Долла)
challenge-send = Жіберу
challenge-incoming = { $name } сені сайысқа шақырады.
challenge-outgoing = { $name } жауабын күтеміз…
challenge-accept = { $stake ->
    [0] Келісу
   *[other] { $stake } Долла тігу
}
time-control = { $clock ->
    [blitz] 2 мин + 2 с
    [standard] 5 мин + 3 с
   *[relaxed] 15 мин + 10 с
}
stake-option = { $stake ->
    [0] Жоқ
   *[other] { $stake }
}
stake-terms = { $stake ->
    [0] Рейтингті, бәссіз.
   *[other] Рейтингті. Әрқайсың { $stake } Долла тігесіңдер, жеңімпаз { $pot } Долла алады. Ойын тең бітсе не тоқтатылса, бәс екеуіңе де қайтады.
}
stake-terms-unrated = { $stake ->
    [0] Рейтингсіз, бәссіз.
   *[other] Рейтингсіз. Әрқайсың { $stake } Долла тігесіңдер, жеңімпаз { $pot } Долла алады. Ойын тең бітсе не тоқтатылса, бәс екеуіңе де қайтады.
}
stake-terms-no-clock = Рейтингсіз, бәссіз. Ойыннан шығып, бірнеше күннен кейін жалғастыра аласың.
challenge-may-not-count = Сол екі ойыншының өзара ойындары рейтингке есептелмей қалуы мүмкін. Ондайда ойын басталмай тұрып екеуіңе де ескертіледі.
unrated = Рейтингсіз
unrated-why = { $unrated ->
    [sameRival] Бұл ойын есептелмейді: соңғы кезде бірің екіншіңді жиі жеңдің.
    [newRival] Бұл ойын есептелмейді: біріңнің рейтингің жоғары, ал екіншің бұл ойында жаңасың.
   *[unknown] Бұл ойын екеуіңнің де рейтингіңе есептелмейді.
}
worth-no-early-win = Қарсылас ерте берілсе не уақыты ерте бітсе, жеңіс рейтингіңе есептелмейді.
worth-no-reward = Бүгін жеңіс үшін сервер Долла бермейді.
offers = Ұсыныстар
offers-none = Ашық ұсыныс жоқ.
news-declined = { $offer ->
    [rematch] { $name } реванштан бас тартты.
   *[challenge] { $name } сайыстан бас тартты.
}
news-withdrawn = { $offer ->
    [rematch] { $name } реванш ұсынысын кері алды.
   *[challenge] { $name } сайыс ұсынысын кері алды.
}
news-lapsed = { $offer ->
    [rematch] Реванш ұсынысының мерзімі өтті ({ $name }).
   *[challenge] Сайыс ұсынысының мерзімі өтті ({ $name }).
}
news-gone = { $offer ->
    [rematch] { $name } кетіп қалды, реванш болмайды.
   *[challenge] { $name } енді бос емес, сайыс болмайды.
}
news-unknown = { $offer ->
    [rematch] Реванш ұсынысы жабылды ({ $name }).
   *[challenge] Сайыс ұсынысы жабылды ({ $name }).
}
news-searchLost = Қарсылас іздеу үзіліп қалды. «Жылдам ойын» бөлімінде қайта баста.
news-accountDeleted = Аккаунтың жойылды.
rival-deleted = Жойылған ойыншы
presence = { $presence ->
    [away] Байланыс жоқ
   *[left] Кетіп қалды
}
first-move-in = Бастауға { $seconds } с
pot = Қор: { $pot }
online-score = { $wins } жеңіс, { $losses } жеңіліс
clock-of = { $side ->
    [s] Сенің уақытың
   *[n] Қарсылас уақыты
}
clock-low = Уақытың таусылып барады.
status-reconnecting = Қайта қосылуда… Жүрістерің сақтаулы. Сағат жүріп тұруы мүмкін.
status-outage = Серверде ақау бар, сағаттар тоқтатылды.
status-unrated = Бұл ойын рейтингсіз: есепке алынбайды.
status-away = { $name } байланыстан үзілді, оралуы мүмкін.
abort = Тоқтату
resign = Берілу
resign-title = Бұл ойында берілесің бе?
resign-text = { $stake ->
    [0] Бұл жеңіліс болып саналады.
   *[other] Бұл жеңіліс болып саналады, тіккен { $stake } Долладан айырыласың.
}
react = Реакция
reaction = { $reaction ->
    [hello] Сәлем!
    [niceMove] Әдемі жүріс!
    [wow] Пах!
    [oops] Қап!
    [thanks] Рақмет!
   *[goodGame] Жақсы ойын!
}
online-verdict = { $outcome ->
    [win] Сен жеңдің!
    [loss] { $name } жеңді
   *[other] Тоқтатылды
}
online-aborted = Ойын тоқтатылды. Ұтыс та, шығын да жоқ.
online-resigned = { $who ->
    [you] Сен берілдің.
   *[name] { $name } берілді.
}
online-timeout = { $who ->
    [you] Уақытың бітті.
   *[name] { $name } уақытын тауысты.
}
reward = { $kind ->
    [rating] { $change } рейтинг
    [dolla] { $change } Долла
   *[experience] { $change } XP
}
online-series = { $leader ->
    [you] Сен алдасың: { $high }:{ $low }.
    [name] { $name } алда: { $high }:{ $low }.
   *[nobody] Есеп тең: { $high }:{ $low }.
}
rematch-accept = Реваншқа келісу
rematch-wanted = { $name } реванш ұсынады.
rematch-taken-back = Ойыннан шыққаныңда реванш ұсынысың кері алынды.
rematch-unrated = Реванш рейтингсіз болады.
rematch-waiting = { $name } реваншқа келіскенше күтеміз…
shop = Дүкен
shop-about = Тақта, інжу, сурет
shop-looks = Тек сән үшін: ойын өзгермейді
shop-earning = Күніне { $daily }, әр жеңіске { $win } Долла аласың. Долла ешқашан сатылмайды.
look-slot = { $slot ->
    [board] Тақталар
    [pearls] Інжулер
   *[portrait] Суреттер
}
look-about = { $slot ->
    [board] Классика мен Бәсекедегі тақтаң, офлайнда да.
    [pearls] Классика мен Бәсекеде тарататының, офлайнда да.
   *[portrait] Онлайнда басқа ойыншылар көретін суретің.
}
name-of-look = { $look ->
    [walnut] Жаңғақ
    [marble] Мәрмәр
    [jade] Нефрит
    [midnight] Түн ортасы
    [amber] Кәріптас
    [obsidian] Обсидиан
    [rose] Қызғылт кварц
    [glass] Шыны
    [fox] Түлкі
    [owl] Үкі
    [turtle] Тасбақа
    [crane] Тырна
   *[standard] Әдеттегі
}
look-worn = Таңдаулы
look-wear = Таңдау
buy = { $price } Доллаға алу
buy-terms = Бір рет төлейсің, аккаунтың барда сенде қалады. Қайтаруға да, айырбастауға да болмайды, ойында артықшылық бермейді.
buy-leaves = Сенде { $amount } қалады.
buy-short = Тағы { $amount } керек.
buy-owned = «{ name-of-look }» — сенікі.
buy-done = «{ name-of-look }» енді сенікі әрі қолданыста.
