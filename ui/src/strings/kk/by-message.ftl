by-message = Хат арқылы
by-message-note = Әр жүріс — чаттағы сілтеме.
by-message-about = Жүрісіңді жасап, сілтемені кез келген чатпен жібер. Досың оны ашып, дәл солай жауап береді.
by-message-start = Бастау
by-message-games = Ойындарың
by-message-awaits-move = Сен жүресің
by-message-awaits-sending = Жіберуге дайын
by-message-awaits-reply = Жауап күтілуде
by-message-forget = Ойынды өшіресің бе?
by-message-forget-about = Досыңа хабарланбайды. Оның соңғы сілтемесін ашсаң, ойын қайта келеді.
by-message-forget-yes = Өшіру
by-message-friend = Дос
by-message-send-now = Енді жүрісіңді жібер.
by-message-send-start = Досың бірінші жүреді. Оған сілтемені жібер.
by-message-waiting = Досыңның сілтемесі келгенде, оны аш.
by-message-ownLink = Бұл досыңның емес, өзіңнің сілтемең.
by-message-oldLink = Ол ескі сілтеме. Ойынның қазіргі күйі мынау.
by-message-otherMoves = Сілтемедегі жүрістер сенің ойыныңнан өзгеше. Екеуі де сақталды.
by-message-send = Жіберу
by-message-send-ending = Нәтижені жіберу
by-message-again = Қайталау
by-message-done = Жібердім
by-message-send-about = { $stage ->
    [start] Бұл ойынды досың бастайды. Оған сілтемені жібер.
    [ending] Досың ойынның соңын әлі көрген жоқ. Оған сілтемені жібер.
   *[turn] Сілтемеде бүкіл ойын бар. Жіберген соң жүрісің өзгермейді.
}
by-message-text = { $stage ->
    [start] Тағы Манкала ойнайық па? Сен баста.
    [ending] Манкала ойынымыз қалай біткенін қара.
   *[turn] Манкалада сенің кезегің.
}
by-message-needs-app = Досыңа Манкала қолданбасы керек: ол мұны «Доспен ойнау» бөліміне қояды.
by-message-too-long = Бұл ойынның жүрістері сілтемеге сыймайды.
by-message-reply = Жауапты ашу
by-message-reply-link = Досыңның сілтемесі
by-message-reply-about = Досыңның сілтемесін басқанда ол осында ашылмаса, хатты көшіріп, төменге қой.
share-this-board = Тақтаны бөлісу
share-this-board-note = Осы ойынға не позицияға сілтеме.
share-board-about = Сілтемеде жүрістер бар, аттар жоқ. Оны ашқан адам жүрістерді қарай алады, зерттейді не әрі қарай ойнайды.
share-game = Бүкіл ойын
share-game-text = Мына Манкала ойынын қарашы.
share-position = Осы позиция
share-position-text = Мұнда қалай жүрер едің?
