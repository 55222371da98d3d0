bosses = Босстар
boss-rank = Босс: { $rank }/{ $of }
boss-caption = { $rank }-босс · { name-of-board }
boss-stars = { $count }/{ $of } жұлдыз
boss-locked = Жабық
boss-barred = Әуелі мынаны жең: { name-of-boss }.
boss-meet = Таныс: { name-of-boss }
boss-play = Ойнау
boss-continue = Жалғастыру
boss-next = Келесі босс
boss-tied = Тең ойын ештеңе шешпейді. Тағы!
boss-beaten = { name-of-boss } сенен жеңілді!
boss-new-star = { $count ->
    [1] Жаңа жұлдыз!
   *[other] { $count } жаңа жұлдыз!
}
boss-champion = Бәрін жеңдің!
boss-board = { name-of-board }, меже — { $target }. Сен бастайсың.
boss-conditions = Жұлдыздар
boss-condition-win = Жеңіп шық
boss-condition-unaided = Жүріс қайтармай, кеңессіз жең
boss-condition-feat = { $kind ->
    [capture] Оған қоса, бірден кемі { $count } інжу ұтып ал
    [chain] Оған қоса, қатарынан { $count } қосымша жүріс ал
    [lead] Оған қоса, соңында кемі { $count } інжуге оз
   *[shield] Оған қоса, бірден { $count } інжуден артық алдырма
}
boss-earned = Алынды:
style-heaver = Балуан
style-heaver-about = Ең толы отаудан жүргенді ұнатады. Қайда түсетінін қарап, тұзақ құрып қой.
style-hoarder = Сараң
style-hoarder-about = Інжуін қимайды. Үйіп жинағанмен жарыста озбайды, ал қарсыдағы бос отау үйіндіні ұтып алады.
style-chainer = Тізбекші
style-chainer-about = Басқаға қарамай, қосымша жүріске ұмтылады. Бір артық інжу тізбекті бұзады.
style-raider = Барымташы
style-raider-about = Олжа көрсе, шыдамайды. Азын жем қылып тастап, көбін өзің ал.
style-guard = Сақшы
style-guard-about = Болмашы қауіптен де қашады. Қауіп төндіре берсең, жүрісін сен таңдайсың.
boss-pip-title = Балапан Шипи
boss-pip-says = { $mood ->
    [pleased] Алақай, маған да тиді!
    [surprised] Шиқ! Қайда кетті?
    [won] Жеңдім бе? Жеңдім!
    [lost] Қандай ақылдысың!
   *[idle] Үлкен үйме! Менікі! Шиқ!
}
boss-hazel-title = Тиін Жаңғақ
boss-hazel-says = { $mood ->
    [pleased] Қоймам толып қалды!
    [surprised] Қайран қорым-ай!
    [won] Тама-тама көл болар.
    [lost] Тым көп жинаппын, ә?
   *[idle] Бұларды қысқа сақтаймын.
}
boss-lily-title = Бақа Тұңғиық
boss-lily-says = { $mood ->
    [pleased] Қылқ. Дәмді екен.
    [surprised] Бақ-бақ! Мәссаған!
    [won] Бір секіріп оздым!
    [lost] Байқамай секіріп кетіппін.
   *[idle] Секір, секір, тағы секір!
}
boss-bandit-title = Жанат Қарақшы
boss-bandit-says = { $mood ->
    [pleased] Кім тапса, соныкі!
    [surprised] Әй! Бұл менің айлам!
    [won] Із қалдырмай кеттім.
    [lost] Қолға түстім-ау.
   *[idle] Әдемі інжу. Күзеті де жоқ.
}
boss-bramble-title = Кірпі Тікен
boss-bramble-says = { $mood ->
    [pleased] Ой! Сенікі ме еді?
    [surprised] Ойбай! Инелер, алға!
    [won] Аман-есенмін.
    [lost] Енді бүрісіп жатайын.
   *[idle] Тым жақындамашы.
}
boss-tusk-title = Морж Азулы
boss-tusk-says = { $mood ->
    [pleased] Ау толы олжа!
    [surprised] Дауыл соққыр!
    [won] Кеме толы, жел оңнан!
    [lost] Қайран мұртым, баттым!
   *[idle] Әуп! Көп болса, тіпті жақсы.
}
boss-bruno-title = Аю Қоңыр
boss-bruno-says = { $mood ->
    [pleased] Балдай тәтті.
    [surprised] Отауыма кім кірген?
    [won] Енді ұзақ ұйықтаймын.
    [lost] Мені кеш ояттың.
   *[idle] Асықпаймын. Барымды бермеймін.
}
boss-juniper-title = Қоян Арша
boss-juniper-says = { $mood ->
    [pleased] Көзді ашып-жұмғанша!
    [surprised] Тоқта, тоқта, тоқта!
    [won] Тым баяусың!
    [lost] Тағы тасбақаның айласы ма!
   *[idle] Менің кезегім! Ой, тағы мен.
}
boss-moss-title = Тасбақа Мүк
boss-moss-says = { $mood ->
    [pleased] Сабыр түбі — сары алтын.
    [surprised] Е-е. Мұны көрмеппін.
    [won] Асықпаған озады, қарағым.
    [lost] Қартайғанда сабақ алдым!
   *[idle] Жүз жыл бойы тоналған емеспін.
}
boss-vesper-title = Түлкі Ымырт
boss-vesper-says = { $mood ->
    [pleased] Қандай аңғалсың.
    [surprised] Ой, қу екенсің.
    [won] Ғажап кеш болды.
    [lost] Түлкіні алдадың. Қызық!
   *[idle] Маған бірдеңе қалдыршы.
}
boss-inky-title = Сегізаяқ Сия
boss-inky-says = { $mood ->
    [pleased] Бір аяғым бос еді.
    [surprised] Сиямды төге жаздадым!
    [won] Сегізі де жарады!
    [lost] Аяғымды шатастырдың.
   *[idle] Сегіз аяқ, сегіз жүріс. Кеттік!
}
boss-ember-title = Айдаһар Жалын
boss-ember-says = { $mood ->
    [pleased] Қазынама қосылды.
    [surprised] Батылың барды ма?
    [won] Есейгенде кел.
    [lost] Тәж сенікі, жеңімпаз.
   *[idle] Түбінде бар інжу менікі.
}
result-counted-boss = Бұл ойын есепке алынып қойған. Үздік жұлдыздарың сақталады.
