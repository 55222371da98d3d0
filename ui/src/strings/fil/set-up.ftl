set-up-pit = { $side ->
    [s] Bahay { $pit } ng Timog
   *[n] Bahay { $pit } ng Hilaga
}
set-up-store = { $side ->
    [s] Imbakan ng Timog
   *[n] Imbakan ng Hilaga
}
set-up-keypad = Punan ang may marka, at lumipat sa susunod
set-up-back = Nakaraang puwesto
set-up-tuzdyk = Gawing tuzdyk ang bahay na ito
set-up-mover = Sino ang titira
set-up-total = { $count } lahat. Nagsisimula ang laro sa { $usual }.
set-up-play = Laruin
set-up-share = Ibahagi
set-up-fault = { $fault ->
    [seeds] Sobra iyan. Hanggang 127 lang ang kasya sa board, o 162 sa Toguz Kumalak.
    [mover] Walang makakatira rito: ubos ang isang hanay, o sapat nang ipanalo ang isang imbakan. Tingnan ang mga bilang, at kung sino ang titira.
   *[form] Dapat buong numero ang bawat bilang.
}
