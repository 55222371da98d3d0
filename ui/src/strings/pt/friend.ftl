friend-about = Envie um link ou mostre um código. Seu amigo não precisa de conta.
friend-change-game = Mudar jogo ou regras
friend-choose-game = Escolha o jogo
friend-invite-one = Convidar um amigo
friend-field = Tem um código ou link?
friend-other-ways = Sem servidor
friend-games-waiting = À sua espera
friend-games = Seus jogos
friend-pair = { $south } e { $north }
friend-wins = { $near } a { $far }
friend-standing = { $standing ->
    [yourTurn] Sua vez
    [asked] Um pedido
    [ended] Ver resultado
    [theirTurn] Vez do rival
    [noFriendYet] Ainda não entrou
    [over] Terminada
    [watching] Assistindo
   *[closed] Fechada
}
friend-failed = { $attempt ->
    [invite] O convite não foi criado
   *[join] Não foi possível entrar
}
friend-server = Servidor: { $host }
friend-choose-server = Escolher servidor
friend-retry = Repetir
friend-needs-link = Um código sozinho precisa de servidor, e não há nenhum definido. Cole o link inteiro.
friend-problem-noServer = Não há servidor definido. Escolha um, ou jogue sem servidor.
friend-problem-unreachable = O servidor não responde. Você ou ele podem estar offline.
friend-problem-untrusted = O certificado do servidor não é confiável, por isso nada foi enviado.
friend-problem-insecure = Esse servidor não tem criptografia, e o navegador não o acessa a partir desta página. Abra o endereço do próprio servidor, ou use o app.
friend-problem-dropped = A conexão caiu.
friend-problem-garbled = Não foi possível ler a resposta do servidor. Tente atualizar o Mancala.
friend-problem-serverTooOld = Este servidor é antigo demais para convites. Peça ao operador que o atualize.
friend-problem-appTooOld = Atualize o Mancala para jogar neste servidor.
friend-problem-busy = O servidor está ocupado. Tente daqui a pouco.
friend-problem-tooFast = Foram tentativas demais. Espere um pouco e tente de novo.
friend-problem-wrongCode = Esse código está errado: não é de nenhuma partida. Confira com seu amigo.
friend-problem-full = Essa partida está cheia: os dois lugares estão ocupados, e todos os de assistir também.
friend-problem-lapsed = Essa partida expirou, pois ninguém jogou por muito tempo. É preciso um novo convite.
friend-problem-withdrawn = Esse convite foi retirado. É preciso um novo para jogar.
friend-problem-lacksGame = Esse jogo precisa de uma versão mais nova do Mancala, aqui ou no servidor.
friend-problem-tooMany = Você atingiu o limite de partidas deste servidor. Saia de uma primeiro.
friend-problem-notStored = Este aparelho não conseguiu guardar a chave do seu lugar. O armazenamento pode estar cheio.
friend-problem-refused = O servidor recusou.
friend-invitation = { $role ->
    [host] Convide dois amigos
   *[other] Convide um amigo
}
friend-invitation-about = { $role ->
    [host] Os dois primeiros a ler ou abrir o convite ficam com os lugares.
   *[other] Quem ler ou abrir o convite primeiro fica com o outro lugar.
}
friend-code = Leia o QR, ou diga o código
friend-share = Venha jogar Mancala comigo!
friend-app-only = Este servidor não tem versão para navegador, por isso seu amigo precisa do app Mancala. Ele cola o link em Com um amigo.
see-board = Ver o tabuleiro
friend-begin = Começar
friend-inviting = Criando seu convite…
friend-joining = Entrando na partida…
friend-waiting = { $role ->
    [host] À espera de dois amigos…
   *[other] À espera do seu amigo…
}
friend-first-seated = { $name } já tem lugar. Falta mais um…
friend-free-seat = Lugar livre
friend-seats-taken = Assistindo: lugares ocupados
friend-presence = { $presence ->
    [left] Saiu
   *[other] Fora
}
friend-invite = Convidar
friend-take-back = Desfazer
friend-withdraw = Retirar
friend-allow = Deixar
friend-accept = Aceitar
friend-decline = Recusar
friend-move-first = Sua vez. Pode jogar antes de seu amigo chegar.
friend-joined = Seu amigo joga como { $name }, e começa.
friend-latecomer = Os dois lugares estão ocupados, por isso você assiste.
friend-away = { $name } está ausente, e pode jogar depois.
friend-connecting = Conectando…
friend-reconnecting = { $role ->
    [player] Reconectando… Suas jogadas estão guardadas.
   *[other] Reconectando…
}
friend-take-back-asked = { $side ->
    [s] Você pediu a { $name } para desfazer sua jogada.
   *[n] { $name } pede para desfazer uma jogada.
}
friend-rematch-asked = { $side ->
    [s] Esperando que { $name } aceite a revanche…
   *[n] { $name } quer revanche.
}
friend-declined = { $declined ->
    [takeBack] { $name } disse que não, e sua jogada fica.
   *[rematch] { $name } recusou a revanche.
}
friend-resigned = { $who ->
    [you] Você desistiu.
   *[name] { $name } desistiu.
}
friend-left = { $name } saiu, por isso não há revanche.
friend-called-off = Anulada
friend-given-up = A partida foi abandonada antes da primeira jogada.
friend-closed = Jogo fechado
friend-leads = { $who ->
    [you] Você lidera por { $high } a { $low }.
   *[name] { $name } lidera por { $high } a { $low }.
}
friend-level = Está empatado, { $high } a { $high }.
friend-ties = { $ties ->
    [one] Houve um empate.
   *[other] Houve { $ties } empates.
}
friend-challenge = Jogar com relógio ou rating
friend-details = Este jogo
friend-you-are = { $name } (você)
friend-game-number = Jogo { $game }
friend-terms = Não há relógio nem rating.
friend-lapses = Se ninguém jogar, expira em { $day }.
friend-let-watch = Deixar assistir
friend-share-watch = Assista a esta partida de Mancala!
friend-resign = Desistir
friend-resign-title = Desistir da partida?
friend-resign-text = Conta como vitória do seu amigo. Vocês ainda podem jogar uma revanche.
friend-call-off-text = Ninguém jogou, por isso ninguém ganha. Vocês ainda podem jogar uma revanche.
friend-remove = Remover
friend-stop-watching = Parar de assistir
friend-leave = { $cost ->
    [invitation] Retirar
   *[other] Sair
}
friend-leave-title = { $cost ->
    [invitation] Retirar o convite?
   *[other] Sair de vez?
}
friend-leave-text = { $cost ->
    [invitation] O link e o código deixarão de funcionar.
    [game] Você desiste desta partida e deixa seu lugar. Para continuar depois, basta fechar o app: a partida espera.
   *[series] Você deixa seu lugar e o resultado da série. As partidas terminadas ficam no seu histórico.
}
