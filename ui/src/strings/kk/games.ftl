mode-classic = Классика
mode-classic-about = Дәні көп жеңеді
mode-classic-gist = Соңғы дән қазаныңа түссе, тағы жүресің; бос отауыңа түссе, олжа аласың. Көп дән жинаған жеңеді.
mode-rivals = Бәсеке
mode-rivals-about = Алты тақтадағы жарыс
mode-online = Онлайн
mode-friend = Доспен ойнау
mode-oware = Оваре
mode-oware-about = Гана, Батыс Африка және Кариб елдері
mode-oware-gist = Соңғы дәнің қарсылас отауын екі не үш етсе, оны ұтып аласың. Бірінші 25 дән жинаған жеңеді.
mode-toguz = Тоғыз құмалақ
mode-toguz-about = Қазақстан мен Қырғызстан
mode-toguz-gist = Қарсылас отауын жұп қылсаң, ұтып аласың; үш етсең, тұздық аласың. Бірінші 82 құмалақ жинаған жеңеді.
mode-mangala = Мангала
mode-mangala-about = Түркия: үйде және мектеп жарыстарында
mode-mangala-gist = Қарсылас отауын жұп қылсаң, ұтып аласың. Қатары бірінші босаған ойыншы қалғанын алады.
mode-avalanche = Көшкін
mode-avalanche-about = Телефонда хат жазысып ойналады
mode-avalanche-gist = Шары бар отауда аяқтасаң, бәрін алып, әрі қарай таратасың. Олжа алынбайды.
mode-congkak = Чонгкак
mode-congkak-about = Малайзия, Индонезия; Филиппинде — сунгка
mode-congkak-gist = Бақалшағы бар отауда аяқтасаң, бәрін алып, әрі қарай таратасың. Бос отауыңда аяқтасаң, олжа аласың.
toguz-for-short = Тоғыз
to-congkak = Дәстүрлі сунгка
to-congkak-about = Филиппиндегідей үзбей тарату үшін Чонгкак ойна.
learn-offer = { name-of-variant } саған таныс емес пе?
learn-rules = Ереже
avalanche-start = Басы
avalanche-even = Тең
avalanche-even-about = Әр отауда төрт шар. Бірінші жүрген дұрыс ойнаса, сөзсіз жеңеді.
avalanche-deal = Үлестіріп
avalanche-deal-about = Отаулар тең емес, әр ойында жаңа. Бірінші кезекте ешкім жеңе алмайды.
from-a-deal = үлестіріммен
mangala-length = Ойын
mangala-single = Бір ойын
mangala-match = Бес ойындық матч
mangala-match-about = Жеңіс — 1 ұпай, тең ойын — ½. Кезекпен бастайсыңдар.
start-match = Матчты бастау
level = Пеппер деңгейі
seeds-a-pit = Классика отауындағы дән саны
empty-captures = Бос олжа да бар
empty-captures-about = Өз бос отауыңа түскен соңғы дән қарсы отау бос болса да қазаныңа барады.
level-gentle-about = Көбіне ұнаған отауынан жүре салады. Алғашқы ойынға қолайлы.
level-steady-about = Төрт жүріс алға қарайды, олжаны қалт жібермейді.
level-sharp-about = Он екі жүрісті, одан да әрісін көреді. Жоспармен кел.
level-master-perfect = Тең басталса, мінсіз: жеңісті де, тең ойынды да қолдан шығармайды.
level-master-about = { $variant ->
    [kalah] { level-master-perfect }
    [kalah-empty] { level-master-perfect }
    [mangala] { level-master-perfect }
    [rivals] Шешілген тақталарда мінсіз, қалғанында бір секунд ойлануға жететіндей күшті.
   *[other] Бір секунд ойлануға жететіндей күшті, бірақ бұл ойында мінсіз емес.
}
level-sharp-unsolved = Көп жүріс алға қарайды, сирек қателеседі. Жоспармен кел.
strength-more = Басқа күштер және фора
strength-of-twenty = Күші: { $strength }/{ $most }
strength-about = { $level ->
    [gentle] Қысқа жүріс пен оңай олжаны көреді, көп санауды қажет ететінін байқамайды.
   *[other] Байсалдыдан әрірек көреді, бірақ Алғырға жетпейді.
}
match-me = Маған сай
match-me-about = Жүріс қайтармай, кеңессіз ойнаған нәтижелеріңе қарап, ойын арасында күшін өзі таңдайды.
match-me-next = Бұл ойындағы рейтингің — { $rating }, сондықтан оның келесі күші — { $strength }.
handicap = Фора
handicap-none = Жоқ
handicap-seeds = { $name } үшін { $count } дән
handicap-seeds-yours = Саған { $count } дән
handicap-about = Олар қарсы қатардан бірден қазанға салынады.
handicap-uncounted = Мұндай ойын статистикаңа да, рейтингіңе де есептелмейді.
board-sungka-about = Жеті отау, жетіден. Уыс толы, айналым ұзақ.
board-kalaha-about = Алты отау, төрттен. Классика тақтасындағы жарыс.
board-sprint-about = Төрт отау, үштен. Бір минутта бітеді, әр інжу қымбат.
board-pyramid-about = Отауларда бірден алтыға дейін. Тең емес, тұзағы ерте.
board-heavy-about = Бес отау, алтыдан. Тар: әр жүріс қарсыласқа інжу береді.
board-grand-about = Сегіз отау, алтыдан. Ұзын тізбек пен алыс жоспарға орын бар.
board-target = Меже: { $target }
tally-won = Жеңіс
tally-tied = Тең
tally-lost = Жеңіліс
