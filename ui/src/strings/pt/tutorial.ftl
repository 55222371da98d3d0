tutorial-step = Passo { $number } de { $lessons }
tutorial-leave = Sair
tutorial-next = Seguir
tutorial-retry = Repetir
tutorial-sow-title = Semear
tutorial-sow-task = Escolha uma casa dourada.
tutorial-sow = Escolha uma casa dourada. As pérolas caem uma a uma, seguindo as setas. Seu depósito marca seus pontos.
tutorial-freeTurn-title = De novo
tutorial-freeTurn-task = Termine no seu depósito.
tutorial-freeTurn = Se a última pérola cair no seu depósito, você joga de novo. Ache a casa com a conta certa.
tutorial-capture-title = Captura
tutorial-capture-task = Termine na sua casa vazia.
tutorial-capture = A última pérola numa casa sua vazia captura tudo o que está em frente. Que casa termina na vazia?
tutorial-win-title = Vitória
tutorial-win-task = Chegue a { $target } numa jogada.
tutorial-win = Ganha o primeiro depósito a chegar a { $target }. Você tem { $store }. Ache a única jogada que ganha já.
tutorial-classicSow-title = { tutorial-sow-title }
tutorial-classicSow-task = { tutorial-sow-task }
tutorial-classicSow = Escolha uma casa dourada. As sementes caem uma a uma, seguindo as setas. O depósito dourado marca seus pontos.
tutorial-classicFreeTurn-title = { tutorial-freeTurn-title }
tutorial-classicFreeTurn-task = { tutorial-freeTurn-task }
tutorial-classicFreeTurn = Se a última semente cair no seu depósito, você joga de novo. Ache a casa com a conta certa.
tutorial-classicCapture-title = { tutorial-capture-title }
tutorial-classicCapture-task = { tutorial-capture-task }
tutorial-classicCapture = A última semente numa casa sua vazia captura todas as que estão em frente. Que casa termina na vazia?
tutorial-classicEnd-title = O fim
tutorial-classicEnd-task = Jogue a última semente.
tutorial-classicEnd = O jogo acaba quando uma fileira fica vazia. Jogue sua última semente e veja para onde vão as da Pepper.
tutorial-classicWin-title = { tutorial-win-title }
tutorial-classicWin-task = Esvazie a fileira dela.
tutorial-classicWin = Você está atrás, mas fica com o que há na sua fileira. Capture as duas últimas da Pepper, e o jogo acaba.
tutorial-answer = Tente a casa { $pit } e conte as { counter-plural } que caem.
tutorial-passed-sow = Isso é semear! A semente cai no seu depósito, nunca no da Pepper.
tutorial-passed-freeTurn = Numa partida, você jogaria de novo.
tutorial-passed-capture = A última pérola foi para o seu depósito com todas as da frente.
tutorial-passed-win = Você chegou a { $target } e ganhou!
tutorial-missed-sow = { tutorial-comfort }
tutorial-missed-freeTurn = { $side ->
    [s] A última pérola caiu na sua casa { $pit }, não no seu depósito.
   *[n] A última pérola caiu na casa { $pit } da Pepper, não no seu depósito.
}
tutorial-missed-capture = { $side ->
    [s] A última pérola caiu na sua casa { $pit }, não na sua casa vazia.
   *[n] A última pérola caiu na casa { $pit } da Pepper, não na sua casa vazia.
}
tutorial-missed-win = Você tem { $store }, e precisa de { $target }. Procure uma captura.
tutorial-passed-classicSow = { tutorial-passed-sow }
tutorial-passed-classicFreeTurn = { tutorial-passed-freeTurn }
tutorial-passed-classicCapture = A última semente foi para o seu depósito com todas as da frente.
tutorial-passed-classicEnd = A Pepper ficou com as da fileira dela. Seu depósito tem mais: você ganhou!
tutorial-passed-classicWin = A fileira dela esvaziou: você ficou com as suas e ganhou!
tutorial-missed-classicSow = { tutorial-comfort }
tutorial-missed-classicFreeTurn = { $side ->
    [s] A última semente caiu na sua casa { $pit }, não no seu depósito.
   *[n] A última semente caiu na casa { $pit } da Pepper, não no seu depósito.
}
tutorial-missed-classicCapture = { $side ->
    [s] A última semente caiu na sua casa { $pit }, não na sua casa vazia.
   *[n] A última semente caiu na casa { $pit } da Pepper, não na sua casa vazia.
}
tutorial-missed-classicEnd = { tutorial-comfort }
tutorial-missed-classicWin = A Pepper ainda tem sementes. Termine na casa vazia em frente a elas.
tutorial-praise = Isso mesmo!
tutorial-comfort = Quase. Tente outra vez!
tutorial-done = Muito bem!
tutorial-invitation = Doze chefes estão à espera. Quer enfrentar o primeiro?
tutorial-boss = Ver o primeiro chefe
