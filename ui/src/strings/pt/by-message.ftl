by-message = Por mensagem
by-message-note = Cada turno é um link na conversa.
by-message-about = Faça sua jogada e envie o link em qualquer conversa. Seu amigo abre e responde do mesmo modo.
by-message-start = Jogar
by-message-games = Seus jogos
by-message-awaits-move = Sua vez
by-message-awaits-sending = Falta enviar
by-message-awaits-reply = À espera de resposta
by-message-forget = Remover esta partida?
by-message-forget-about = Seu amigo não é avisado. Abrir o último link dele traz a partida de volta.
by-message-forget-yes = Remover
by-message-friend = Amigo
by-message-send-now = Agora envie sua jogada.
by-message-send-start = Seu amigo começa. Envie-lhe o link.
by-message-waiting = Abra o link do seu amigo quando chegar.
by-message-ownLink = Esse link era o seu, não o do seu amigo.
by-message-oldLink = Esse link era antigo. A partida agora está assim.
by-message-otherMoves = Este link tem jogadas diferentes das da sua partida. As duas ficam guardadas.
by-message-send = Enviar
by-message-send-ending = Enviar resultado
by-message-again = Reenviar
by-message-done = Já enviei
by-message-send-about = { $stage ->
    [start] Seu amigo abre esta partida. Envie-lhe o link.
    [ending] Seu amigo ainda não viu o final. Envie-lhe o link.
   *[turn] O link contém a partida inteira. Depois de enviado, sua jogada não volta atrás.
}
by-message-text = { $stage ->
    [start] Mais uma de Mancala? Você começa.
    [ending] Veja como terminou nossa partida de Mancala.
   *[turn] Sua vez no Mancala.
}
by-message-needs-app = Seu amigo precisa do app Mancala, e cola isto em Com um amigo.
by-message-too-long = Esta partida tem jogadas demais para um link.
by-message-reply = Ver resposta
by-message-reply-link = Link do seu amigo
by-message-reply-about = Se o link do seu amigo não abrir aqui ao tocar nele, copie a mensagem e cole abaixo.
share-this-board = Partilhar tabuleiro
share-this-board-note = Esta partida ou posição, num link.
share-board-about = O link contém as jogadas, sem nomes. Quem o abrir pode rever, explorar ou continuar a partida.
share-game = A partida inteira
share-game-text = Veja esta partida de Mancala.
share-position = Esta posição
share-position-text = O que você jogaria aqui?
