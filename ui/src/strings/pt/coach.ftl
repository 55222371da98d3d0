coach = Treino
course = O curso: { $learned } de { $count } lições
course-next = Próxima lição
course-begin = Começar o curso
course-continue = Continuar o curso
course-done = Aprendida
mistakes-practise = Treinar com seus erros
mistakes-due = { $count ->
    [one] Uma posição à espera
   *[other] { $count } posições à espera
}
mistakes-none = Analise uma partida sua, e os erros voltam aqui como enigmas.
mistakes-wait-minutes = { $count ->
    [one] Seu próximo erro volta em um minuto.
   *[other] Seu próximo erro volta em { $count } minutos.
}
mistakes-wait-hours = { $count ->
    [one] Seu próximo erro volta em uma hora.
   *[other] Seu próximo erro volta em { $count } horas.
}
mistakes-wait-days = { $count ->
    [one] Seu próximo erro volta em um dia.
   *[other] Seu próximo erro volta em { $count } dias.
}
practice-game = { $game }.
course-position = Posição { $number } de { $count }.
course-go-on = Boa. Ache a próxima jogada.
course-learned = Lição aprendida!
mistake-title = Da sua partida
mistakes-left = { $count ->
    [0] O último por agora.
   *[other] Mais { $count } depois deste.
}
mistake-task = Na partida, você semeou aqui a casa { $pit }. Ache uma jogada melhor.
mistake-mended = Essa é muito melhor que a casa { $pit }.
practice-answer = A resposta é a casa { $pit }. Semeie-a e veja por quê.
practice-right = É isso!
practice-checking = Pepper está conferindo essa jogada…
practice-wrong = Essa não
practice-better = Há uma jogada melhor.
practice-leads-to = Esta leva a { standing }.
practice-next = Seguir
practice-skip = Pular
progress = Seu progresso
progress-about = Rating, precisão e seu erro mais comum
progress-rating = Rating em { name-of-variant }
progress-rating-about = { $count ->
    [one] A força em que você jogaria de igual para igual com a Pepper. Após uma partida, é só uma estimativa.
   *[other] A força em que você jogaria de igual para igual com a Pepper. Era { $first } na primeira destas { $count } partidas.
}
progress-no-rating = Termine uma partida contra a Pepper sem desfazer nem dicas, e terá um rating.
progress-accuracy = Precisão
progress-accuracy-about = { $count ->
    [one] Quanto suas jogadas se aproximaram das melhores, na única partida que você analisou.
   *[other] Quanto suas jogadas se aproximaram das melhores. Em { $count } partidas analisadas, a média é { $mean }.
}
progress-no-review = Analise uma partida sua para ver sua precisão e seu erro mais comum.
progress-commonest = Seu erro mais comum
progress-times = { $times ->
    [one] Uma vez
   *[other] { $times } vezes
}, { $games ->
    [one] na sua única partida analisada.
   *[other] nas suas últimas { $games } partidas analisadas.
}
progress-practise = Treinar
progress-lesson = Fazer a lição
name-of-habit = { $cause ->
    [leavesSeeds] Deixar sementes diante de uma casa vazia
    [allowsCapture] Permitir uma captura
    [ignoresThreat] Não ver uma ameaça
    [greedyCapture] Uma captura que custa mais do que rende
    [losesSeeds] Perder sementes alguns turnos depois
    [allowsFreeTurns] Permitir jogadas extras seguidas
    [givesFreeTurns] Dar jogadas extras pouco depois
    [allowsTarget] Deixar o rival chegar à meta
    [missesWin] Perder uma vitória imediata
    [missesCapture] Perder uma captura
    [capturesFewer] Não preparar capturas
    [missesFreeTurns] Perder jogadas extras
    [earnsFewerTurns] Não preparar jogadas extras
    [wrongOrder] Jogadas extras na ordem errada
    [spoilsFreeTurn] Estragar a própria jogada extra
    [banksFewer] Terminar o turno cedo demais
    [feedsRival] Alimentar o rival
    [feedsLater] Ter de alimentar o rival
    [breaksHoard] Desfazer a própria reserva
    [letsRivalHoard] Deixar o rival acumular
    [runsDry] Esgotar a fileira
    [emptiesRow] Esgotar a fileira cedo demais
    [rivalRunsOut] Deixar o rival esvaziar primeiro
    [grandSlam] Um grand slam que não leva nada
    [allowsTuzdyk] Permitir um tuzdyk
    [missesTuzdyk] Perder um tuzdyk
    [repeats] Repetir uma posição
    [allowsRepetition] Permitir uma repetição
   *[missesRepetition] Perder uma repetição
}
