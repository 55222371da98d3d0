online-welcome = Juega contra otras personas, sube en el ranking y gana Dolla para nuevos tableros y perlas.
online-grant = Empiezas con { $amount } Dolla.
online-address = Servidor: { $address }
online-continue = Continuar
online-retry = Reintentar
online-return = Volver a tu partida
online-accept = Aceptar
online-decline = Rechazar
online-withdraw = Retirar
sign-up = Crear cuenta
sign-up-generated = Se inventará un nombre de jugador para ti.
sign-in = Entrar
recover = ¿Olvidaste tu contraseña?
recover-submit = Cambiar contraseña
field-age = ¿Qué edad tienes?
age-title = { $years ->
    [one] ¿Tienes { $years } año?
   *[other] ¿Tienes { $years } años?
}
age-text = Revisa tu edad ahora, porque luego no se puede cambiar.
age-yes = Sí, continuar
age-no = Cambiarla
age-given = Tu edad: { $years }
field-name = Nombre de jugador
field-newName = Nombre de jugador
field-newName-note = Otros lo verán, así que no uses tu nombre real. Déjalo vacío y se inventará uno.
field-password = Contraseña
field-newPassword = Nueva contraseña
field-newPassword-note = Al menos 8 caracteres.
field-recoveryCode = Código de rescate
field-friend = Añadir amigo por nombre
field-server = Dirección del servidor
field-server-note = Por ejemplo, { "play.example.org" }. Una dirección que empieza por { "ws://" } no va cifrada.
code-title = Anota esto
code-about = El código de rescate es tu única forma de volver a entrar si olvidas tu contraseña. No se mostrará otra vez.
code-copy = Copiar
code-copied = Copiado.
code-saved = Ya lo guardé
code-unsaved = Tu código de rescate no se puede mostrar otra vez. Si no anotaste el último, crea uno nuevo: es tu única forma de volver a entrar si olvidas tu contraseña.
clear-title = Sin cifrar
clear-text = Cualquiera en la red podría leer tu contraseña de camino a { $address }. Sigue solo en una red de confianza y con una contraseña que no uses en ningún otro sitio.
clear-yes = Enviar igual

lobby = Sala
dolla = { $amount } Dolla
bonus-claim = Bono diario +{ $amount }
bonus-claimed = Recibiste { $amount } Dolla.
bonus-wait = Otro bono en { $hours } h
promotion = Publicidad
banner-playing = Tu partida en línea sigue en curso.
banner-over = Tu partida en línea terminó.
banner-code = Quizá necesites otro código de rescate.
banner-see = Ver
quick-match = Partida rápida
quick-match-about = Elige un tablero. La partida es puntuable, con { time-control } por siembra y sin apuesta.
quick-match-game = La partida es puntuable, con { time-control } por siembra y sin apuesta.
search-start = Buscar rival
search-title = Buscando rival en { name-of-board }
search-title-game = Buscando rival de { name-of-variant }
search-range = { $range ->
    [0] Cualquier puntuación
   *[other] Tu puntuación ± { $range }
}
search-nobody = Nadie más busca en este tablero ahora. Puedes seguir esperando o jugar contra la máquina.
search-nobody-game = Nadie más busca este juego ahora. Puedes seguir esperando o jugar contra la máquina.
search-other = Unirte a alguien en { name-of-board }
search-other-game = Unirte a alguien en { name-of-variant }
search-boss = Contra un jefe
search-pepper = Contra Pepper

profile = Perfil
profile-of = Perfil de { $name }
name-of-tier = { $tier ->
    [pebble] Piedra
    [shell] Nácar
    [coral] Coral
    [pearl] Perla
   *[crown] Corona
}
rank = { name-of-tier } { NUMBER($rating, useGrouping: 0) }
rank-provisional = { name-of-tier } { NUMBER($rating, useGrouping: 0) }?
promoted = ¡Subiste a { name-of-tier }!
rank-provisional-about = El signo ? se quita tras unas partidas más.
player-level = Nivel { $level }
experience = { $experience } de { $nextLevelAt } XP
achievements = Logros
achievement-earned = Logrado
achievement = { $name ->
    [firstWin] Primer triunfo
    [hatTrick] Triplete
    [explorer] Gran gira
    [bigCapture] Gran captura
    [chain] Cadena
    [upset] Sorpresa
   *[veteran] Veteranía
}
achievement-about = { $name ->
    [firstWin] Gana una partida.
    [hatTrick] Gana tres partidas seguidas.
    [explorer] Gana en los seis tableros de Rivales.
    [bigCapture] Captura diez perlas de una vez en Rivales.
    [chain] Logra tres turnos extra seguidos en Rivales.
    [upset] Vence a alguien con 200 más de puntuación.
   *[veteran] Termina cincuenta partidas.
}
leaderboard = Ranking
leaderboard-about = La clasificación
leaderboard-empty = Nadie ha terminado una partida todavía.
leaderboard-tiers = Piedra está por debajo de 1400; luego Nácar, Coral desde 1600, Perla desde 1800 y Corona desde 2000. Apareces al jugar hasta el final una partida puntuable.

