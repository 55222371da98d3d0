guide-chapter = Capítulo
guide-next = Sigue: { name-of-chapter }
guide-rival = Rival
guide-sow = Sembrar
guide-play = Muéstrame
guide-replay = Repetir
guide-games = Reglas de los otros juegos
guide-whole = Toda la guía
guide-rest = Controles, niveles y Clásico

name-of-chapter = { $chapter ->
    [rules] Reglas
    [playing] Jugar
    [rivals] Rivales
    [strategy] Estrategia
   *[mistakes] Errores
}

guide-set-up-title = El tablero y el objetivo
guide-set-up = Los hoyos y el almacén dorados son tuyos; los azules, de tu rival. Los numeritos que aparecen en el borde cuentan los hoyos de cada jugador hacia su almacén. Gana quien termine con más semillas en su almacén.
guide-sowing-title = La siembra
guide-sowing = En tu turno, toma todas las semillas de uno de tus hoyos. Caen una a una, en sentido contrario al reloj: por tu fila, en tu almacén y luego por la fila de tu rival.
guide-laps-title = Vueltas
guide-laps = Un puñado grande da la vuelta hasta tu lado. Salta el almacén de tu rival, pero no el hoyo del que salió.
guide-free-turns-title = Turnos extra
guide-free-turns = Si tu última semilla cae en tu almacén, juegas otra vez, tantas veces como lo consigas.
guide-captures-title = Capturas
guide-captures = Si tu última semilla cae en un hoyo vacío tuyo, va a tu almacén con todas las de enfrente. Ahí termina tu turno.
guide-capture-rules-title = Si no hay nada enfrente
guide-capture-rules = Con la regla habitual no hay captura y la semilla se queda. Con «Capturas en vacío», que eliges al empezar la partida, va ella sola a tu almacén.
guide-ending-title = El final
guide-ending = En Clásico, la partida termina en cuanto una fila queda vacía, incluso entre turnos extra. Las semillas que quedan son para el dueño de su fila. Si los almacenes quedan iguales, hay empate.

guide-touch-title = Pantalla táctil y ratón
guide-touch = Toca uno de tus hoyos, o haz clic en él, para sembrarlo. Para ver dónde caerá su última semilla, deja el puntero encima o mantenlo presionado; al soltarlo después no se siembra nada.
guide-keys-title = Teclas
guide-keys = Las teclas de números siembran tus hoyos, contando hacia tu almacén. Con las flechas te mueves entre ellos, y con Enter o Espacio siembras. U deshace, H da una pista y B lee todo el tablero con el lector de pantalla.
guide-levels-title = ¿Cuánta fuerza tiene Pepper?
guide-levels = Al empezar una partida, elige su nivel o una de sus veinte fuerzas: Suave es 5; Firme, 13; Astuta, 19, y Maestra, 20. Con «A mi nivel», ella busca tu fuerza por ti. Aquí, un principiante es quien aprovecha cada turno extra y captura a la vista, pero nunca mira más allá.
guide-level-gentle = Aprovecha los turnos extra y las capturas que ve, pero a menudo juega el hoyo que más le gusta. Un principiante le gana unas tres de cada cuatro partidas.
guide-level-steady = Prevé cuatro siembras y vigila tus capturas. A un principiante le gana la mayoría de las veces.
guide-level-sharp = Prevé una docena de siembras o más. Un principiante casi nunca le gana.
guide-level-master = Hace la mejor jugada posible siempre que puede calcular la partida hasta el final.

guide-race-title = Una carrera a la meta
guide-race = En Rivales se siembra como en Clásico, pero con perlas. El primer almacén con más de la mitad gana al instante, y el anillo de cada almacén muestra cuánto le falta.
guide-lone-pearl-title = Todo hoyo vacío captura
guide-lone-pearl = Si la última perla cae en un hoyo vacío tuyo, siempre va a tu almacén, aunque no haya nada enfrente.
guide-skip-title = Sin perlas no hay turno
guide-skip = Una fila vacía no termina la partida. Quien no tiene perlas pierde el turno hasta que le siembren alguna.
guide-tie-title = El empate
guide-tie = Si todas las perlas están en los almacenes y nadie llegó a la meta, hay empate.
guide-boards-title = Los seis tableros
guide-boards = Los seis usan estas mismas reglas. Sungka y Kalaha toman el nombre de juegos tradicionales cuyas reglas varían según la región y difieren de las nuestras: en el Sungka tradicional, por ejemplo, se siembra con relevos. Para jugarlo así, elige Congkak.

