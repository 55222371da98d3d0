-position = { "4,4,0,5,5,5/4,4,4,4,4,4 1 0 s" }

open-record = Abrir registro
record = Registro
share-board = Compartir enlace
record-copy = Copiar
record-copied = Copiado.
record-save = Guardar
record-saved = Guardado.
record-file = Elegir archivo
record-open = Abrir
record-opening = Abriendo…
record-notation = Notación
record-format = { $format ->
    [ogn] OGN
    [toguz] Notación Toguz
   *[mancala] Mancala
}
record-paste = Pega un registro o una posición
record-paste-note = Una posición se escribe así: { -position }. Para Rivales, pon { "[Rules \"rivals\"]" } en la línea de arriba, y lo mismo con los otros juegos. También se leen el OGN de Oware y la notación Toguz.
record-where = { $sowing ->
    [0] Línea { $line }, en «{ $text }»:
   *[other] Línea { $line }, jugada { $sowing }, en «{ $text }»:
}
record-tooLarge = Una partida puede ocupar 1 MB como máximo.
record-empty = Aquí no hay ninguna partida.
record-newerVersion = Este registro necesita una versión más nueva de Mancala.
record-badTag = Una etiqueta es un nombre y un valor en una línea, como { "[South \"Ada\"]" }.
record-tooManyTags = Un registro puede tener 100 etiquetas como máximo.
record-contradiction = Esto ya se indicó, con otro valor.
record-afterMoves = Las etiquetas y la posición van antes de sus jugadas.
record-unknownRules = Las reglas deben ser kalah, kalah-empty, rivals, oware, toguz, mangala, avalanche o congkak, como en { "[Rules \"kalah\"]" }.
record-position = { $fault ->
    [pits] Las filas deben ser iguales, de 1 a 8 hoyos, o hasta 9 en Toguz Kumalak.
    [seeds] Cada cantidad es un número entero, y hay 127 semillas como máximo, o 162 en Toguz Kumalak.
    [mover] Quien juega debe ser s o n, con alguna jugada posible, o - si la partida terminó.
   *[form] Una posición son dos filas, dos almacenes y quién juega, como en { -position }. Ponla sola en una línea o en una etiqueta Start.
}
record-openComment = A este comentario le falta la llave de cierre.
record-notAMove = Esto no es un hoyo ni un número de turno. Los comentarios van entre llaves.
record-turnNumber = Esto se lee como número de turno, pero sigue el turno { $expected }.
record-numberOrPit = Esto puede ser un número de turno o un hoyo. Quita el punto, o quítalo todo.
record-noSuchPit = No hay hoyo { $pit } en un tablero de { $pits } por lado.
record-emptyPit = { $side ->
    [s] El hoyo { $pit } de Sur está vacío.
   *[n] El hoyo { $pit } de Norte está vacío.
}
record-turnEnded = { $side ->
    [s] El turno de Sur terminó con el hoyo { $pit }, pero la secuencia sigue.
   *[n] El turno de Norte terminó con el hoyo { $pit }, pero la secuencia sigue.
}
record-gameOver = La partida ya terminó.
record-tooManyGames = Un archivo puede tener 20 000 partidas como máximo.
record-openVariation = A esta variante le falta el paréntesis de cierre.
record-variationOrMoves = Esto puede ser una variante o jugadas hechas. Ponlo entre llaves o quita los paréntesis.
record-scoreOrMoves = Esto puede ser el marcador o dos secuencias más. Ponlo entre llaves o quita el guion.
record-score = Las jugadas dan un marcador de { $south }–{ $north }.
record-fileTooLarge = Un archivo puede ocupar 16 MB como máximo.
record-tooManyMoves = Una partida puede tener 20 000 jugadas como máximo, y un archivo, 4 000 000.
record-mustFeed = { $side ->
    [s] Sur debe dar semillas a Norte, y el hoyo { $pit } no llega.
   *[n] Norte debe dar semillas a Sur, y el hoyo { $pit } no llega.
}
record-wrongRow = { $side ->
    [s] Juega Sur, y sus hoyos van de «A» a «F», en mayúsculas.
   *[n] Juega Norte, y sus hoyos van de «a» a «f», en minúsculas.
}
record-gain = { $seeds ->
    [0] Esta jugada no captura nada.
   *[other] La ganancia está mal. Esta jugada captura { $seeds }.
}
record-landing = El dígito de control está mal. La última bolita del hoyo { $pit } cae en el hoyo { $landing }.
record-toguzDigits = En Toguz Kumalak, o todas las jugadas tienen dos dígitos (salida y llegada) o todas tienen uno.
record-store = El almacén está mal. Tras esta jugada tiene { $seeds }.
record-noTuzdyk = Esta jugada no hace un tuzdyk.
record-unmarkedTuzdyk = Esta jugada hace un tuzdyk, pero no lleva «X».
record-claim = Cada fila tiene un tuzdyk como máximo. No es el último hoyo, y los dos tienen números distintos.

file-search = Busca por jugador, evento, fecha o número
file-matches = { $count ->
    [0] Ninguna partida coincide.
    [one] { $count } partida
   *[other] { $count } partidas
}
file-moves = { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
}
file-result = { $outcome ->
    [tie] Empate
   *[other] Ganó { $name }
}
file-stores = Almacenes { $s }–{ $n }
file-page = Página { $page } de { $pages }
file-page-before = Página anterior
file-page-after = Página siguiente