friends = Amigos
friends-about = { $asking ->
    [0] { $present } en línea
    [one] Nueva solicitud
   *[other] { $asking } solicitudes
}
friends-yours = Tus amigos
friends-none = Aún no hay. Pide a un amigo su nombre de jugador.
friends-incoming = Solicitudes
friends-outgoing = Enviadas
friends-blocked = Bloqueados
friend-add = Añadir
friend-added = Enviaste una solicitud a { $name }.
friend-made = { $name } ya está entre tus amigos.
friend-already = { $name } ya estaba entre tus amigos.
friend-asked = Solicitud enviada
friend-status = { $status ->
    [online] En línea
    [playing] Jugando
   *[offline] Sin conexión
}
addFriend = Añadir amigo
removeFriend = Quitar amigo
removeFriend-title = ¿Quitar a { $name }?
removeFriend-text = Podrás enviarle otra solicitud.
block = Bloquear
block-title = ¿Bloquear a { $name }?
block-text = No se le avisará. No te tocará como rival, ni podrá encontrarte, desafiarte o enviarte reacciones.
unblock = Desbloquear
blocked = Jugadores bloqueados
blocked-about = Quitar un bloqueo
blocked-none = No has bloqueado a nadie.
report = Denunciar
report-title = Sobre { $name }
report-about = Cuenta al operador del servidor qué pasa.
report-reason = { $reason ->
    [name] Nombre ofensivo
    [cheating] Trampas
    [stalling] Dejar correr el reloj
   *[harassment] Acoso
}
report-sent = Se envió tu denuncia.
challenge = Desafiar
challenge-title = Partida con { $name }
challenge-clock = Tiempo, más extra por siembra
no-clock = Sin reloj
challenge-rated = Puntuable
challenge-rated-about = Si no puntúa, no hay apuesta ni premio.
challenge-unranked = Este juego no puede puntuar ni jugarse por Dolla.
challenge-needs-clock = Una partida sin reloj no puede puntuar ni jugarse por Dolla.
challenge-stake = Apuesta (tienes { $amount } Dolla)
challenge-send = Enviar
challenge-incoming = { $name } te desafía.
challenge-outgoing = Esperando a { $name }…
challenge-accept = { $stake ->
    [0] Aceptar
   *[other] Apostar { $stake } Dolla
}
time-control = { $clock ->
    [blitz] 2 min + 2 s
    [standard] 5 min + 3 s
   *[relaxed] 15 min + 10 s
}
stake-option = { $stake ->
    [0] Nada
   *[other] { $stake }
}
stake-terms = { $stake ->
    [0] Puntuable, sin apuesta.
   *[other] Puntuable. Cada cual apuesta { $stake } Dolla y quien gane se lleva { $pot }. Si hay empate o se anula, se devuelve todo.
}
stake-terms-unrated = { $stake ->
    [0] No puntúa y no hay apuesta.
   *[other] No puntúa. Cada cual apuesta { $stake } Dolla y quien gane se lleva { $pot }. Si hay empate o se anula, se devuelve todo.
}
stake-terms-no-clock = No puntúa y no hay apuesta. Puedes dejar la partida y retomarla días después.
challenge-may-not-count = Las partidas entre dos mismos jugadores pueden dejar de puntuar. Se avisará a ambos antes de empezar esta.
unrated = No puntúa
unrated-why = { $unrated ->
    [sameRival] No contará, porque últimamente uno de los dos le ha ganado muchas veces al otro.
    [newRival] No contará, porque uno de los dos tiene puntuación alta y el otro es nuevo en este juego.
   *[unknown] No contará para la puntuación de nadie.
}
worth-no-early-win = Ganar muy pronto por rendición o por tiempo no contará para tu puntuación.
worth-no-reward = Hoy el servidor no te dará Dolla por ganar.

