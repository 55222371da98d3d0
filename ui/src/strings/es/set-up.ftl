set-up-pit = { $side ->
    [s] Hoyo { $pit } de Sur
   *[n] Hoyo { $pit } de Norte
}
set-up-store = { $side ->
    [s] Almacén de Sur
   *[n] Almacén de Norte
}
set-up-keypad = Llena el lugar marcado y pasa al siguiente
set-up-back = Lugar anterior
set-up-tuzdyk = Hacer tuzdyk este hoyo
set-up-mover = Quién juega
set-up-total = Total: { $count }. Una partida empieza con { $usual }.
set-up-play = Jugarla
set-up-share = Compartir
set-up-fault = { $fault ->
    [seeds] Son demasiadas. En un tablero caben 127 como máximo, o 162 en Toguz Kumalak.
    [mover] Aquí nadie podría jugar: una fila está vacía o un almacén ya tiene bastantes para ganar. Revisa las cantidades y quién juega.
   *[form] Cada cantidad debe ser un número entero.
}
