friend-about = Сілтеме жібер не код көрсет. Досыңа аккаунт керек емес.
friend-change-game = Ойынды не ережені өзгерту
friend-choose-game = Ойынды таңда
friend-invite-one = Дос шақыру
friend-field = Код не сілтеме бар ма?
friend-other-ways = Серверсіз
friend-games-waiting = Сені күтіп тұр
friend-games = Ойындарың
friend-pair = { $south } және { $north }
friend-wins = { $near }:{ $far }
friend-standing = { $standing ->
    [yourTurn] Сен жүресің
    [asked] Өтініші бар
    [ended] Нәтижені көр
    [theirTurn] Ол жүреді
    [noFriendYet] Әлі қосылмады
    [over] Аяқталды
    [watching] Тамашалау
   *[closed] Жабық
}
friend-failed = { $attempt ->
    [invite] Шақыру жасалмады
   *[join] Қосыла алмадың
}
friend-server = Сервер: { $host }
friend-choose-server = Сервер таңдау
friend-retry = Қайталау
friend-needs-link = Жалғыз кодқа сервер керек, ал ол таңдалмаған. Оның орнына толық сілтемені қой.
friend-problem-noServer = Сервер таңдалмаған. Біреуін таңда не серверсіз ойна.
friend-problem-unreachable = Серверге қосылу мүмкін емес. Сен не сервер желіден тыс болуы мүмкін.
friend-problem-untrusted = Сервер сертификаты сенімсіз, сондықтан ештеңе жіберілмеді.
friend-problem-insecure = Ол серверде шифрлау жоқ, сондықтан браузер оған бұл беттен қосылмайды. Сервердің өз мекенжайын аш не қолданбаны пайдалан.
friend-problem-dropped = Байланыс үзілді.
friend-problem-garbled = Сервер жауабы оқылмады. Манкаланы жаңартып көр.
friend-problem-serverTooOld = Бұл сервер шақыру үшін тым ескі. Операторынан жаңартуды сұра.
friend-problem-appTooOld = Бұл серверде ойнау үшін Манкаланы жаңарт.
friend-problem-busy = Сервер бос емес. Сәлден соң қайталап көр.
friend-problem-tooFast = Әрекет тым көп болды. Сәл күтіп, қайталап көр.
friend-problem-wrongCode = Код қате: ондай ойын жоқ. Досыңнан нақтыла.
friend-problem-full = Бұл ойында орын жоқ: екі ойыншы орны да, көрермен орындары да толған.
friend-problem-lapsed = Ұзақ уақыт ешкім жүрмегендіктен, ойынның мерзімі өтті. Жаңа шақыру керек.
friend-problem-withdrawn = Бұл шақыру кері алынған. Ойнау үшін жаңасы керек.
friend-problem-lacksGame = Бұл ойынға осында не серверде Манкаланың жаңарақ нұсқасы керек.
friend-problem-tooMany = Ойындарыңның саны сервер шегіне жетті. Әуелі бірінен шық.
friend-problem-notStored = Құрылғы орныңның кілтін сақтай алмады. Жады толған болар.
friend-problem-refused = Сервер мұны қабылдамады.
friend-invitation = { $role ->
    [host] Екі дос шақыру
   *[other] Дос шақыру
}
friend-invitation-about = { $role ->
    [host] Бірінші сканерлеген не ашқан екі адам орындарға отырады.
   *[other] Бірінші сканерлеген не ашқан адам екінші орынға отырады.
}
friend-code = Сканерлет не кодты айт
friend-share = Менімен Манкала ойна!
friend-app-only = Бұл серверде браузер нұсқасы жоқ, сондықтан досыңа Манкала қолданбасы керек. Ол сілтемені «Доспен ойнау» бөліміне қояды.
see-board = Тақтаны көру
friend-begin = Бірінші жүру
friend-inviting = Шақыру жасалуда…
friend-joining = Ойынға қосылуда…
friend-waiting = { $role ->
    [host] Екі досыңды күтеміз…
   *[other] Досыңды күтеміз…
}
friend-first-seated = { $name } орнына отырды. Тағы біреуін күтеміз…
friend-free-seat = Бос орын
friend-seats-taken = Тамашалау: екі орын да бос емес
friend-presence = { $presence ->
    [left] Кетіп қалды
   *[other] Жоқ
}
friend-invite = Шақыру
friend-take-back = Қайтару
friend-withdraw = Кері алу
friend-allow = Рұқсат
friend-accept = Келісу
friend-decline = Бас тарту
friend-move-first = Сенің кезегің. Досың келмей тұрып жүре аласың.
friend-joined = Досың { $name } деген атпен ойнайды, бірінші сол жүреді.
friend-latecomer = Екі орын да бос емес, сен тамашалайсың.
friend-away = { $name } қазір жоқ, кейін жүре алады.
friend-connecting = Қосылуда…
friend-reconnecting = { $role ->
    [player] Қайта қосылуда… Жүрістерің сақтаулы.
   *[other] Қайта қосылуда…
}
friend-take-back-asked = { $side ->
    [s] Жүрісіңді қайтаруды сұрадың. { $name } жауабын күтеміз.
   *[n] { $name } жүрісін қайтаруды сұрайды.
}
friend-rematch-asked = { $side ->
    [s] { $name } реваншқа келіскенше күтеміз…
   *[n] { $name } реванш ұсынады.
}
friend-declined = { $declined ->
    [takeBack] { $name } келіспеді, жүрісің күшінде қалады.
   *[rematch] { $name } реванштан бас тартты.
}
friend-resigned = { $who ->
    [you] Сен берілдің.
   *[name] { $name } берілді.
}
friend-left = { $name } кетіп қалды, реванш болмайды.
friend-called-off = Тоқтатылды
friend-given-up = Ойын алғашқы жүріске дейін тоқтатылды.
friend-closed = Ойын жабылды
friend-leads = { $who ->
    [you] Сен алдасың: { $high }:{ $low }.
   *[name] { $name } алда: { $high }:{ $low }.
}
friend-level = Есеп тең: { $high }:{ $high }.
friend-ties = { $ties } ойын тең аяқталды.
friend-challenge = Сағатпен не рейтингке ойнау
friend-details = Осы ойын
friend-you-are = { $name } (сен)
friend-game-number = { $game }-ойын
friend-terms = Сағат та, рейтинг те жоқ.
friend-lapses = Ешкім жүрмесе, мерзімі бітетін күн: { $day }.
friend-let-watch = Көрермен шақыру
friend-share-watch = Мына Манкала ойынын тамашала!
friend-resign = Берілу
friend-resign-title = Бұл ойында берілесің бе?
friend-resign-text = Бұл досыңның жеңісі болып саналады. Реванш ойнауға болады.
friend-call-off-text = Ешкім жүрмеді, сондықтан жеңімпаз жоқ. Реванш ойнауға болады.
friend-remove = Өшіру
friend-stop-watching = Көруді тоқтату
friend-leave = { $cost ->
    [invitation] Кері алу
   *[other] Шығу
}
friend-leave-title = { $cost ->
    [invitation] Шақыруды кері аласың ба?
   *[other] Біржола шығасың ба?
}
friend-leave-text = { $cost ->
    [invitation] Оның сілтемесі мен коды жарамсыз болады.
    [game] Бұл ойында беріліп, орныңды босатасың. Кейін жалғастырғың келсе, қолданбаны жаба сал: ойын күтіп тұрады.
   *[series] Орның мен жалпы есептен айырыласың. Аяқталған ойындар тарихыңда қалады.
}
