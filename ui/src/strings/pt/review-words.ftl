south = Sul
north = Norte
rival-gone = Ex-jogador
pepper-at-level = Pepper ({ name-of-level })
pepper-at-strength = Pepper (força { $strength })
rules-kalah = Clássico
rules-kalah-empty = Clássico, captura no vazio
rules-rivals = Rivais
rules-mangala = Mangala
rules-oware = Uril
rules-toguz = Toguz Kumalak
rules-avalanche = Avalanche
rules-congkak = Congkak
rules-board = Rivais: { name-of-board }
forfeit-resigned = { $you ->
    [loser] Você desistiu, e { $winner } ganhou.
    [winner] { $loser } desistiu, e você ganhou.
   *[neither] { $loser } desistiu, e { $winner } ganhou.
}
forfeit-timeout = { $you ->
    [loser] Seu tempo acabou, e { $winner } ganhou.
    [winner] O tempo de { $loser } acabou, e você ganhou.
   *[neither] O tempo de { $loser } acabou, e { $winner } ganhou.
}
forfeit-unexplained = { $you ->
    [winner] O registro dá a vitória a você.
   *[other] O registro dá a vitória a { $winner }.
}
standing = { $standing ->
    [winBy] uma vitória por { $lead }
    [lossBy] uma derrota por { $lead }
    [win] uma vitória
    [loss] uma derrota
    [tie] um empate
    [ahead] uma vantagem de cerca de { $lead }
    [behind] uma desvantagem de cerca de { $lead }
   *[level] um jogo equilibrado
}
outcome-win = Ganha
outcome-tie = Empata
outcome-loss = Perde
turn-goes-on = O turno continua, mas nenhuma jogada seguinte compensa.
the-better = { $best ->
    [0] a melhor jogada
   *[other] a casa { $best }
}
the-better-first = { $best ->
    [0] A melhor jogada
   *[other] A casa { $best }
}
run-of-pits = { $sown ->
    [one] a casa { $first }
   *[other] { $sown } jogadas seguidas, a partir da casa { $first }
}
cause-leavesSeeds = { $you ->
    [rival] Isto deixa { counters } em frente à sua casa vazia { $facing }, para a sua casa { $pit } capturar.
   *[other] Isto deixa { counters } em frente à casa vazia { $facing } de { $rival }, que pode capturar com a casa { $pit }.
}
cause-allowsCapture = { $you ->
    [rival] Isto deixa você capturar { counters } com { run-of-pits }.
   *[other] Isto deixa { $rival } capturar { counters } com { run-of-pits }.
}
cause-allowsFreeTurns = { $you ->
    [rival] Isto dá { $turns } jogadas extras seguidas a você, a partir da casa { $first }.
   *[other] Isto dá { $turns } jogadas extras seguidas a { $rival }, a partir da casa { $first }.
}
cause-allowsTarget = { $you ->
    [rival] Isto deixa você chegar a { $seeds } e ganhar, com { run-of-pits }.
   *[other] Isto deixa { $rival } chegar a { $seeds } e ganhar, com { run-of-pits }.
}
cause-runsDry = { $you ->
    [mover] Depois disto sua fileira se esgota, e { $rival } fica com o resto: { counters }.
    [rival] Depois disto a fileira de { $mover } se esgota, e você fica com o resto: { counters }.
   *[neither] Depois disto a fileira de { $mover } se esgota, e { $rival } fica com o resto: { counters }.
}
cause-missesCapture = Isto perde uma captura de { counters } com { run-of-pits }.
cause-missesFreeTurns = { $turns ->
    [one] Isto perde uma jogada extra com a casa { $first }.
   *[other] Isto perde { $turns } jogadas extras seguidas, a partir da casa { $first }.
}
cause-missesWin = Isto perde uma vitória imediata com { run-of-pits }.
cause-repeats = Isto repete uma posição, o que encerra a partida.
cause-allowsRepetition = { $you ->
    [rival] Isto deixa você encerrar a partida por repetição, com { run-of-pits }.
   *[other] Isto deixa { $rival } encerrar a partida por repetição, com { run-of-pits }.
}
cause-missesRepetition = Isto perde a ocasião de encerrar a partida por repetição, com { run-of-pits }.
cause-grandSlam = Isto é um grand slam, por isso não leva nada.
cause-allowsTuzdyk = { $you ->
    [mover] Isto deixa { $rival } fazer um tuzdyk na sua casa { $pit }.
    [rival] Isto deixa você fazer um tuzdyk na casa { $pit } de { $mover }.
   *[neither] Isto deixa { $rival } fazer um tuzdyk na casa { $pit } de { $mover }.
}
cause-missesTuzdyk = { $you ->
    [rival] Isto perde um tuzdyk na sua casa { $pit }, que viria com { the-better }.
   *[other] Isto perde um tuzdyk na casa { $pit } de { $rival }, que viria com { the-better }.
}
cause-rivalRunsOut = { $you ->
    [mover] Depois disto { $rival } esvazia a fileira e leva o que resta na sua: { counters }.
    [rival] Depois disto você esvazia a fileira e leva o que resta na de { $mover }: { counters }.
   *[neither] Depois disto { $rival } esvazia a fileira e leva o que resta na de { $mover }: { counters }.
}
cause-banksFewer = Este turno rende só { counters }. { the-better-first } abre um que rende { $otherwise }.
cause-greedyCapture = { $you ->
    [rival] Isto captura { counters }, mas deixa você capturar { $lost }.
   *[other] Isto captura { counters }, mas deixa { $rival } capturar { $lost }.
}
cause-ignoresThreat = { $you ->
    [rival] Sua casa { $pit } ameaçava capturar. Isto não o impede, e você pode levar { counters }.
   *[other] A casa { $pit } de { $rival } ameaçava capturar. Isto não o impede, e { $rival } pode levar { counters }.
}
cause-wrongOrder = Isto faz as jogadas extras na ordem errada. Começar pela casa { $first } dá { $otherwise } jogadas extras, e isto dá só { $turns }.
cause-spoilsFreeTurn = A casa { $pit } tinha a conta certa para uma jogada extra, e isto a enche demais.
cause-feedsRival = { $you ->
    [rival] Este turno entrega { counters } à sua fileira. { fed-otherwise }
   *[other] Este turno entrega { counters } à fileira de { $rival }. { fed-otherwise }
}
fed-otherwise = { $otherwise ->
    [0] { the-better-first } não entrega nenhuma.
   *[other] { the-better-first } entrega só { $otherwise }.
}
cause-breaksHoard = { $you ->
    [rival] Você já tinha poucas, e este turno lhe entrega { counters }. { the-better-first } não entrega nenhuma.
   *[other] { $rival } já tinha poucas, e este turno lhe entrega { counters }. { the-better-first } não entrega nenhuma.
}
cause-emptiesRow = { $you ->
    [mover] Depois disto sua fileira se esgota cedo demais, e { $rival } fica com o resto: { counters }.
    [rival] Depois disto a fileira de { $mover } se esgota cedo demais, e você fica com o resto: { counters }.
   *[neither] Depois disto a fileira de { $mover } se esgota cedo demais, e { $rival } fica com o resto: { counters }.
}
after-the-better = { $otherwise ->
    [0] Com { the-better }, nenhuma.
   *[other] Com { the-better }, { $otherwise }.
}
cause-losesSeeds = { $you ->
    [rival] Nos próximos turnos você pode capturar { counters }. { after-the-better }
   *[other] Nos próximos turnos { $rival } pode capturar { counters }. { after-the-better }
}
cause-capturesFewer = { $seeds ->
    [0] { the-better-first } leva a capturar { $otherwise } em poucos turnos. Esta, nenhuma.
   *[other] { the-better-first } leva a capturar { $otherwise } em poucos turnos. Esta, só { $seeds }.
}
cause-earnsFewerTurns = { $turns ->
    [0] { the-better-first } prepara { $otherwise } jogadas extras. Esta, nenhuma.
   *[other] { the-better-first } prepara { $otherwise } jogadas extras. Esta, só { $turns }.
}
cause-givesFreeTurns = { $you ->
    [rival] Nos próximos turnos você pode ganhar { $turns } jogadas extras. { after-the-better }
   *[other] Nos próximos turnos { $rival } pode ganhar { $turns } jogadas extras. { after-the-better }
}
cause-letsRivalHoard = { $you ->
    [rival] Isto deixa você acumular: seus próximos turnos { few-counters } na fileira de { $mover }. { after-the-better }
    [mover] Isto deixa { $rival } acumular: as próximas respostas { few-counters } na sua fileira. { after-the-better }
   *[neither] Isto deixa { $rival } acumular: as próximas respostas { few-counters } na fileira de { $mover }. { after-the-better }
}
few-counters = { $seeds ->
    [0] não semeiam nada
   *[other] semeiam só { counters }
}
cause-feedsLater = { $you ->
    [rival] Mesmo com o melhor jogo, { $mover } logo entrega { counters } à sua fileira. { after-the-better }
    [mover] Mesmo com o melhor jogo, você logo entrega { counters } à fileira de { $rival }. { after-the-better }
   *[neither] Mesmo com o melhor jogo, { $mover } logo entrega { counters } à fileira de { $rival }. { after-the-better }
}
try-again = Repetir
sound-after-all = Olhando melhor, a casa { $pit } era boa, afinal.
show-me = Mostrar
