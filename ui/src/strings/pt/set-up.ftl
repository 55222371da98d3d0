set-up-pit = { $side ->
    [s] Casa { $pit } do Sul
   *[n] Casa { $pit } do Norte
}
set-up-store = { $side ->
    [s] Depósito do Sul
   *[n] Depósito do Norte
}
set-up-keypad = Preencha o lugar marcado e passe ao seguinte
set-up-back = Lugar anterior
set-up-tuzdyk = Tornar esta casa um tuzdyk
set-up-mover = Quem joga
set-up-total = Total: { $count }. Uma partida começa com { $usual }.
set-up-play = Jogar
set-up-share = Enviar
set-up-fault = { $fault ->
    [seeds] São demais. Um tabuleiro leva até 127, ou 162 no Toguz Kumalak.
    [mover] Ninguém poderia jogar aqui: há uma fileira vazia, ou um depósito já tem o bastante para ganhar. Confira os números e quem joga.
   *[form] Cada quantidade deve ser um número inteiro.
}
