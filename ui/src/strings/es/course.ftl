course-count-title = Cuenta hasta la última
course-count = Si la última semilla cae en tu almacén, juegas otra vez. ¿Qué hoyo termina ahí?
course-count-point = Solo importa la última semilla: cuenta hasta ella antes de sembrar.

course-again-title = Un turno extra trae otro
course-again = Logra un turno extra y vuelve a mirar. Sus semillas pueden dejar listo otro hoyo.
course-again-point = Cada siembra cambia los hoyos de delante. Vuelve a contar cada vez.

course-capture-title = Termina en un hoyo vacío
course-capture = Si la última semilla cae en un hoyo vacío tuyo, toma las de enfrente. Busca la captura.
course-capture-point = Tus hoyos vacíos son armas. Mira qué hoyo llega a cada uno.

course-lookAcross-title = Mira enfrente
course-lookAcross = Aquí captura más de un hoyo. Mira enfrente y llévate lo máximo.
course-lookAcross-point = Un hoyo vacío vale lo que tiene enfrente.

course-nearestFirst-title = Primero, junto al almacén
course-nearestFirst = Varios hoyos tienen las justas. Logra tres turnos extra seguidos.
course-nearestFirst-point = Empieza junto al almacén y los turnos extra de atrás seguirán listos.

course-plan-title = Prepara una captura
course-plan = Un turno extra deja vacío su hoyo. Logra uno y luego termina en ese hoyo.
course-plan-point = Con dos jugadas seguidas, Pepper no puede defenderse.

course-dodge-title = Sal del peligro
course-dodge = Pepper amenaza con capturar un hoyo tuyo. Saca de ahí sus semillas.
course-dodge-point = Antes de jugar, mira qué hay frente a los hoyos vacíos de tu rival.

course-block-title = Llena el hoyo vacío
course-block = Pepper amenaza con capturar. Deja una semilla en el hoyo donde terminaría.
course-block-point = Un hoyo con una sola semilla ya no puede capturar.

course-upset-title = Arruina su cuenta
course-upset = Pepper amenaza con capturar. Añade una semilla al hoyo que sembraría.
course-upset-point = Con una semilla más, la última cae en otro lugar.

course-strikeFirst-title = Ataca primero
course-strikeFirst = Pepper amenaza con capturar. Captura justo el hoyo que sembraría.
course-strikeFirst-point = La mejor defensa también gana semillas.

course-bait-title = No muerdas el anzuelo
course-bait = Puedes capturar, pero luego Pepper toma más. Busca la jugada que no le deja capturas.
course-bait-point = Antes de capturar, mira la respuesta.

course-roundTheCorner-title = Dobla la esquina
course-roundTheCorner = Un hoyo muy lleno cruza la fila de Pepper y vuelve a la tuya. Úsalo para capturar.
course-roundTheCorner-point = De camino deja una semilla frente a tu hoyo vacío, así que siempre se lleva algo.

course-oneLap-title = Una vuelta justa
course-oneLap = Una vuelta a este tablero son 13 pasos. ¿Dónde termina un hoyo con 13?
course-oneLap-point = En su propio hoyo, que entonces está vacío, así que siempre captura.

course-spoil-title = Arruina sus turnos extra
course-spoil = Algunos hoyos de Pepper tienen las justas para un turno extra. Llénalos todos de más.
course-spoil-point = Unas semillas son poco precio por frenar una cadena.

course-starve-title = No la alimentes
course-starve = A Pepper le quedan pocas. Haz una jugada que no le dé semillas.
course-starve-point = Las semillas que pasan de tu almacén quedan para tu rival.

course-wait-title = El turno extra puede esperar
course-wait = Al final, guardar jugadas vale más que una semilla rápida. Deja el turno extra y no le des semillas.
course-wait-point = Esa semilla seguirá ahí, y la jugada también.

course-stayAlive-title = No vacíes tu fila
course-stayAlive = Un camino vacía tu fila en este mismo turno y tira la victoria. Busca el otro.
course-stayAlive-point = El otro camino gastaba todas las jugadas en un turno. Guarda una.

course-squeeze-title = Deja una mala opción
course-squeeze = Pepper tiene una sola jugada, y te alimenta. No le des semillas y tendrá que hacerla.
course-squeeze-point = Nadie puede pasar: sin jugadas buenas, tu rival debe hacer una mala.

course-finish-title = Toma sus últimas semillas
course-finish = Si la fila de Pepper queda vacía, te llevas toda la tuya. Vacía ya la suya.
course-finish-point = La partida termina al instante y toda tu fila va a tu almacén.

course-reachTarget-title = Llega a la meta
course-reachTarget = En Rivales, quien llega antes a 25 gana al instante. Llega en este turno.
course-reachTarget-point = Cuenta cuántas te faltan antes de buscar otra cosa.

course-stopTarget-title = Frénala a tiempo
course-stopTarget = Pepper puede llegar a 25 en su próxima jugada. Impídelo.
course-stopTarget-point = Si tu rival está a una jugada de la meta, eso va antes que todo.

course-hoard-title = La carrera final
course-hoard = Vas perdiendo, pero tu fila será tuya al final. Consérvala hasta que ella se quede sin semillas.
course-hoard-point = Con jugadas cortas dentro de tu fila, aguantas más que un rival con pocas.
