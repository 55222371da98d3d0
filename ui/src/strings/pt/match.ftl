match-points = { $halves ->
    [0] { $whole }
   *[1] { $whole ->
        [0] ½
       *[other] { $whole }½
    }
}
match-game = Jogo { $game } de { $games }
match-game-said = Jogo { $game } de { $games }.
match-seat = { $halfPoints ->
    [1] { $points } pt
    [2] { $points } pt
    [3] { $points } pt
   *[other] { $points } pts
}
match-after = Após o jogo { $game } de { $games }
match-level = O confronto está empatado, { $high }–{ $low }.
match-tied = O confronto acabou empatado, { $high }–{ $low }.
match-led = { $who ->
    [you] Você lidera por { $high }–{ $low }.
   *[name] { $name } lidera por { $high }–{ $low }.
}
match-decided = { $who ->
    [you] Você lidera por { $high }–{ $low } e já garantiu a vitória.
   *[name] { $name } lidera por { $high }–{ $low } e já garantiu a vitória.
}
match-won = { $who ->
    [you] Você ganhou o confronto por { $high }–{ $low }!
   *[name] { $name } ganhou o confronto por { $high }–{ $low }.
}
match-next = Próximo jogo
match-new = Recomeçar
match-abandon-title = Abandonar o confronto?
match-abandon-text = Ele não terminou, e o resultado será perdido.
