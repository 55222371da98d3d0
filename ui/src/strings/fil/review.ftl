review-leave = Umalis sa pagsusuri
versus = { $south } vs { $north }
file-games = Mga laro sa file na ito
file-game = Laro { $number } sa { $count }

graph = Sino ang lamang sa bawat tira
proved = Tiyak
estimate = Tantiya
review-starting = Tinitingnan ang bawat tira…
review-working = Tinitiyak… { $count } sa { $length }
review-done = Natiyak: { $count } sa { $length ->
    [one] { $length } tira
   *[other] { $length } na tira
}
review-judging = Tinitimbang… { $count } sa { $length }
review-estimated = Tantiya ang bawat hatol
move-of = { $at ->
    [0] Bago ang unang tira.
   *[other] Tira { $at } sa { $length }.
}
before-move = Bago ang tira { $number }.
move-number = Tira { $number }
move-listed = Tira { $number }, { $name }, bahay { $pit }: { $verdict ->
    [best] pinakamahusay
    [good] mahusay
    [inaccuracy] sablay
    [mistake] mali
   *[blunder] malaking mali
}
step-back = Nakaraang tira
step-forward = Susunod na tira
replay = I-replay
pause = I-pause
key-step = ← →
key-step-does = Sa pagsusuri, ang nakaraan o susunod na tira
key-fault = ↑ ↓
key-fault-does = Sa pagsusuri, ang nakaraan o susunod na mali

turned = Nabago ang laban sa tira { $number }
turned-probably = Malamang nabago sa tira { $number }
turned-how = { $who ->
    [you] Dahil sa bahay { $pit }, ang lagay mong { best-standing } ay naging { standing }.
   *[name] Dahil sa bahay { $pit }, ang lagay ni { $name } na { best-standing } ay naging { standing }.
}
turned-here = Dito nabago ang laban.
turned-here-probably = Malamang dito nabago ang laban.
never-turned = Walang tirang nagpabago sa resulta
from-the-start = { $who ->
    [you] Mula simula, sa pinakamahusay na laro, ang lagay mo ay { best-standing }.
   *[name] Mula simula, sa pinakamahusay na laro, ang lagay ni { $name } ay { best-standing }.
}
no-turn-found = Walang nakitang nagpabago sa laban
lesson-title = { $who ->
    [you] Aral para sa iyo: tira { $number }
   *[name] Aral para kay { $name }: tira { $number }
}
lesson-sowed = { $lost ->
    [win] { lesson-pit }, at nakawala ang panalo.
    [tie] { lesson-pit }, at nakawala ang tabla.
   *[other] { lesson-pit }.
}
lesson-pit = { $who ->
    [you] Inihasik mo ang bahay { $pit }
   *[name] Inihasik ni { $name } ang bahay { $pit }
}
remedy-escapes = Napigilan sana iyon kung inihasik ang nanganganib na bahay { $best }.
remedy-spoils = Napigilan sana iyon ng bahay { $best }, dahil madaragdagan ang { spoiled-pit }.
spoiled-pit = { $row ->
    [mover] { $you ->
        [mover] bahay { $pit } mo
       *[other] bahay { $pit } ni { $mover }
    }
   *[rival] { $you ->
        [rival] bahay { $pit } mo
       *[other] bahay { $pit } ni { $rival }
    }
}
remedy-losesFewer = { $seeds ->
    [0] Pagkatapos ng bahay { $best }, walang makakain ang pinakamahusay na sagot.
   *[other] Pagkatapos ng bahay { $best }, { $seeds } lang ang makakain ng pinakamahusay na sagot.
}
remedy-givesFewerTurns = { $turns ->
    [0] Pagkatapos ng bahay { $best }, walang makukuha ang pinakamahusay na sagot.
   *[other] Pagkatapos ng bahay { $best }, { $turns } lang ang makukuha ng pinakamahusay na sagot.
}
remedy-opening = Mahirap itong mahulaan, kaya kabisaduhin ang pambungad na ito: bahay { $best } ang tamang tira.
lesson-guide = Sa gabay
finest-move = { $who ->
    [you] Pinakamahusay mo ang tira { $number }
   *[name] Pinakamahusay ni { $name } ang tira { $number }
}
finest-here = { $who ->
    [you] Ang pinakamahusay mong tira sa laro.
   *[name] Ang pinakamahusay na tira ni { $name } sa laro.
}
only-move = Walang ibang tirang uubra.
tally-accuracy = Tumpak
tally-inaccuracy = Sablay
tally-mistake = Mali
tally-blunder = Malaking mali