guide-count-title = Cuenta hasta la última semilla
guide-count = Solo la última semilla da un turno extra o una captura, así que mira dónde cae antes de jugar.
guide-nearest-first-title = Primero, el turno extra más cercano al almacén
guide-nearest-first = Una siembra solo cambia los hoyos que tiene delante. Empieza junto al almacén y los turnos extra de atrás seguirán listos.
guide-look-across-title = Mira enfrente
guide-look-across = Un hoyo vacío tuyo vale lo que tiene enfrente. Busca los hoyos más llenos de tu rival y mira qué hay frente a ellos.
guide-plan-title = Prepara una captura
guide-plan = Un turno extra vacía un hoyo y te deja jugar otra vez, así que puedes terminar ahí antes de que tu rival responda.
guide-reply-title = Mira la respuesta
guide-reply = Los hoyos vacíos de tu rival amenazan a los de enfrente. Antes de jugar, cuenta si alguna de sus semillas puede llegar ahí.
guide-hoard-title = Acumula hacia el final
guide-hoard = En Clásico, las semillas que queden en tu fila son tuyas al final. Haz jugadas cortas que las dejen en tu lado mientras a tu rival se le acaban.
guide-grow-title = Deja crecer un hoyo
guide-grow = Un hoyo con las semillas justas para una vuelta termina donde empezó y siempre captura. Con una más, nunca lo hace.
guide-bad-choices-title = Deja malas opciones
guide-bad-choices = Nadie puede pasar. Si tu rival tiene pocos hoyos para elegir, una jugada tranquila puede obligarle a jugar uno que te ayude.
guide-watch-target-title = Vigila la meta
guide-watch-target = En Rivales, calcula cuántas perlas le faltan a cada cual. Una amenaza de llegar a la meta importa más que cualquier captura que se quede corta.
guide-practise-title = Aprende con deshacer y pistas
guide-practise = Si Pepper te sorprende, deshaz y busca lo que no viste. Elige una jugada antes de pedir una pista y luego compáralas.

guide-feeding-title = Alimentar a tu rival
guide-feeding = Las semillas que pasan de tu almacén quedan para tu rival. Un hoyo lleno cerca del almacén regala casi todo.
guide-spoiling-title = Arruinar un turno extra
guide-spoiling = Con una semilla más, un hoyo que tenía las justas se pasa del almacén.
guide-emptying-title = Vaciar tu fila antes de tiempo
guide-emptying = En Clásico, una fila vacía termina la partida y tu rival se lleva todo lo de su lado.
guide-skipped-store-title = Olvidar qué almacén se salta
guide-skipped-store = Cuenta tu almacén, y nunca el de tu rival.

example-set-up = Con 4 semillas en cada uno de los 12 hoyos hay 48 en total, así que bastan 25 para ganar.
example-sowing = El hoyo 5 tiene 4 semillas. Caen en tu hoyo 6, tu almacén y los hoyos 1 y 2 del rival.
example-lap = El hoyo 6 tiene 10 semillas. Saltan el almacén del rival, que sigue con 7, y la última cae en tu hoyo 3.
example-free-turn = El hoyo 3 termina en tu almacén, así que juegas otra vez y siembras el hoyo 6.
example-capture = El hoyo 2 termina en tu hoyo 4, que estaba vacío. Con las 6 semillas de enfrente, captura 7.
example-nothing-across = La regla habitual: el hoyo 2 termina en tu hoyo 4 y la semilla se queda ahí.
example-empty-captures = Con «Capturas en vacío», la misma jugada captura 1.
example-ending = El hoyo 6 vacía tu fila. El rival se lleva las 4 semillas restantes y ganas 26 a 22.
example-target = La meta es 25. El hoyo 1 captura 4 y gana, con 8 perlas aún en el tablero.
example-lone-pearl = El hoyo 1 termina en tu hoyo 2. No hay nada enfrente, así que captura 1.
example-skip = El hoyo 2 captura las últimas perlas del rival, así que juegas otra vez. El hoyo 4 lo alimenta y recupera su turno.
example-tie = La última perla deja el marcador 12 a 12, sin llegar a la meta de 13.
example-count = El hoyo 2 está a 5 pasos de tu almacén y tiene 5 semillas: turno extra.
example-nearest-first = Los hoyos 6, 5, 6, 4, 6 dan 5 turnos extra seguidos.
example-look-across = El hoyo 1 capturaría 2. El hoyo 3 termina frente a uno más lleno y captura 9.
example-plan = El hoyo 6 da un turno extra y queda vacío. Luego el hoyo 4 termina ahí y captura 8.
example-reply = Siembras el hoyo 1 y el hoyo 3 del rival captura 10. Sembrar antes tu hoyo 3 no habría dejado ninguna captura.
example-hoard = El hoyo 6 regalaría 3 semillas. El hoyo 2 las conserva todas, el rival se queda sin ninguna y ganas 28 a 20.
example-one-lap = Una vuelta a este tablero son 13 pasos. El hoyo 3 tiene 13 semillas y captura 7.
example-over-a-lap = Con 14 semillas, el mismo hoyo termina en tu hoyo 4 y no captura nada.
example-bad-choices = Tras tu hoyo 1, la única jugada del rival es el hoyo 6. Te trae 4 semillas y ganas 26 a 22.
example-watch-target = Al rival le faltan 3. Tu hoyo 5 captura 2, pero el hoyo 4 del rival captura 5 y gana. Sembrar el hoyo 2 lo habría impedido.
example-feeding = Al rival le queda 1 semilla. El hoyo 6 suma 1 y regala 6.
example-spoiling = Esta fila podría dar 5 turnos extra. El hoyo 4 da 1 y no deja ningún otro.
example-emptying = El hoyo 6 y luego el 4 vacían tu fila, y pierdes 22 a 26. Empezar por el hoyo 4 gana contra cualquier defensa.
example-skipped-store = Si cuentas el almacén del rival, el hoyo 6 parece terminar en tu hoyo vacío 2. En realidad termina en tu hoyo 3 y no captura nada.