offers = Ofertas
offers-none = No hay ofertas abiertas.
news-declined = { $offer ->
    [rematch] { $name } rechazó la revancha.
   *[challenge] { $name } rechazó tu desafío.
}
news-withdrawn = { $offer ->
    [rematch] { $name } retiró la oferta de revancha.
   *[challenge] { $name } retiró el desafío.
}
news-lapsed = { $offer ->
    [rematch] Caducó la oferta de revancha con { $name }.
   *[challenge] Caducó el desafío con { $name }.
}
news-gone = { $offer ->
    [rematch] { $name } se fue, así que no hay revancha.
   *[challenge] { $name } ya no está libre: se cancela el desafío.
}
news-unknown = { $offer ->
    [rematch] La oferta de revancha con { $name } ya no está abierta.
   *[challenge] El desafío con { $name } ya no está abierto.
}
news-searchLost = Se cortó tu búsqueda de rival. Empieza otra en Partida rápida.
news-accountDeleted = Se eliminó tu cuenta.

rival-deleted = Cuenta eliminada
presence = { $presence ->
    [away] Sin conexión
   *[left] Se fue
}
first-move-in = Empieza en { $seconds } s
pot = Premio { $pot }
online-score = Ganadas { $wins }, perdidas { $losses }
clock-of = { $side ->
    [s] Tu tiempo
   *[n] Tiempo de tu rival
}
clock-low = Se te acaba el tiempo.
status-reconnecting = Reconectando… Tus jugadas se conservan. Los relojes pueden seguir en marcha.
status-outage = El servidor tiene problemas y detuvo los relojes.
status-unrated = Esta partida no es puntuable: no contará.
status-away = { $name } se desconectó y puede volver.
abort = Anular
resign = Rendirse
resign-title = ¿Te rindes?
resign-text = { $stake ->
    [0] Cuenta como derrota.
   *[other] Cuenta como derrota y pierdes tu apuesta de { $stake } Dolla.
}
react = Reacción
reaction = { $reaction ->
    [hello] ¡Hola!
    [niceMove] ¡Buena jugada!
    [wow] ¡Guau!
    [oops] ¡Uy!
    [thanks] ¡Gracias!
   *[goodGame] ¡Bien jugado!
}
online-verdict = { $outcome ->
    [win] ¡Ganaste!
    [loss] Gana { $name }
   *[other] Anulada
}
online-aborted = La partida se anuló. No se gana ni se pierde nada.
online-resigned = { $who ->
    [you] Te rendiste.
   *[name] { $name } se rindió.
}
online-timeout = { $who ->
    [you] Te quedaste sin tiempo.
   *[name] { $name } se quedó sin tiempo.
}
reward = { $kind ->
    [rating] { $change } puntuación
    [dolla] { $change } Dolla
   *[experience] { $change } XP
}
online-series = { $leader ->
    [you] Vas ganando { $high } a { $low }.
    [name] Va ganando { $name }, { $high } a { $low }.
   *[nobody] Marcador igualado, { $high } a { $low }.
}
rematch-accept = Aceptar revancha
rematch-wanted = { $name } quiere la revancha.
rematch-taken-back = Tu oferta de revancha se retiró cuando saliste de la partida.
rematch-unrated = La revancha no puntuaría.
rematch-waiting = Esperando a que { $name } acepte la revancha…

shop = Tienda
shop-about = Tableros, perlas, retratos
shop-looks = Solo diseños: se juega igual
shop-earning = Gana { $daily } al día y { $win } por victoria. Los Dolla nunca se venden.
look-slot = { $slot ->
    [board] Tableros
    [pearls] Perlas
   *[portrait] Retratos
}
look-about = { $slot ->
    [board] Tu tablero en Clásico y Rivales, también sin conexión.
    [pearls] Lo que siembras en Clásico y Rivales, también sin conexión.
   *[portrait] Tu imagen en línea, la que ven los demás.
}
name-of-look = { $look ->
    [walnut] Nogal
    [marble] Mármol
    [jade] Jade
    [midnight] Medianoche
    [amber] Ámbar
    [obsidian] Obsidiana
    [rose] Cuarzo rosa
    [glass] Cristal
    [fox] Zorro
    [owl] Búho
    [turtle] Tortuga
    [crane] Grulla
   *[standard] Estándar
}
look-worn = En uso
look-wear = Usar
buy = Comprar: { $price } Dolla
buy-terms = Pagas una vez y es tuyo mientras exista esta cuenta. No se puede devolver ni intercambiar, y no da ventaja.
buy-leaves = Te quedarás con { $amount }.
buy-short = Necesitas { $amount } más.
buy-owned = El diseño { name-of-look } es tuyo.
buy-done = El diseño { name-of-look } es tuyo y está en uso.
