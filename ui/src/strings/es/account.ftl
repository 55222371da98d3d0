account = Cuenta
account-about = Contraseña y tus datos
changePassword = Cambiar contraseña
changePassword-about = También cierra tu sesión en tus otros dispositivos.
password-changed = Se cambió tu contraseña.
newRecoveryCode = Nuevo código de rescate
newRecoveryCode-about = Tu código anterior dejará de funcionar.
export = Exportar mis datos
export-fetching = Obteniendo tus datos…
export-saved = Se exportaron tus datos.
export-not-saved = No se guardaron tus datos.
sign-out = Cerrar sesión
sign-out-everywhere = Cerrar todas las sesiones
sign-out-text = Para volver necesitas tu nombre, { $name }, y tu contraseña.
sign-out-playing = Tu partida y su reloj seguirán en marcha.
deleteAccount = Eliminar cuenta
deleteAccount-about = Borra tu nombre, puntuaciones, amigos, Dolla y diseños, y da por perdida la partida en curso. No se puede deshacer.

server = Servidor
server-about = Cada servidor tiene sus propias cuentas, puntuaciones y Dolla.
server-use = Usar este servidor
server-default = Usar el habitual
consent-analytics = Compartir actividad
consent-analytics-about = Indica a este servidor qué partidas empiezas y terminas. En Privacidad están todos los eventos.
consent-advertising = Mostrar publicidad
consent-advertising-about = Promociones del propio operador, solo en la sala.
consent-untold = Lo que desactivaste ya está desactivado en este dispositivo. El servidor lo sabrá cuando este dispositivo vuelva a conectarse a tu cuenta.
consent-guest = Sin cuenta, no compartes nada ni ves publicidad.

operator-name = Lo administra { $operator }.
operator-contact = Escribe a { $contact }.
operator-silent = Su operador no dio ninguna dirección de correo.
operator-unknown = Abre «En línea» desde Inicio para saber quién lo administra.
privacy = Privacidad
privacy-device = En este dispositivo
privacy-device-text = Tus partidas, con los nombres de tus rivales en línea, y tus estadísticas, progreso y ajustes; la copia de seguridad de tu teléfono puede incluirlos. También los nombres y retratos de quienes juegan aquí. Si inicias sesión, también una clave de sesión y una copia de tu cuenta, que la copia del teléfono no incluye, pero nunca tu contraseña ni tu código de rescate. Por cada invitación, su partida y una clave de tu puesto, que la copia del teléfono tampoco incluye. La app no se conecta a ningún servidor de juego hasta que pides jugar en línea o una invitación.
privacy-server = En el servidor
privacy-server-text = Tu nombre de jugador; hashes de tu contraseña, tu código de rescate y tus claves de sesión; cuándo te registraste e iniciaste sesión, y un recuento de contraseñas erróneas ligado a una huella corta de la dirección de la que llegaron; tus partidas en línea, puntuaciones, logros, estrellas de jefes, Dolla y diseños; amigos, bloqueos y denuncias. De una invitación, hasta que caduca: sus partidas, nombres inventados, un hash de la clave de tu puesto y una huella corta de la dirección de quien la creó. No se guarda tu edad, solo la fecha en la que un menor tendrá con certeza 13 años. Tu dirección de red se conserva en memoria unas horas como máximo, para limitar abusos.
privacy-others = Quién más lo ve
privacy-others-text = Tus rivales ven tu nombre, retrato, puntuación y nivel. Desde los 13 años, otros jugadores también pueden encontrarte y ver tus resultados, y tus amigos ven cuándo estás en línea. Quien tenga el código de una invitación ve un nombre inventado, las jugadas y si tienes conexión. La app no usa ningún otro servicio ni red publicitaria.
privacy-choices = Solo si aceptas
privacy-choices-text = Las dos opciones de Ajustes empiezan desactivadas y no se ofrecen a menores de 13 años. La actividad son estos eventos, guardados con tu cuenta y su hora: partida iniciada (su modo) o terminada (su modo, resultado y duración), tutorial terminado, reto resuelto, y apertura de un análisis o de la tienda. Se borran a los 90 días o cuando la desactivas. La publicidad es el mismo texto para todos.
privacy-rights = Tus datos
privacy-rights-text = Puedes exportarlos o eliminarlos desde «En línea», en Cuenta. Las partidas pasadas y las transferencias de Dolla quedan entonces bajo un número, sin tu nombre. La app de un rival quita tu nombre de su Historial la próxima vez que se abre y se conecta, pero no de un registro que haya guardado. Pregunta al operador por los registros del servidor, las copias de seguridad o cualquier otra cosa.
help = Ayuda
help-story = ¿Qué pasó?
help-draft = El borrador añade tu nombre de jugador y tu dispositivo. Puedes leerlo antes de enviarlo.
help-warning = Nunca incluyas contraseñas, códigos de rescate ni datos de tarjetas. Nadie los necesita para ayudarte.
help-write = Redactar correo
help-subject = Ayuda con Mancala
help-body =
    { $who ->
        [guest] Jugador: sin cuenta
       *[player] Jugador: { $name }
    }
    Dispositivo: { $device }

    Qué pasó:
    { $story }

    (Nunca incluyas contraseñas, códigos de rescate ni datos de tarjetas).

