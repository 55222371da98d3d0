friend-about = Envía un enlace o muestra un código. Tu amigo no necesita cuenta.
friend-change-game = Cambiar juego o reglas
friend-choose-game = Elige el juego
friend-invite-one = Invitar a un amigo
friend-field = ¿Tienes código o enlace?
friend-other-ways = Sin servidor
friend-games-waiting = Te esperan
friend-games = Tus partidas
friend-pair = { $south } y { $north }
friend-wins = { $near } a { $far }
friend-standing = { $standing ->
    [yourTurn] Te toca
    [asked] Pide algo
    [ended] Ver resultado
    [theirTurn] Le toca
    [noFriendYet] Aún no se une
    [over] Terminada
    [watching] Mirando
   *[closed] Cerrada
}

friend-failed = { $attempt ->
    [invite] No se creó la invitación
   *[join] No pudiste unirte
}
friend-server = Servidor: { $host }
friend-choose-server = Elegir servidor
friend-retry = Reintentar
friend-needs-link = Un código sin enlace necesita un servidor, y no hay ninguno elegido. Pega el enlace completo.
friend-problem-noServer = No hay servidor elegido. Elige uno o juega sin él.
friend-problem-unreachable = No se puede conectar con el servidor. Puede fallar tu conexión o la suya.
friend-problem-untrusted = El certificado del servidor no es de confianza, así que no se envió nada.
friend-problem-insecure = Ese servidor no tiene cifrado, y un navegador no puede llegar a él desde esta página. Abre la dirección del propio servidor o usa la app.
friend-problem-dropped = Se perdió la conexión.
friend-problem-garbled = No se pudo leer la respuesta del servidor. Prueba a actualizar Mancala.
friend-problem-serverTooOld = Este servidor es demasiado antiguo para las invitaciones. Pide a su operador que lo actualice.
friend-problem-appTooOld = Actualiza Mancala para jugar en este servidor.
friend-problem-busy = El servidor está ocupado. Reinténtalo en un momento.
friend-problem-tooFast = Demasiados intentos. Espera un poco y prueba de nuevo.
friend-problem-wrongCode = Ese código no es de ninguna partida. Compruébalo con tu amigo.
friend-problem-full = Esa partida está llena: están ocupados los dos puestos y todos los lugares para mirar.
friend-problem-lapsed = Esa partida caducó porque nadie jugó en mucho tiempo. Hace falta otra invitación.
friend-problem-withdrawn = Esa invitación se retiró. Hace falta otra para jugar.
friend-problem-lacksGame = Ese juego necesita una versión más nueva de Mancala, aquí o en el servidor.
friend-problem-tooMany = Ya tienes todas las partidas que permite este servidor. Deja alguna primero.
friend-problem-notStored = Este dispositivo no pudo guardar la clave de tu puesto. Puede que no le quede espacio.
friend-problem-refused = El servidor lo rechazó.

friend-invitation = { $role ->
    [host] Invita a dos amigos
   *[other] Invita a un amigo
}
friend-invitation-about = { $role ->
    [host] Los dos primeros en escanearla o abrirla ocupan los puestos.
   *[other] Quien primero la escanee o la abra ocupa el otro puesto.
}
friend-code = Escanéala o dicta el código
friend-share = ¡Juega Mancala conmigo!
friend-app-only = Este servidor no tiene versión para navegador, así que tu amigo necesita la app Mancala. Debe pegar el enlace en «Con un amigo».
see-board = Ver el tablero
friend-begin = Empezar yo
friend-inviting = Creando tu invitación…
friend-joining = Entrando en la partida…
friend-waiting = { $role ->
    [host] Esperando a dos amigos…
   *[other] Esperando a tu amigo…
}
friend-first-seated = { $name } ya tiene puesto. Falta alguien más…

friend-free-seat = Puesto libre
friend-seats-taken = Mirando: no hay puestos libres
friend-presence = { $presence ->
    [left] Se fue
   *[other] Ausente
}
friend-invite = Invitar
friend-take-back = Deshacer
friend-withdraw = Retirar
friend-allow = Permitir
friend-accept = Aceptar
friend-decline = Rechazar
friend-move-first = Te toca. Puedes jugar antes de que llegue tu amigo.
friend-joined = Tu amigo juega como { $name } y empieza.
friend-latecomer = Los dos puestos están ocupados, así que estás mirando.
friend-away = { $name } no está y puede jugar más tarde.
friend-connecting = Conectando…
friend-reconnecting = { $role ->
    [player] Reconectando… Tus jugadas se conservan.
   *[other] Reconectando…
}
friend-take-back-asked = { $side ->
    [s] Pediste a { $name } que te deje deshacer tu jugada.
   *[n] { $name } pide deshacer una jugada.
}
friend-rematch-asked = { $side ->
    [s] Esperando a que { $name } acepte la revancha…
   *[n] { $name } quiere la revancha.
}
friend-declined = { $declined ->
    [takeBack] { $name } dijo que no: tu jugada se mantiene.
   *[rematch] { $name } rechazó la revancha.
}

friend-resigned = { $who ->
    [you] Te rendiste.
   *[name] { $name } se rindió.
}
friend-left = { $name } se fue, así que no hay revancha.
friend-called-off = Anulada
friend-given-up = La partida se abandonó antes de la primera jugada.
friend-closed = Partida cerrada
friend-leads = { $who ->
    [you] Vas ganando { $high } a { $low }.
   *[name] Va ganando { $name }, { $high } a { $low }.
}
friend-level = Marcador igualado, { $high } a { $high }.
friend-ties = { $ties ->
    [one] Hubo un empate.
   *[other] Hubo { $ties } empates.
}
friend-challenge = Jugar con reloj o por puntuación

friend-details = Esta partida
friend-you-are = { $name } (tú)
friend-game-number = Partida { $game }
friend-terms = No hay reloj ni puntuación.
friend-lapses = Si nadie juega, caduca el { $day }.
friend-let-watch = Invitar a mirar
friend-share-watch = ¡Mira esta partida de Mancala!
friend-resign = Rendirse
friend-resign-title = ¿Te rindes?
friend-resign-text = Cuenta como victoria de tu amigo. Aún podrás jugar la revancha.
friend-call-off-text = Nadie ha jugado, así que nadie gana. Aún podrás jugar la revancha.
friend-remove = Quitar
friend-stop-watching = Dejar de mirar
friend-leave = { $cost ->
    [invitation] Retirar
   *[other] Salir
}
friend-leave-title = { $cost ->
    [invitation] ¿Retirar la invitación?
   *[other] ¿Salir para siempre?
}
friend-leave-text = { $cost ->
    [invitation] Su enlace y su código dejarán de funcionar.
    [game] Te rindes en esta partida y dejas tu puesto. Para seguir más tarde, basta con cerrar la app: la partida espera.
   *[series] Dejas tu puesto y el marcador acumulado. Las partidas terminadas quedan en tu historial.
}
