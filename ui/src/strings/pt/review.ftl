review-leave = Sair da análise
versus = { $south } × { $north }
file-games = As partidas deste arquivo
file-game = Jogo { $number } de { $count }
graph = Quem estava melhor, jogada a jogada
proved = Provado
estimate = Estimativa
review-starting = Vendo cada jogada…
review-working = Provando… { $count } de { $length }
review-done = Jogadas provadas: { $count } de { $length }
review-judging = Avaliando… { $count } de { $length }
review-estimated = Cada avaliação é uma estimativa
move-of = { $at ->
    [0] Antes da primeira jogada.
   *[other] Jogada { $at } de { $length }.
}
before-move = Antes da jogada { $number }.
move-number = Jogada { $number }
move-listed = Jogada { $number }, { $name }, casa { $pit }: { $verdict ->
    [best] a melhor
    [good] boa
    [inaccuracy] imprecisão
    [mistake] erro
   *[blunder] erro grave
}
step-back = Jogada anterior
step-forward = Jogada seguinte
replay = Rever
pause = Pausa
key-step = ← →
key-step-does = Na análise, a jogada anterior ou a seguinte
key-fault = ↑ ↓
key-fault-does = Na análise, o erro anterior ou o seguinte
turned = O jogo virou na jogada { $number }
turned-probably = Deve ter virado na jogada { $number }
turned-how = { $who ->
    [you] Com a casa { $pit }, você passou de { best-standing } para { standing }.
   *[name] Com a casa { $pit }, { $name } passou de { best-standing } para { standing }.
}
turned-here = O jogo virou aqui.
turned-here-probably = O jogo deve ter virado aqui.
never-turned = Nenhuma jogada mudou o desfecho
from-the-start = { $who ->
    [you] Desde o início, com o melhor jogo você tinha { best-standing }.
   *[name] Desde o início, com o melhor jogo { $name } tinha { best-standing }.
}
no-turn-found = Não se achou um ponto decisivo
lesson-title = { $who ->
    [you] Sua lição: jogada { $number }
   *[name] Lição de { $name }: jogada { $number }
}
lesson-sowed = { $lost ->
    [win] { lesson-pit } e deixou escapar a vitória.
    [tie] { lesson-pit } e deixou escapar o empate.
   *[other] { lesson-pit }.
}
lesson-pit = { $who ->
    [you] Você semeou a casa { $pit }
   *[name] { $name } semeou a casa { $pit }
}
remedy-escapes = Semear a casa { $best }, a que estava em perigo, teria evitado isso.
remedy-spoils = Semear a casa { $best } teria evitado isso, ao aumentar { spoiled-pit }.
spoiled-pit = { $row ->
    [mover] { $you ->
        [mover] a sua casa { $pit }
       *[other] a casa { $pit } de { $mover }
    }
   *[rival] { $you ->
        [rival] a sua casa { $pit }
       *[other] a casa { $pit } de { $rival }
    }
}
remedy-losesFewer = { $seeds ->
    [0] Após a casa { $best }, a melhor resposta não captura nada.
   *[other] Após a casa { $best }, a melhor resposta captura só { $seeds }.
}
remedy-givesFewerTurns = { $turns ->
    [0] Após a casa { $best }, a melhor resposta não ganha nenhuma.
   *[other] Após a casa { $best }, a melhor resposta ganha só { $turns }.
}
remedy-opening = Isso é difícil de prever, por isso aprenda esta abertura de cor: a jogada é a casa { $best }.
lesson-guide = No guia
finest-move = { $who ->
    [you] Sua melhor jogada foi a { $number }
   *[name] A melhor jogada de { $name } foi a { $number }
}
finest-here = { $who ->
    [you] Sua melhor jogada da partida.
   *[name] A melhor jogada de { $name } na partida.
}
only-move = Nenhuma outra servia.
tally-accuracy = Precisão
tally-inaccuracy = Imprecisões
tally-mistake = Erros
tally-blunder = Erros graves
move-title = { $who ->
    [you] Sua casa { $pit }
   *[name] Casa { $pit } de { $name }
}: { $verdict ->
    [best] a melhor
    [good] boa jogada
    [inaccuracy] imprecisão
    [mistake] erro
   *[blunder] erro grave
}
move-best = Com o melhor jogo, isto leva a { standing }.
move-numbers = Isto leva a { standing }; a casa { $best }, a { best-standing }.
move-unexplained = A casa { $best } era mais forte, sem uma razão simples. Veja as linhas para comparar.
move-keeps = Ainda é { standing }, mas a casa { $best } parece mais forte.
line-better = Melhor: casa { $pit }
line-played = No jogo
line-refuted = Refutação
line-step = Jogada { $made } de { $length } nesta linha.
best-standing = { $bestStanding ->
    [winBy] uma vitória por { $bestLead }
    [lossBy] uma derrota por { $bestLead }
    [win] uma vitória
    [loss] uma derrota
    [tie] um empate
    [ahead] uma vantagem de cerca de { $bestLead }
    [behind] uma desvantagem de cerca de { $bestLead }
   *[level] um jogo equilibrado
}
to-game = À partida
next-mistake = Próximo erro
retry-count = Erro { $number } de { $count }
retry-task = Ache uma jogada melhor
retry-sowed = { $who ->
    [you] Na partida, você semeou a casa { $pit }.
   *[name] Na partida, { $name } semeou a casa { $pit }.
}
retry-task-text = { $outcome ->
    [1] Há uma vitória aqui.
    [0] Dá para segurar o empate.
    [lead] Outra casa é muito melhor.
   *[unsure] Outra casa parece melhor.
}
retry-found = É isso!
retry-found-text = { $outcome ->
    [1] A casa { $tried } mantém a vitória.
    [0] A casa { $tried } segura o empate.
    [lead] A casa { $tried } é uma boa jogada.
   *[unsure] A casa { $tried } parece boa.
}
retry-missed = Essa não
retry-missed-text = { $outcome ->
    [1] A casa { $tried } deixa escapar a vitória.
    [0] A casa { $tried } perde.
    [lead] A casa { $tried } cede demais.
   *[unsure] A casa { $tried } parece fraca.
}
show-why = Por quê?
explore = Explorar
explore-title = { $who ->
    [you] O que cada casa rende a você
   *[name] O que cada casa rende a { $name }
}
explore-turn = Melhor turno inteiro:
explore-turn-so-far = Melhor turno até agora:
explore-pit = Casa { $pit }
explore-note = Com o melhor jogo; ≈ indica estimativa. Semeie por qualquer lado.
play-on = Continuar
play-on-about = { $who ->
    [you] Jogue o seu lado a partir desta posição, contra a Pepper. Não conta para as estatísticas.
   *[name] Jogue o lado que tem a vez, contra a Pepper. Não conta para as estatísticas.
}
play-on-level = Nível da Pepper
play-on-master = Faz a jogada comprovadamente melhor sempre que consegue calcular a partida a tempo.
play-on-start = Jogar
play-on-says = É só treino: esta não conta.
flip = Girar o tabuleiro
this-game = Registro e opções
