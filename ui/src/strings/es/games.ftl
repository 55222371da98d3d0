mode-classic = Clásico
mode-classic-about = Gana quien junta más
mode-classic-gist = Termina en tu almacén para jugar otra vez, o en un hoyo vacío tuyo para capturar. Gana quien junta más semillas.
mode-rivals = Rivales
mode-rivals-about = Carrera en seis tableros
mode-online = En línea
mode-friend = Con un amigo

mode-oware = Oware
mode-oware-about = Ghana, África occidental y el Caribe
mode-oware-gist = Captura un hoyo rival si tu última semilla lo deja con dos o tres. Gana quien llega antes a 25.
mode-toguz = Toguz Kumalak
mode-toguz-about = Kazajistán y Kirguistán
mode-toguz-gist = Deja par un hoyo rival para capturarlo, o con tres para hacerlo tuyo. Gana quien llega antes a 82.
mode-mangala = Mangala
mode-mangala-about = Turquía, en casa y en torneos escolares
mode-mangala-gist = Deja par un hoyo rival para capturarlo. Quien vacía antes su fila se lleva el resto.
mode-avalanche = Avalancha
mode-avalanche-about = En el teléfono, por mensajes
mode-avalanche-gist = Si terminas entre otras canicas, las tomas todas y sigues sembrando. No hay capturas.
mode-congkak = Congkak
mode-congkak-about = Malasia, Indonesia; Sungka en Filipinas
mode-congkak-gist = Si terminas entre otras caracolas, las tomas todas y sigues. Termina en un hoyo vacío tuyo para capturar.
toguz-for-short = Toguz

to-congkak = Sungka tradicional
to-congkak-about = Para sembrar con relevos, como en Filipinas, juega Congkak.

learn-offer = ¿No conoces { name-of-variant }?
learn-rules = Reglas
avalanche-start = Inicio
avalanche-even = Igual
avalanche-even-about = Cuatro canicas por hoyo. Quien empieza puede forzar la victoria.
avalanche-deal = Con reparto
avalanche-deal-about = Hoyos desiguales, nuevos en cada partida. Nadie puede ganar en el primer turno.
from-a-deal = con reparto
mangala-length = Jugar
mangala-single = Una partida
mangala-match = Duelo de cinco
mangala-match-about = Ganar da 1 punto y empatar, ½. Se alterna quién empieza.
start-match = Empezar duelo

level = Nivel de Pepper
seeds-a-pit = Semillas por hoyo en Clásico
empty-captures = Capturas en vacío
empty-captures-about = Si la última semilla cae en un hoyo vacío tuyo, va a tu almacén aunque no haya nada enfrente.
level-gentle-about = A menudo juega el hoyo que más le gusta. Ideal para empezar.
level-steady-about = Prevé cuatro jugadas y vigila las capturas.
level-sharp-about = Prevé una docena de jugadas o más. Trae un plan.
level-master-perfect = Perfecta si nadie sale con ventaja: nunca deja escapar una victoria ni un empate.
level-master-about = { $variant ->
    [kalah] { level-master-perfect }
    [kalah-empty] { level-master-perfect }
    [mangala] { level-master-perfect }
    [rivals] Perfecta en los tableros resueltos; en los demás, tan fuerte como permite un segundo.
   *[other] Tan fuerte como permite pensar un segundo, pero no perfecta en este juego.
}
level-sharp-unsolved = Prevé muchas jugadas y se le escapa poco. Trae un plan.
strength-more = Más fuerzas y ventaja inicial
strength-of-twenty = Fuerza { $strength } de { $most }
strength-about = { $level ->
    [gentle] Ve jugadas cortas y capturas sencillas, y se le escapa lo que exige contar más.
   *[other] Prevé más que en Firme, pero no tanto como en Astuta.
}
match-me = A mi nivel
match-me-about = Ajusta su fuerza entre partidas, según tus resultados sin deshacer ni pistas.
match-me-next = Tu puntuación en este juego es { $rating }, así que ahora jugará con fuerza { $strength }.
handicap = Ventaja
handicap-none = Ninguna
handicap-seeds = { $count ->
    [one] { $count } semilla para { $name }
   *[other] { $count } semillas para { $name }
}
handicap-seeds-yours = { $count ->
    [one] { $count } semilla para ti
   *[other] { $count } semillas para ti
}
handicap-about = Van de la otra fila directo al almacén.
handicap-uncounted = Una partida así no cuenta en tus estadísticas ni en tu puntuación.
board-sungka-about = Siete hoyos de siete. Grandes puñados y vueltas largas.
board-kalaha-about = Seis hoyos de cuatro. El tablero Clásico, hecho carrera.
board-sprint-about = Cuatro hoyos de tres. Dura un minuto; cada perla cuenta.
board-pyramid-about = Hoyos de una a seis. Desigual, con trampas tempranas.
board-heavy-about = Cinco hoyos de seis. Repleto: cada jugada alimenta al rival.
board-grand-about = Ocho hoyos de seis. Para cadenas largas y planes lentos.
board-target = Meta: { $target }

tally-won = Ganadas
tally-tied = Empates
tally-lost = Perdidas
