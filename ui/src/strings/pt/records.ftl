-position = { "4,4,0,5,5,5/4,4,4,4,4,4 1 0 s" }
open-record = Abrir registro
record = Registro
share-board = Partilhar link
record-copy = Copiar
record-copied = Copiado.
record-save = Guardar
record-saved = Guardado.
record-file = Escolher arquivo
record-open = Abrir
record-opening = Abrindo…
record-notation = Notação
record-format = { $format ->
    [ogn] OGN
    [toguz] Notação Toguz
   *[mancala] Mancala
}
record-paste = Cole um registro ou uma posição
record-paste-note = Uma posição escreve-se assim: { -position }. Para Rivais, ponha { "[Rules \"rivals\"]" } na linha acima, e o mesmo para os outros jogos. O OGN do Uril e a notação Toguz também são lidos.
record-where = { $sowing ->
    [0] Linha { $line }, em “{ $text }”:
   *[other] Linha { $line }, jogada { $sowing }, em “{ $text }”:
}
record-tooLarge = Uma partida pode ter até 1 MB.
record-empty = Não há nenhuma partida aqui.
record-newerVersion = Este registro precisa de uma versão mais nova do Mancala.
record-badTag = Uma etiqueta é um nome e um valor numa só linha, como em { "[South \"Ada\"]" }.
record-tooManyTags = Um registro pode ter até 100 etiquetas.
record-contradiction = Isto já foi indicado, com outro valor.
record-afterMoves = As etiquetas e a posição vêm antes das jogadas.
record-unknownRules = As regras devem ser kalah, kalah-empty, rivals, oware, toguz, mangala, avalanche ou congkak, como em { "[Rules \"kalah\"]" }.
record-position = { $fault ->
    [pits] As fileiras devem ser iguais, de 1 a 8 casas, ou até 9 no Toguz Kumalak.
    [seeds] Cada quantidade é um número inteiro, e há no máximo 127 sementes, ou 162 no Toguz Kumalak.
    [mover] Quem joga deve ser s ou n, com uma jogada possível, ou - se a partida terminou.
   *[form] Uma posição tem duas fileiras, dois depósitos e quem joga, como em { -position }. Ponha-a numa linha própria, ou numa etiqueta Start.
}
record-openComment = Falta fechar a chave deste comentário.
record-notAMove = Isto não é uma casa nem um número de turno. Os comentários vão entre chaves.
record-turnNumber = Isto parece um número de turno, mas o próximo turno é o { $expected }.
record-numberOrPit = Isto pode ser um número de turno ou uma casa. Tire o ponto, ou tudo.
record-noSuchPit = Não há casa { $pit } num tabuleiro com { $pits } de cada lado.
record-emptyPit = { $side ->
    [s] A casa { $pit } do Sul está vazia.
   *[n] A casa { $pit } do Norte está vazia.
}
record-turnEnded = { $side ->
    [s] O turno do Sul terminou com a casa { $pit }, mas a sequência continua.
   *[n] O turno do Norte terminou com a casa { $pit }, mas a sequência continua.
}
record-gameOver = A partida já terminou.
record-tooManyGames = Um arquivo pode ter até 20.000 partidas.
record-openVariation = Falta fechar o parêntese desta variante.
record-variationOrMoves = Isto pode ser uma variante ou jogadas feitas. Ponha entre chaves, ou tire os parênteses.
record-scoreOrMoves = Isto pode ser o resultado ou mais duas sequências. Ponha entre chaves, ou tire o traço.
record-score = As jogadas dão o resultado { $south }–{ $north }.
record-fileTooLarge = Um arquivo pode ter até 16 MB.
record-tooManyMoves = Uma partida pode ter até 20.000 jogadas, e um arquivo, 4.000.000.
record-mustFeed = { $side ->
    [s] O Sul tem de dar sementes ao Norte, e a casa { $pit } não chega lá.
   *[n] O Norte tem de dar sementes ao Sul, e a casa { $pit } não chega lá.
}
record-wrongRow = { $side ->
    [s] É a vez do Sul, cujas casas vão de “A” a “F”, em maiúsculas.
   *[n] É a vez do Norte, cujas casas vão de “a” a “f”, em minúsculas.
}
record-gain = { $seeds ->
    [0] Esta jogada não captura nada.
   *[other] O ganho está errado. Esta jogada captura { $seeds }.
}
record-landing = O dígito de controle está errado. A última bola da casa { $pit } cai na casa { $landing }.
record-toguzDigits = No Toguz Kumalak, ou todas as jogadas têm dois dígitos, a casa de saída e a de chegada, ou todas têm um.
record-store = O depósito está errado. Após esta jogada, ele tem { $seeds }.
record-noTuzdyk = Esta jogada não faz tuzdyk.
record-unmarkedTuzdyk = Esta jogada faz um tuzdyk, mas não tem “X”.
record-claim = Uma fileira tem no máximo um tuzdyk. Ele não fica na última casa, e os dois têm números diferentes.
file-search = Procurar jogador, evento, data ou número
file-matches = { $count ->
    [0] Nenhuma partida.
    [one] { $count } partida
   *[other] { $count } partidas
}
file-moves = { $count ->
    [0] { $count } jogadas
    [one] { $count } jogada
   *[other] { $count } jogadas
}
file-result = { $outcome ->
    [tie] Empate
   *[other] { $name } ganhou
}
file-stores = Depósitos { $s }–{ $n }
file-page = Página { $page } de { $pages }
file-page-before = Página anterior
file-page-after = Página seguinte
