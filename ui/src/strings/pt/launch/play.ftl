home = Início
undo = Desfazer
hint = Dica
tutorial = Tutorial
new-game = Novo jogo
mode-review = Análise
see-lesson = Ver a lição
other-boards = Tabuleiros
to-classic = Jogar Clássico
abandon-title = Abandonar a partida?
abandon-text = Ela não terminou, e não será possível retomá-la.
abandon-yes = Novo jogo
abandon-no = Continuar
first-turn = { $who ->
    [you] Sua vez. Escolha uma casa dourada para semear.
   *[name] { $name } começa.
}
first-goal = Junte mais sementes no seu depósito dourado. Escolha uma casa dourada.
turn = { $who ->
    [you] Sua vez.
   *[name] Vez de { $name }.
}
thinking = { $name } está pensando…
game-over = A partida terminou.
sowed-pit = { $who ->
    [you] Você
   *[name] { $name }
} semeou { $freeTurns ->
    [0] a casa { $pits }.
   *[other] a casa { $pits } até o depósito: jogada extra!
}
sowed-pits = { $who ->
    [you] Você
   *[name] { $name }
} semeou { $freeTurns ->
    [0] as casas { $pits }.
    [one] as casas { $pits }, com uma jogada extra.
   *[other] as casas { $pits }, com { $freeTurns } jogadas extras.
}
sowed-and-captured = { $who ->
    [you] Você
   *[name] { $name }
} semeou { $sown ->
    [one] a casa
   *[other] as casas
} { $pits } e capturou { counters }!
banked-lone = Não havia nada em frente, por isso a captura leva só { counters }.
skipped = { $who ->
    [you] Você não tem { counter-plural } e perde a vez.
   *[name] { $name } não tem { counter-plural } e perde a vez.
}
lands-in-store = { $who ->
    [you] A casa { $pit } termina no seu depósito.
   *[name] A casa { $pit } termina no depósito de { $name }.
}
lands-in-pit = { $who ->
    [you] A casa { $pit } termina na sua casa { $landing }.
   *[name] A casa { $pit } termina na casa { $landing } de { $name }.
}
lands-free-turn = Jogada extra!
lands-capture = Captura { counters }!
lands-ends = Encerra a partida.
hint-searching = Procurando uma dica…
hint-found = { $reason ->
    [free_turn] Dica: a casa { $pit } dá uma jogada extra.
    [capture] Dica: a casa { $pit } faz uma captura.
   *[strongest] Dica: a casa { $pit } parece a melhor.
}
hint-proved = { $outcome ->
    [win] Jogando bem depois, você ganha.
    [tie] Jogando bem depois, você não perde.
   *[loss] Daqui em diante, vai precisar de sorte.
}
end-row-empty = { $who ->
    [you] Sua fileira está vazia, e a partida termina.
   *[name] A fileira de { $name } está vazia, e a partida termina.
}
end-swept = { $count ->
    [one] A { counter-singular } restante foi
   *[other] As { counters } restantes foram
} para { $who ->
    [you] o seu depósito.
   *[name] o depósito de { $name }.
}
end-target = { $who ->
    [you] Você
   *[name] { $name }
} chegou à meta { $left ->
    [0] de { $target }.
    [one] de { $target }; a última { counter-singular } fica no tabuleiro.
   *[other] de { $target }; { $left } { counter-plural } ficam no tabuleiro.
}
end-board-empty = Todas as { counter-plural } estão nos depósitos, e ninguém chegou à meta.
end-repetition = A posição se repetiu, e a partida termina.
score-win = { $who ->
    [you] Você ganhou por { $high } a { $low }.
   *[name] { $name } ganhou por { $high } a { $low }.
}
score-tie = Empate, { $count } a { $count }.
verdict-win = { $who ->
    [you] Você ganhou!
   *[name] { $name } ganhou
}
verdict-tie = Empate
games-waiting = { $count ->
    [one] Uma partida à sua espera
   *[other] { $count } partidas à sua espera
}
notice-restored = Seus dados estavam danificados. Foram postos de lado, e está em uso a última cópia boa.
notice-lost = Seus dados estavam danificados, sem cópia boa. Foram postos de lado; você começa do zero.
notice-newer = Seus dados são de uma versão mais nova do Mancala e ficam intactos. Nada é guardado até você atualizar.
notice-setAside = O Mancala não conseguiu ler { $parts }. Isso foi posto de lado; o resto foi mantido.
notice-unreadable = Seus dados não puderam ser lidos e ficam intactos, por isso nada é guardado.
notice-playersUnreadable = Esta versão não consegue ler a lista de jogadores. Estas são as partidas do primeiro.
notice-notSaved = Não foi possível guardar sua partida, mas você pode continuar.
notice-otherCopy = O Mancala já está aberto. Nada do que jogar nesta janela é guardado.
search-failed-download = O Mancala não conseguiu baixar o que precisa para pensar. Verifique a conexão.
search-failed-crash = O Mancala parou de pensar. Este aparelho pode estar com pouca memória.
search-retry = Repetir
trouble-full = O armazenamento deste aparelho está cheio.
trouble-forbidden = O Mancala não tem permissão para usar a própria pasta.
trouble-noStore = Este navegador não deixa o Mancala guardar nada.
trouble-inTheWay = Algo na pasta do Mancala está atrapalhando.
part-classic = sua partida de Clássico
part-rivals = sua partida de Rivais
part-oware = sua partida de Uril
part-toguz = sua partida de Toguz Kumalak
part-mangala = sua partida de Mangala
part-avalanche = sua partida de Avalanche
part-congkak = sua partida de Congkak
part-boss = sua partida contra um chefe
part-twoPlayers = sua partida a dois
part-byMessage = uma partida por mensagem
part-tutorial = seu avanço no tutorial
part-study = a partida em análise
part-comments = os comentários e as outras partidas do registro em análise
part-puzzle = um enigma em curso
part-statistics = parte das suas estatísticas
part-invitations = parte das suas partidas com amigos
part-bossStars = parte das suas estrelas de chefes
part-puzzles = parte do seu progresso nos enigmas
part-practice = parte do seu treino
part-history = seu histórico mais recente
part-mode = qual modo estava aberto
part-settings = parte dos seus ajustes
part-household = a lista de jogadores
part-other = um item desconhecido nos seus dados
error-notYourTurn = Não é a sua vez.
error-illegalMove = Essa jogada não é permitida.
error-noGame = Essa partida já não existe.
error-playingOnline = Só há análise depois que sua partida online terminar.
error-badInput = Essa opção não está disponível.
error-notALink = Isso não é um código nem um link de partida. Um código tem doze dígitos.
error-damagedLink = Esse link está danificado. Peça que o enviem de novo, inteiro.
error-newerLink = Esse link precisa de uma versão mais nova do Mancala.
error-storage = Não funcionou: não foi possível alterar o armazenamento deste aparelho. Pode estar cheio ou ser só de leitura.
error-notLoaded = Não foi possível carregar este jogo. Abra o app de novo.
error-noSheet = Não foi possível carregar. Verifique a conexão e tente de novo.
error-unknown = Não funcionou. Tente de novo.
