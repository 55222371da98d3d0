puzzles-all = Todos os enigmas
puzzles-solved = Resolvidos: { $solved } de { $all }
puzzle-game = { $variant ->
    [oware] Uril
    [toguz] Toguz
    [mangala] Mangala
   *[other] Clássico, Rivais
}
puzzles-rated = Enigmas para você
puzzle-rating = Rating { $rating }
puzzle-rating-now = Seu rating nos enigmas é { $rating }.
puzzle-number = Enigma { $number }
puzzle-daily = Enigma do dia
daily-solve = Jogar
daily-again = De novo
daily-done = Resolvido. Amanhã há outro.
daily-stale = Este enigma era de outro dia, por isso não conta para a sua série.
streak = { $days ->
    [0] { $days } dias seguidos
    [one] Série de { $days } dia
   *[other] { $days } dias seguidos
}
streak-and-best = { $days ->
    [0] { $days } dias
    [one] { $days } dia
   *[other] { $days } dias seguidos
} · recorde { $best }
grade-starter = Iniciante
grade-easy = Fácil
grade-medium = Médio
grade-tricky = Manhoso
grade-hard = Difícil
puzzle-theme = Tema
theme-all = Todos
theme-chain = Cadeias
theme-capture = Capturas
theme-defence = Defesa
theme-lap = Voltas
theme-race = Corridas
theme-sweep = Sobras
theme-tuzdyk = Tuzdyks
theme-chain-point = Uma cadeia de jogadas extras.
theme-capture-point = A captura decide.
theme-defence-point = A ameaça foi evitada.
theme-lap-point = Uma volta inteira ao tabuleiro.
theme-race-point = A corrida até o fim.
theme-sweep-point = { $variant ->
    [oware] A fileira dela se esgota, e as sementes restantes são suas.
    [toguz] Ela fica em atsyrau, e as bolas restantes são suas.
   *[other] Sua fileira esvazia primeiro, e as pedras restantes são suas.
}
theme-tuzdyk-point = O tuzdyk decide.
puzzle-task = { $found ->
    [0] { $goal ->
        [win] Só uma jogada ganha. Qual?
       *[other] Só uma jogada salva o empate. Qual?
    }
   *[other] { $left ->
        [one] Certo! Falta uma jogada.
       *[other] Certo! Faltam { $left } jogadas.
    }
}
puzzle-solved = Resolvido!
puzzle-shown = Essa é a solução.
puzzle-holds = { $goal ->
    [win] Daqui, com o melhor jogo, você ganha.
   *[other] Daqui você segura o empate.
}
puzzle-ended = { $goal ->
    [win] Você ganhou.
   *[other] Você salvou o empate.
}
puzzle-wrong = Essa não
puzzle-says-solving = Sem pressa. Eu defendo.
puzzle-says-wrong = Para essa tenho resposta!
puzzle-says-solved = Aí não pude fazer nada.
puzzle-next = Outro
puzzle-skip = Pular
puzzle-refuted = Com o melhor jogo, o resultado é { standing }.
