by-message = Por mensaje
by-message-note = Cada turno es un enlace en tu chat.
by-message-about = Juega y envía el enlace por cualquier chat. Tu amigo lo abre y responde de la misma forma.
by-message-start = Empezar
by-message-games = Tus partidas
by-message-awaits-move = Te toca
by-message-awaits-sending = Por enviar
by-message-awaits-reply = Esperando respuesta
by-message-forget = ¿Quitar esta partida?
by-message-forget-about = No se avisa a tu amigo. Si abres su último enlace, la recuperas.
by-message-forget-yes = Quitar

by-message-friend = Amigo
by-message-send-now = Ahora envía tu turno.
by-message-send-start = Empieza tu amigo. Envíale el enlace.
by-message-waiting = Abre el enlace de tu amigo cuando llegue.
by-message-ownLink = Ese enlace era tuyo, no de tu amigo.
by-message-oldLink = Ese enlace era anterior. Así va ahora la partida.
by-message-otherMoves = Este enlace tiene jugadas distintas a las de tu partida. Se guardan ambas.

by-message-send = Enviar turno
by-message-send-ending = Enviar resultado
by-message-again = Reenviar
by-message-done = Ya lo envié
by-message-send-about = { $stage ->
    [start] Tu amigo empieza esta partida. Envíale el enlace.
    [ending] Tu amigo aún no ha visto el final. Envíale el enlace.
   *[turn] El enlace lleva toda la partida. Una vez enviado, tu jugada es definitiva.
}
by-message-text = { $stage ->
    [start] ¿Otra partida de Mancala? Empiezas tú.
    [ending] Mira cómo terminó nuestra partida de Mancala.
   *[turn] Te toca en Mancala.
}
by-message-needs-app = Tu amigo necesita la app Mancala y debe pegar esto en «Con un amigo».
by-message-too-long = Esta partida tiene demasiadas jugadas para un enlace.
by-message-reply = Ver respuesta
by-message-reply-link = Enlace de tu amigo
by-message-reply-about = Si al tocar el enlace de tu amigo no se abre aquí, copia el mensaje y pégalo abajo.

share-this-board = Compartir tablero
share-this-board-note = Esta partida o posición, en un enlace.
share-board-about = El enlace lleva las jugadas, sin nombres. Quien lo abra puede repasarlas, explorar o seguir jugando.
share-game = Toda la partida
share-game-text = Mira esta partida de Mancala.
share-position = Esta posición
share-position-text = ¿Qué jugarías aquí?
