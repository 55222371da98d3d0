seat-turn = Ваш ход
seat-waiting = Ждёт
result-counted-series = Эта партия уже засчитана. В серии прежний результат заменится этим.
