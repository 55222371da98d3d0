household-title = Jugadores y copias
players = Jugadores
players-title = ¿Quién juega?
players-about = Cada jugador tiene sus partidas, su progreso, sus ajustes y su sesión.
players-nameless = Jugador { $place }
players-present = Jugando ahora
players-chip = { $name }: cambiar de jugador
players-add = Añadir jugador
players-edit = Editar a { $name }
players-new-title = Nuevo jugador
players-edit-title = Editar jugador
players-name = Nombre
players-portrait = Retrato
players-join = Añadir
players-save = Guardar
players-bad-name = Escribe un nombre de 1 a { $limit } letras.
players-remove = Quitar
players-remove-title = ¿Quitar a { $name }?
players-remove-text = Se borran de este dispositivo sus partidas, historial, estadísticas, estrellas y ajustes, además de su sesión y sus puestos en partidas con amigos. Su cuenta en línea se conserva. No se puede deshacer.
players-online-title = ¿Salir de tu partida en línea?
players-online-text = Tu reloj sigue en marcha y perderás si no vuelves a tiempo.
players-online-yes = Cambiar jugador

backup-kind = Copia de seguridad de Mancala
backup-make = Crear copia
backup-restore = Restaurar
backup-restoring = Restaurando…
backup-about = Una copia de seguridad es un archivo con todas las partidas, el progreso y los ajustes de aquí, pero sin la sesión. Restáurala en cualquier dispositivo y se unirá a lo que ya haya.
backup-made = Tu copia está lista. Guarda el archivo en un lugar seguro.
backup-made-in-part = Tu copia está lista, pero los datos de { $names } guardados aquí están dañados. Solo incluye lo que se pudo leer, así que conserva también tus copias anteriores.
restored-title = Copia restaurada
restored-new = Se añadió como nuevo jugador.
restored-damaged = Parte de lo guardado aquí para este jugador estaba dañado y se apartó.
restored-games = { $games ->
    [0] Al día, sin partidas terminadas que añadir.
    [one] Se añadió una partida terminada.
   *[other] Se añadieron { $games } partidas terminadas.
}
restored-left-out = { $games ->
    [one] Se omitió una partida o duelo sin terminar, porque hay otro en curso en su lugar. Termínalo o empieza de cero allí, y vuelve a restaurar para recuperar lo omitido.
   *[other] Se omitieron { $games } partidas o duelos sin terminar, porque hay otros en curso en su lugar. Termínalos o empieza de cero allí, y vuelve a restaurar para recuperar lo omitido.
}
restored-about = También se unieron estrellas, retos y lecciones. La copia no incluye la sesión: iníciala para ver tus partidas en línea e invitaciones.
restored-done = Listo

household-nameTaken = Otro jugador tiene ese nombre.
household-tooManyPlayers = En un dispositivo caben { $limit } jugadores como máximo.
household-noPlayer = Ese jugador ya no está.
household-lastPlayer = No se puede quitar al único jugador.
household-unreadable = Parte de lo guardado en este dispositivo necesita una versión más nueva de Mancala o no se puede leer.
household-notABackup = Ese archivo no es una copia de seguridad de Mancala.
household-damagedBackup = Esa copia está dañada o incompleta, y no se restauró nada. Prueba con otro ejemplar.
household-newerBackup = Esa copia es de una versión más nueva de Mancala. Actualiza esta e inténtalo de nuevo.
household-backupTooLarge = Es demasiado grande: una copia puede ocupar { $megabytes } MB como máximo.