problem-badAddress = Eso no es una dirección de servidor. Prueba una como { "play.example.org" }.
problem-unreachable = No se puede conectar con el servidor. Revisa tu conexión y su dirección.
problem-untrusted = El certificado del servidor no es de confianza, así que no se envió nada.
problem-insecure = Ese servidor no tiene cifrado, y un navegador no puede llegar a él desde esta página. Abre la dirección del propio servidor o usa la app.
problem-dropped = Se perdió la conexión.
problem-garbled = No se pudo leer la respuesta del servidor. Prueba a actualizar Mancala.
problem-appTooOld = Actualiza Mancala para jugar en este servidor.
problem-serverTooOld = Este servidor es demasiado antiguo para tu versión de Mancala.
problem-tooLarge = Es demasiado largo.
problem-tooFast = No tan rápido. Reinténtalo en { $seconds } s.
problem-unavailable = El servidor tiene problemas. Reinténtalo en un momento.
problem-restarting = El servidor se está reiniciando.
problem-serverFull = El servidor está lleno. Inténtalo más tarde.
problem-tooManyConnections = Tienes demasiados dispositivos conectados.
problem-idle = Se perdió la conexión.
problem-signInFirst = Inicia sesión.
problem-wrongCredentials = { $who ->
    [guest] El nombre, la contraseña o el código no es correcto.
   *[player] Esa contraseña no es correcta.
}
problem-tooManyAttempts = { $who ->
    [guest] Demasiadas contraseñas erróneas. Espera { $seconds } s o usa tu código de rescate.
   *[player] Demasiadas contraseñas erróneas. Espera { $seconds } s.
}
problem-sessionEnded = Se cerró tu sesión.
problem-suspended = Esta cuenta está suspendida.
problem-nameLength = Un nombre tiene de 3 a 20 caracteres, o desde 2 en chino, japonés o coreano.
problem-nameCharacters = Usa letras de un solo alfabeto y dígitos, con espacios, apóstrofos, puntos, - o _ entre ellos.
problem-nameTaken = Ese nombre, o uno muy parecido, ya está en uso.
problem-passwordLength = Una contraseña tiene de 8 a 128 caracteres.
problem-passwordGuessable = Esa contraseña es muy fácil de adivinar.
problem-invalidAge = La edad va de 1 a 120.
problem-tooYoung = Eso no está disponible para tu cuenta.
problem-gameOver = La partida terminó.
problem-tooLateToAbort = Ya se hizo la primera jugada.
problem-stillPlaying = Termina antes tu partida en línea.
problem-rivalUnavailable = Esa persona no está disponible ahora.
problem-rivalLacksGame = La app de esa persona es demasiado antigua para este juego. Hasta que la actualice, solo puede jugar Rivales puntuable y con reloj.
problem-tooManyInvitations = Uno de los dos tiene demasiadas partidas sin reloj. Deja una o juega con reloj.
problem-noSuchPlayer = No se encontró a ese jugador.
problem-thatIsYou = Eres tú.
problem-notFriends = Solo puedes desafiar a tus amigos o a alguien con quien compartas una invitación.
problem-listFull = Tu lista, o la suya, está llena.
problem-noSuchChallenge = Ese desafío ya no está abierto.
problem-stakeTooHigh = { $limit ->
    [0] Hoy no puedes apostar con este rival.
   *[other] Hoy puedes apostar con este rival { $limit } Dolla como máximo.
}
problem-notEnoughDolla = No tienes suficientes Dolla.
problem-rivalLacksDolla = Esa persona no tiene suficientes Dolla.
problem-alreadyClaimed = Ya recibiste el bono de hoy.
problem-priceChanged = Ahora cuesta { $price } Dolla. No se compró nada.
-refused = El servidor lo rechazó.
problem-clearText = { -refused }
problem-malformed = { -refused }
problem-noSuchGame = { -refused }
problem-notYourTurn = { -refused }
problem-staleMove = { -refused }
problem-illegalMove = { -refused }
problem-notOwned = { -refused }
problem-noConsent = { -refused }
connection-back = Se perdió la conexión, pero ya volvió.
