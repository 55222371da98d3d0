tutorial-fell = { $pit ->
    [0] { $variant ->
        [mangala] Cayó en tu hazine.
        [congkak] Cayó en tu rumah.
       *[other] Cayó en tu almacén.
    }
   *[other] { $side ->
        [s] Cayó en tu hoyo { $pit }.
       *[n] Cayó en el hoyo { $pit } de Pepper.
    }
}
tutorial-game-invitation = Así se juega { name-of-variant }. ¿Una partida con Pepper?
tutorial-game-play = Jugar ya
tutorial-game-resume = Volver a tu partida

tutorial-owareSow-title = Sin almacén
tutorial-owareSow-task = Llega a la fila de Pepper.
tutorial-owareSow = La siembra salta los almacenes: solo guardan capturas. Elige un hoyo dorado que llegue a la fila de Pepper.
tutorial-passed-owareSow = Ninguna cayó en tu almacén, y no hay turnos extra.
tutorial-missed-owareSow = { tutorial-fell } Elige uno más cerca de su fila.

tutorial-owareCapture-title = Captura
tutorial-owareCapture-task = Forma 2 o 3 en su fila.
tutorial-owareCapture = Si tu última semilla forma 2 o 3 en un hoyo de Pepper, las capturas. ¿Qué hoyo lo logra?
tutorial-passed-owareCapture = En Oware solo suman las capturas.
tutorial-missed-owareCapture = { tutorial-fell } Apunta al que tiene 1.

tutorial-owareChain-title = Cadena
tutorial-owareChain-task = Captura varios hoyos.
tutorial-owareChain = La captura sigue hacia atrás por cada hoyo suyo que ahora tenga 2 o 3. Busca la jugada que toma tres hoyos.
tutorial-passed-owareChain = Se detuvo en su hoyo con 5.
tutorial-missed-owareChain = Apunta al último de sus hoyos con pocas.

tutorial-owareFeed-title = Alimentar
tutorial-owareFeed-task = Dale semillas a Pepper.
tutorial-owareFeed = La fila de Pepper está vacía y debes alimentarla. Solo puedes jugar un hoyo que llegue a su fila.
tutorial-passed-owareFeed = Si ninguno llega, la partida acaba y te llevas tu fila.
tutorial-missed-owareFeed = { tutorial-comfort }

tutorial-owareSlam-title = Grand slam
tutorial-owareSlam-task = Llega a { $target } en una jugada.
tutorial-owareSlam = Se gana con { $target } y tienes { $store }. Pero un grand slam, que tomaría toda su fila, no captura nada. Déjale algo.
tutorial-passed-owareSlam = ¡Le dejaste jugada, llegaste a { $target } y ganaste!
tutorial-missed-owareSlam = Captura uno de sus hoyos y deja el otro.

tutorial-toguzSow-title = Una queda
tutorial-toguzSow-task = Elige un hoyo dorado.
tutorial-toguzSow = Elige un hoyo dorado. La primera bolita se queda en él y las demás caen una a una.
tutorial-passed-toguzSow = Quedó una. El hoyo solo se vacía si tenía una sola.
tutorial-missed-toguzSow = { tutorial-comfort }

tutorial-toguzEven-title = Pares
tutorial-toguzEven-task = Captura un hoyo impar.
tutorial-toguzEven = Si tu última bolita deja par un hoyo de Pepper, te lo llevas entero. ¿Cuál termina en uno impar suyo?
tutorial-passed-toguzEven = Tu almacén es el kazan.
tutorial-missed-toguzEven = { tutorial-fell } Apunta a sus 11.

tutorial-toguzTuzdyk-title = Tuzdyk
tutorial-toguzTuzdyk-task = Forma justo 3.
tutorial-toguzTuzdyk = Forma justo 3 en un hoyo de Pepper y será tuyo para siempre: un tuzdyk. Su hoyo 9 nunca puede serlo.
tutorial-passed-toguzTuzdyk = Solo tienes uno por partida.
tutorial-missed-toguzTuzdyk = { tutorial-fell } Apunta a las 2 de su hoyo 3.

tutorial-toguzCollect-title = Cosecha
tutorial-toguzCollect-task = Pasa por tu tuzdyk.
tutorial-toguzCollect = Cada bolita que cae en tu tuzdyk, la X, va a tu kazan. Busca el hoyo que llega hasta allí.
tutorial-passed-toguzCollect = Las siembras de Pepper te pagan igual.
tutorial-missed-toguzCollect = { tutorial-fell } No llega a la X.

tutorial-toguzAtsyrau-title = Atsyrau
tutorial-toguzAtsyrau-task = Déjala sin bolitas.
tutorial-toguzAtsyrau = Se gana con { $target }. Si Pepper no tiene qué mover, es atsyrau y tu fila va a tu kazan. Captura su último hoyo.
tutorial-passed-toguzAtsyrau = ¡Atsyrau! Ganaste con { $store }.
tutorial-missed-toguzAtsyrau = { tutorial-fell } Aún puede jugar.

tutorial-mangalaSow-title = Una queda
tutorial-mangalaSow-task = Elige un hoyo dorado.
tutorial-mangalaSow = Elige un hoyo dorado. Una piedra se queda. Las demás caen una a una, también en tu hazine, el almacén.
tutorial-passed-mangalaSow = Quedó una. El hoyo solo se vacía si tenía una sola.
tutorial-missed-mangalaSow = { tutorial-comfort }

