home-waiting = Ждут вас
home-in-play = Начатые
home-today = Сегодня
home-games = Игры народов мира
home-ways = Режимы игры
home-more = Ещё
home-show-more = Показать ещё { $count }
home-continue = Продолжить
home-puzzle = Задача
home-your-turn = Ваш ход
home-score = { $own }:{ $rival }
continue-game = Доиграть · { home-score }
continue-match = Доиграть · партия { $game }
review-resume = Вернуться к разбору
mode-twoPlayers = Вдвоём
mode-boss = Бой с боссом
mode-puzzle = Задачи
set-up = Своя позиция
guide = Справочник
history = История
settings = Настройки
statistics = Статистика
keys = Клавиши
today-puzzle = Задача дня
today-solved = Решено!
today-no-streak = Начните серию
today-boss = Следующий босс
today-champion = Все пройдены!
today-course = Изучено { $learned } из { $count }
today-course-done = Всё изучено!
today-rating = Ваш рейтинг
today-no-rating = Пока нет
today-trend = { $change } за { $count } { $count ->
    [one] игру
    [few] игры
   *[many] игр
}
