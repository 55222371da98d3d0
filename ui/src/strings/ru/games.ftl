mode-classic = Классика
mode-classic-about = У кого больше зёрен
mode-classic-gist = Последнее зерно в вашем амбаре — ещё ход, в вашей пустой лунке — захват. Побеждает тот, у кого больше зёрен.
mode-rivals = Дуэль
mode-rivals-about = Гонка на шести досках
mode-online = Онлайн
mode-friend = Игра с другом
mode-oware = Овари
mode-oware-about = Гана, Западная Африка и Карибы
mode-oware-gist = Если с вашим последним зерном в лунке соперника стало два или три, они ваши. Игра до 25.
mode-toguz = Тогыз кумалак
mode-toguz-about = Казахстан и Кыргызстан
mode-toguz-gist = Сделайте в лунке соперника чёт — и всё в ней ваше, три — и она ваша навсегда. Игра до 82.
mode-mangala = Мангала
mode-mangala-about = Турция: дома и на школьных турнирах
mode-mangala-gist = Сделайте в лунке соперника чёт — и всё в ней ваше. Чей ряд опустеет первым, тот берёт остаток.
mode-avalanche = Лавина
mode-avalanche-about = На телефонах, в переписке
mode-avalanche-gist = Попали к другим шарикам — берёте все и сеете дальше. Захватов нет.
mode-congkak = Чонгкак
mode-congkak-about = Малайзия, Индонезия; на Филиппинах — сунгка
mode-congkak-gist = Попали к другим ракушкам — берёте все и сеете дальше. Попали в свою пустую лунку — захват.
toguz-for-short = Тогыз
to-congkak = Настоящая сунгка
to-congkak-about = Чтобы сеять снова и снова, как на Филиппинах, выберите Чонгкак.
learn-offer = { name-of-variant }: впервые?
learn-rules = Правила
avalanche-start = Начало
avalanche-even = Поровну
avalanche-even-about = По четыре шарика в лунке. Кто начинает, может выиграть при любой защите.
avalanche-deal = С раскладом
avalanche-deal-about = В лунках не поровну, каждый раз по-новому. С первого хода не выиграть.
from-a-deal = с раскладом
mangala-length = Формат
mangala-single = Одна партия
mangala-match = Матч из пяти
mangala-match-about = Победа — 1 очко, ничья — ½. Начинаете по очереди.
start-match = Начать матч
level = Уровень Пеппер
seeds-a-pit = Зёрен в лунке в Классике
empty-captures = Пустой захват
empty-captures-about = Последнее зерно в вашей пустой лунке идёт в амбар, даже если напротив пусто.
level-gentle-about = Часто ходит как понравится. В самый раз для первой партии.
level-steady-about = Считает на четыре хода вперёд и следит за захватами.
level-sharp-about = Видит на дюжину ходов и дальше. Нужен план.
level-master-perfect = Без форы безупречна: не упустит ни победу, ни ничью.
level-master-about = { $variant ->
    [kalah] { level-master-perfect }
    [kalah-empty] { level-master-perfect }
    [mangala] { level-master-perfect }
    [rivals] Безупречна на решённых досках, а на других сильна, насколько позволяет секунда.
   *[other] Сильна, насколько позволяет секунда раздумий, но в этой игре не безупречна.
}
level-sharp-unsolved = Считает далеко и мало что упускает. Нужен план.
strength-more = Другая сила и фора
strength-of-twenty = Сила { $strength } из { $most }
strength-about = { $level ->
    [gentle] Видит короткие ходы и простые захваты, а где надо считать больше — упускает.
   *[other] Считает дальше, чем на «Ровном», но не так далеко, как на «Сильном».
}
match-me = На равных
match-me-about = Между партиями она подбирает силу по вашим результатам без возвратов и советов.
match-me-next = Ваш рейтинг в этой игре — { $rating }, и дальше она играет с силой { $strength }.
handicap = Фора
handicap-none = Нет
handicap-seeds = { $name }: +{ $count } { $count ->
    [one] зерно
    [few] зерна
   *[many] зёрен
}
handicap-seeds-yours = Вам: +{ $count } { $count ->
    [one] зерно
    [few] зерна
   *[many] зёрен
}
handicap-about = Они идут из другого ряда прямо в амбар.
handicap-uncounted = Такая партия не идёт в статистику и рейтинг.
board-sungka-about = Семь лунок по семь. Полные горсти и длинные круги.
board-kalaha-about = Шесть лунок по четыре. Доска Классики, но наперегонки.
board-sprint-about = Четыре лунки по три. Игра на минуту, важна каждая жемчужина.
board-pyramid-about = В лунках от одной до шести. Перекос и ранние ловушки.
board-heavy-about = Пять лунок по шесть. Тесно: каждый ход кормит соперника.
board-grand-about = Восемь лунок по шесть. Простор для цепочек и долгих планов.
board-target = Игра до { $target }
tally-won = Побед
tally-tied = Ничьих
tally-lost = Поражений
