match-points = { $halves ->
    [0] { $whole }
   *[1] { $whole ->
        [0] ½
       *[other] { $whole }½
    }
}
match-game = Партия { $game } из { $games }
match-game-said = Партия { $game } из { $games }.
match-seat = { $halfPoints ->
    [0] { $points } очков
    [2] { $points } очко
    [10] { $points } очков
   *[other] { $points } очка
}
match-after = После партии { $game } из { $games }
match-level = Счёт в матче равный, { $high }:{ $low }.
match-tied = Матч закончился вничью, { $high }:{ $low }.
match-led = { $who ->
    [you] Вы ведёте { $high }:{ $low }.
   *[name] { $name } ведёт { $high }:{ $low }.
}
match-decided = { $who ->
    [you] Вы ведёте { $high }:{ $low }, и вас уже не догнать.
   *[name] { $name } ведёт { $high }:{ $low }, и отрыв уже не отыграть.
}
match-won = { $who ->
    [you] Вы выиграли матч, { $high }:{ $low }!
   *[name] { $name } выигрывает матч, { $high }:{ $low }.
}
match-next = Играть дальше
match-new = Новый матч
match-abandon-title = Бросить матч?
match-abandon-text = Он не окончен, и счёт будет потерян.