tutorial-mangalaFreeTurn-title = Turno extra
tutorial-mangalaFreeTurn-task = Termina en tu hazine.
tutorial-mangalaFreeTurn = Si tu última piedra cae en tu hazine, juegas otra vez. Al contar, recuerda que una se queda.
tutorial-passed-mangalaFreeTurn = En una partida, ahora jugarías otra vez.
tutorial-missed-mangalaFreeTurn = { tutorial-fell } Una se queda.

tutorial-mangalaEven-title = Pares
tutorial-mangalaEven-task = Captura un hoyo impar.
tutorial-mangalaEven = Si tu última piedra deja par un hoyo de Pepper, te lo llevas entero. ¿Cuál termina en uno impar suyo?
tutorial-passed-mangalaEven = Un hoyo impar nunca está a salvo.
tutorial-missed-mangalaEven = { tutorial-fell } Apunta a sus 5.

tutorial-mangalaEmpty-title = Hoyo vacío
tutorial-mangalaEmpty-task = Termina en tu hoyo vacío.
tutorial-mangalaEmpty = Si la última piedra cae en un hoyo vacío tuyo, captura las de enfrente. ¿Qué hoyo termina en el vacío?
tutorial-passed-mangalaEmpty = Sin nada enfrente, tu piedra se quedaría.
tutorial-missed-mangalaEmpty = { tutorial-fell } Apunta a tu hoyo vacío.

tutorial-mangalaWin-title = Fila vacía
tutorial-mangalaWin-task = Vacía tu fila.
tutorial-mangalaWin = Vas perdiendo, pero quien vacía su propia fila se lleva toda la otra. Siembra tu última piedra.
tutorial-passed-mangalaWin = ¡Te llevaste su fila y ganaste con { $store }!
tutorial-missed-mangalaWin = { tutorial-comfort }

tutorial-avalancheRelay-title = Relevo
tutorial-avalancheRelay-task = Termina donde haya canicas.
tutorial-avalancheRelay = Si tu última canica cae entre otras, las tomas todas y sigues sembrando. ¿Qué hoyo dorado inicia ese relevo?
tutorial-passed-avalancheRelay = Siguió hasta dar con un hoyo vacío.
tutorial-missed-avalancheRelay = { tutorial-fell } Estaba vacío.

tutorial-avalancheStop-title = Sin captura
tutorial-avalancheStop-task = Termina en tu hoyo vacío.
tutorial-avalancheStop = Un hoyo vacío acaba tu turno, y nunca se captura nada. Pruébalo: termina en un hoyo vacío tuyo.
tutorial-passed-avalancheStop = Las de enfrente siguen siendo suyas. Solo suma tu almacén.
tutorial-missed-avalancheStop = { tutorial-fell } Apunta a tu hoyo 3.

tutorial-avalancheStore-title = Turno extra
tutorial-avalancheStore-task = Termina en tu almacén.
tutorial-avalancheStore = Si terminas en tu almacén, juegas otra vez. Ningún hoyo lo logra solo: busca el relevo que sí.
tutorial-passed-avalancheStore = Encadena muchos y ganarás.
tutorial-missed-avalancheStore = { tutorial-fell } Inicia un relevo.

tutorial-avalancheWin-title = Gana
tutorial-avalancheWin-task = Vacía tu fila.
tutorial-avalancheWin = Una fila vacía acaba la partida, y Pepper se lleva la suya. Vas ganando: vacía la tuya en una jugada.
tutorial-passed-avalancheWin = ¡Vaciaste tu fila y ganaste con { $store }!
tutorial-missed-avalancheWin = Te queda una canica. Inicia un relevo.

tutorial-congkakRelay-title = Relevo
tutorial-congkakRelay-task = Termina donde haya caracolas.
tutorial-congkakRelay = Si tu última caracola cae entre otras, las tomas todas y sigues sembrando. ¿Qué hoyo dorado inicia ese relevo?
tutorial-passed-congkakRelay = Siguió hasta dar con un hoyo vacío.
tutorial-missed-congkakRelay = { tutorial-fell } Estaba vacío.

tutorial-congkakStore-title = El rumah
tutorial-congkakStore-task = Termina en tu rumah.
tutorial-congkakStore = Si terminas en tu rumah, el almacén, juegas otra vez. Ningún hoyo lo logra solo: busca el relevo que sí.
tutorial-passed-congkakStore = Encadena muchos y ganarás.
tutorial-missed-congkakStore = { tutorial-fell } Inicia un relevo.

tutorial-congkakCapture-title = Tembak
tutorial-congkakCapture-task = Captura sus 9.
tutorial-congkakCapture = Si la última cae en un hoyo vacío tuyo, captura las de enfrente. Busca el relevo que termina frente a sus 9.
tutorial-passed-congkakCapture = Ese disparo se llama tembak.
tutorial-missed-congkakCapture = { tutorial-fell } Apunta a tu hoyo 5.

tutorial-congkakSkip-title = Fila vacía
tutorial-congkakSkip-task = Déjala sin caracolas.
tutorial-congkakSkip = Sin caracolas, Pepper pierde el turno y tú sigues hasta vaciar el tablero. Captura su último hoyo.
tutorial-passed-congkakSkip = ¡Con { $store } ya eres inalcanzable!
tutorial-missed-congkakSkip = Aún tiene caracolas. Apunta a tu hoyo 6.
