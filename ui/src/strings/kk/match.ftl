match-points = { $halves ->
    [0] { $whole }
   *[1] { $whole ->
        [0] ½
       *[other] { $whole }½
    }
}
match-game = Ойын: { $game }/{ $games }
match-game-said = { $games } ойынның ішінде { $game }-ойын.
match-seat = { $points } ұпай
match-after = { $game }/{ $games } ойыннан кейін
match-level = Матчта есеп тең: { $high }:{ $low }.
match-tied = Матч тең аяқталды: { $high }:{ $low }.
match-led = { $who ->
    [you] Сен алдасың: { $high }:{ $low }.
   *[name] { $name } алда: { $high }:{ $low }.
}
match-decided = { $who ->
    [you] { $high }:{ $low } есебімен алдасың, енді жеткізбейсің.
   *[name] { $name } { $high }:{ $low } есебімен алда, енді жеткізбейді.
}
match-won = { $who ->
    [you] Матчта { $high }:{ $low } есебімен жеңдің!
   *[name] { $name } матчта { $high }:{ $low } есебімен жеңді.
}
match-next = Келесі ойын
match-new = Жаңа матч
match-abandon-title = Матчты тастайсың ба?
match-abandon-text = Ол аяқталған жоқ, есебі өшеді.