move-title = { $who ->
    [you] Bahay { $pit } mo
   *[name] Bahay { $pit } ni { $name }
}: { $verdict ->
    [best] pinakamahusay
    [good] mahusay
    [inaccuracy] sablay
    [mistake] mali
   *[blunder] malaking mali
}
move-best = Sa pinakamahusay na laro, ang kalalabasan ay { standing }.
move-numbers = Ang kalalabasan nito ay { standing }; sa bahay { $best }, { best-standing }.
move-unexplained = Mas malakas ang bahay { $best }, pero walang iisang simpleng dahilan. Panoorin ang mga linya para maihambing.
move-keeps = Ito ay { standing } pa rin, pero mukhang mas malakas ang bahay { $best }.
line-better = Mas ayos: bahay { $pit }
line-played = Ang tinira
line-refuted = Tamang sagot
line-step = Hasik { $made } sa { $length } sa linyang ito.

best-standing = { $bestStanding ->
    [winBy] panalo nang { $bestLead }
    [lossBy] talo nang { $bestLead }
    [win] panalo
    [loss] talo
    [tie] tabla
    [ahead] lamang nang mga { $bestLead }
    [behind] dehado nang mga { $bestLead }
   *[level] patas
}

to-game = Sa laro
next-mistake = Sunod na mali
retry-count = Mali { $number } sa { $count }
retry-task = Humanap ng mas mahusay
retry-sowed = { $who ->
    [you] Sa laro, bahay { $pit } ang inihasik mo.
   *[name] Sa laro, bahay { $pit } ang inihasik ni { $name }.
}
retry-task-text = { $outcome ->
    [1] May panalo rito.
    [0] Kaya pang itabla.
    [lead] May bahay na di-hamak na mas mahusay.
   *[unsure] May bahay na mukhang mas mahusay.
}
retry-found = Iyan nga!
retry-found-text = { $outcome ->
    [1] Hawak pa rin ang panalo sa bahay { $tried }.
    [0] Hawak ang tabla sa bahay { $tried }.
    [lead] Mahusay na tira ang bahay { $tried }.
   *[unsure] Mukhang mahusay ang bahay { $tried }.
}
retry-missed = Hindi iyan
retry-missed-text = { $outcome ->
    [1] Makakawala ang panalo sa bahay { $tried }.
    [0] Talo ang bahay { $tried }.
    [lead] Sobrang laki ng lugi sa bahay { $tried }.
   *[unsure] Mukhang mahina ang bahay { $tried }.
}
show-why = Bakit?
explore = Siyasatin
explore-title = { $who ->
    [you] Ang dala sa iyo ng bawat bahay
   *[name] Ang dala kay { $name } ng bawat bahay
}
explore-turn = Pinakamainam na turno:
explore-turn-so-far = Pinakamainam sa ngayon:
explore-pit = Bahay { $pit }
explore-note = Sa pinakamahusay na laro; tantiya ang may ≈. Maghasik para sa alinmang panig.
play-on = Ituloy
play-on-about = { $who ->
    [you] Laruin ang panig mo mula sa posisyong ito laban kay Pepper. Hindi ito bibilangin sa estadistika mo.
   *[name] Laruin ang panig na titira, laban kay Pepper. Hindi ito bibilangin sa estadistika mo.
}
play-on-level = Antas ni Pepper
play-on-master = Tiyak na pinakamahusay ang tira niya tuwing kaya niyang kalkulahin ang laro sa oras.
play-on-start = Laro
play-on-says = Ensayo lang: hindi ito bilang.
flip = Iikot ang board
this-game = Rekord at opsiyon
