tutorial-step = Paso { $number } de { $lessons }
tutorial-leave = Salir
tutorial-next = Seguir
tutorial-retry = Reintentar

tutorial-sow-title = Siembra
tutorial-sow-task = Elige un hoyo dorado.
tutorial-sow = Elige un hoyo dorado. Sus perlas caen una a una, siguiendo las flechas. Tu almacén guarda tus puntos.
tutorial-freeTurn-title = Turno extra
tutorial-freeTurn-task = Termina en tu almacén.
tutorial-freeTurn = Si tu última perla cae en tu almacén, juegas otra vez. Busca el hoyo con las justas para llegar.
tutorial-capture-title = Captura
tutorial-capture-task = Termina en tu hoyo vacío.
tutorial-capture = Si la última perla cae en un hoyo vacío tuyo, captura las de enfrente. ¿Qué hoyo termina en el vacío?
tutorial-win-title = Gana
tutorial-win-task = Llega a { $target } en una jugada.
tutorial-win = Gana el primer almacén que llegue a { $target }. Tienes { $store }. Busca la única jugada que gana ya.
tutorial-classicSow-title = { tutorial-sow-title }
tutorial-classicSow-task = { tutorial-sow-task }
tutorial-classicSow = Elige un hoyo dorado. Sus semillas caen una a una, según las flechas. El gran almacén dorado guarda tus puntos.
tutorial-classicFreeTurn-title = { tutorial-freeTurn-title }
tutorial-classicFreeTurn-task = { tutorial-freeTurn-task }
tutorial-classicFreeTurn = Si tu última semilla cae en tu almacén, juegas otra vez. Busca el hoyo con las justas para llegar.
tutorial-classicCapture-title = { tutorial-capture-title }
tutorial-classicCapture-task = { tutorial-capture-task }
tutorial-classicCapture = Si la última semilla cae en un hoyo vacío tuyo, captura las de enfrente. ¿Qué hoyo termina en el vacío?
tutorial-classicEnd-title = El final
tutorial-classicEnd-task = Siembra la última.
tutorial-classicEnd = La partida acaba al vaciarse una fila. Siembra tu última semilla y mira adónde van las de Pepper.
tutorial-classicWin-title = { tutorial-win-title }
tutorial-classicWin-task = Vacía la fila de Pepper.
tutorial-classicWin = Vas perdiendo, pero las semillas de tu fila serán tuyas. Captura las dos últimas de Pepper y se acaba.
tutorial-answer = Prueba el hoyo { $pit } y cuenta sus { counter-plural } al caer.

tutorial-passed-sow = ¡Eso es sembrar! Pueden caer en tu almacén, pero nunca en el de Pepper.
tutorial-passed-freeTurn = En una partida, ahora jugarías otra vez.
tutorial-passed-capture = Tu última perla fue a tu almacén con todas las de enfrente.
tutorial-passed-win = ¡Llegaste a { $target } y ganaste!
tutorial-missed-sow = { tutorial-comfort }
tutorial-missed-freeTurn = { $side ->
    [s] La última perla cayó en tu hoyo { $pit }, no en tu almacén.
   *[n] La última perla cayó en el hoyo { $pit } de Pepper, no en tu almacén.
}
tutorial-missed-capture = { $side ->
    [s] La última perla cayó en tu hoyo { $pit }, no en tu hoyo vacío.
   *[n] La última perla cayó en el hoyo { $pit } de Pepper, no en tu hoyo vacío.
}
tutorial-missed-win = Tienes { $store } y necesitas { $target }. Busca una captura.
tutorial-passed-classicSow = { tutorial-passed-sow }
tutorial-passed-classicFreeTurn = { tutorial-passed-freeTurn }
tutorial-passed-classicCapture = Tu última semilla fue a tu almacén con todas las de enfrente.
tutorial-passed-classicEnd = Pepper se llevó las de su fila. Tu almacén tiene más: ¡ganaste!
tutorial-passed-classicWin = Su fila está vacía: ¡te llevaste toda la tuya y ganaste!
tutorial-missed-classicSow = { tutorial-comfort }
tutorial-missed-classicFreeTurn = { $side ->
    [s] La última semilla cayó en tu hoyo { $pit }, no en tu almacén.
   *[n] La última semilla cayó en el hoyo { $pit } de Pepper, no en tu almacén.
}
tutorial-missed-classicCapture = { $side ->
    [s] La última semilla cayó en tu hoyo { $pit }, no en tu hoyo vacío.
   *[n] La última semilla cayó en el hoyo { $pit } de Pepper, no en tu hoyo vacío.
}
tutorial-missed-classicEnd = { tutorial-comfort }
tutorial-missed-classicWin = Pepper aún tiene semillas. Termina en tu hoyo vacío, frente a ellas.
tutorial-praise = ¡Perfecto!
tutorial-comfort = Casi. ¡Prueba otra vez!

tutorial-done = ¡Bien jugado!
tutorial-invitation = Te esperan doce jefes. ¿Te atreves con el primero?
tutorial-boss = Conoce al primer jefe
