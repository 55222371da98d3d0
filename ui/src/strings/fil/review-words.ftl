south = Timog
north = Hilaga
rival-gone = Dating manlalaro
pepper-at-level = Pepper ({ name-of-level })
pepper-at-strength = Pepper (lakas { $strength })
rules-kalah = Klasiko
rules-kalah-empty = Klasiko, kain kahit bakante
rules-rivals = Karibal
rules-mangala = Mangala
rules-oware = Oware
rules-toguz = Toguz Kumalak
rules-avalanche = Avalanche
rules-congkak = Sungka
rules-board = Karibal: { name-of-board }

forfeit-resigned = { $you ->
    [loser] Sumuko ka, at nanalo si { $winner }.
    [winner] Sumuko si { $loser }, at nanalo ka.
   *[neither] Sumuko si { $loser }, at nanalo si { $winner }.
}
forfeit-timeout = { $you ->
    [loser] Naubusan ka ng oras, at nanalo si { $winner }.
    [winner] Naubusan ng oras si { $loser }, at nanalo ka.
   *[neither] Naubusan ng oras si { $loser }, at nanalo si { $winner }.
}
forfeit-unexplained = { $you ->
    [winner] Ayon sa rekord, ikaw ang nanalo.
   *[other] Ayon sa rekord, si { $winner } ang nanalo.
}

standing = { $standing ->
    [winBy] panalo nang { $lead }
    [lossBy] talo nang { $lead }
    [win] panalo
    [loss] talo
    [tie] tabla
    [ahead] lamang nang mga { $lead }
    [behind] dehado nang mga { $lead }
   *[level] patas
}
outcome-win = Panalo
outcome-tie = Tabla
outcome-loss = Talo

turn-goes-on = Tuloy ang turno, pero walang susunod na tirang makakabawi rito.
the-better = { $best ->
    [0] mas mahusay na tira
   *[other] bahay { $best }
}
the-better-first = { $best ->
    [0] Ang mas mahusay na tira
   *[other] Ang bahay { $best }
}
run-of-pits = { $sown ->
    [1] bahay { $first }
    [one] { $sown } sunod na tira mula sa bahay { $first }
   *[other] { $sown } na sunod na tira mula sa bahay { $first }
}
cause-leavesSeeds = { $you ->
    [rival] Nag-iiwan ito ng { counters } sa tapat ng bakante mong bahay { $facing }, na makakain ng bahay { $pit } mo.
   *[other] Nag-iiwan ito ng { counters } sa tapat ng bakanteng bahay { $facing } ni { $rival }, na makakain ng bahay { $pit } ni { $rival }.
}
cause-allowsCapture = { $you ->
    [rival] Dahil dito, makakakain ka ng { counters } gamit ang { run-of-pits }.
   *[other] Dahil dito, makakakain si { $rival } ng { counters } gamit ang { run-of-pits }.
}
cause-allowsFreeTurns = { $you ->
    [rival] Binibigyan ka nito
   *[other] Binibigyan nito si { $rival }
} ng { $turns ->
    [one] { $turns } sunod na libreng tira
   *[other] { $turns } na sunod na libreng tira
}, mula sa bahay { $first }.
cause-allowsTarget = { $you ->
    [rival] Dahil dito, aabot ka sa { $seeds } at mananalo, gamit ang { run-of-pits }.
   *[other] Dahil dito, aabot si { $rival } sa { $seeds } at mananalo, gamit ang { run-of-pits }.
}
cause-runsDry = { $you ->
    [mover] Pagkatapos nito, mauubos ang hanay mo, kaya kay { $rival } ang huling { counters }.
    [rival] Pagkatapos nito, mauubos ang hanay ni { $mover }, kaya iyo ang huling { counters }.
   *[neither] Pagkatapos nito, mauubos ang hanay ni { $mover }, kaya kay { $rival } ang huling { counters }.
}
cause-missesCapture = Napalampas nito ang kain na { counters } gamit ang { run-of-pits }.
cause-missesFreeTurns = { $turns ->
    [1] Napalampas nito ang libreng tira sa bahay { $first }.
    [one] Napalampas nito ang { $turns } sunod na libreng tira, mula sa bahay { $first }.
   *[other] Napalampas nito ang { $turns } na sunod na libreng tira, mula sa bahay { $first }.
}
cause-missesWin = Napalampas nito ang agarang panalo gamit ang { run-of-pits }.
cause-repeats = Inuulit nito ang isang posisyon, kaya matatapos ang laro.
cause-allowsRepetition = { $you ->
    [rival] Dahil dito, matatapos mo ang laro sa pag-ulit ng posisyon, gamit ang { run-of-pits }.
   *[other] Dahil dito, matatapos ni { $rival } ang laro sa pag-ulit ng posisyon, gamit ang { run-of-pits }.
}
cause-missesRepetition = Napalampas nito ang pagkakataong tapusin ang laro sa pag-ulit ng posisyon, gamit ang { run-of-pits }.
cause-grandSlam = Grand slam ito, kaya walang makakain.
cause-allowsTuzdyk = { $you ->
    [mover] Dahil dito, magagawang tuzdyk ni { $rival } ang bahay { $pit } mo.
    [rival] Dahil dito, magagawa mong tuzdyk ang bahay { $pit } ni { $mover }.
   *[neither] Dahil dito, magagawang tuzdyk ni { $rival } ang bahay { $pit } ni { $mover }.
}
cause-missesTuzdyk = { $you ->
    [rival] Napalampas nito ang tuzdyk sa bahay { $pit } mo, na makukuha sana ng { the-better }.
   *[other] Napalampas nito ang tuzdyk sa bahay { $pit } ni { $rival }, na makukuha sana ng { the-better }.
}
cause-rivalRunsOut = { $you ->
    [mover] Pagkatapos nito, mauubos ang hanay ni { $rival }, kaya kukunin niya ang huli mong { counters }.
    [rival] Pagkatapos nito, mauubos ang hanay mo, kaya kukunin mo ang huling { counters } ni { $mover }.
   *[neither] Pagkatapos nito, mauubos ang hanay ni { $rival }, kaya kukunin niya ang huling { counters } ni { $mover }.
}
cause-banksFewer = { counters } lang ang naiimbak sa turnong ito. { the-better-first } ay simula ng turnong makakapag-imbak ng { $otherwise }.
cause-greedyCapture = { $you ->
    [rival] Kumakain ito ng { counters }, pero makakakain ka naman ng { $lost }.
   *[other] Kumakain ito ng { counters }, pero makakakain naman si { $rival } ng { $lost }.
}
cause-ignoresThreat = { $you ->
    [rival] Nagbabantang kumain ang bahay { $pit } mo. Hindi ito napigilan, kaya makukuha mo ang { counters }.
   *[other] Nagbabantang kumain ang bahay { $pit } ni { $rival }. Hindi ito napigilan, kaya makukuha niya ang { counters }.
}
cause-wrongOrder = Mali ang pagkakasunod ng mga libreng tira. Kung uunahin ang bahay { $first }, may { $otherwise ->
    [one] { $otherwise } libreng tira
   *[other] { $otherwise } na libreng tira
}; dito, { $turns } lang.
cause-spoilsFreeTurn = Sakto na sana ang bahay { $pit } para sa libreng tira, pero napasobra nito.
cause-feedsRival = { $you ->
    [rival] Namimigay ang turnong ito ng { counters } sa hanay mo. { fed-otherwise }
   *[other] Namimigay ang turnong ito ng { counters } sa hanay ni { $rival }. { fed-otherwise }
}
fed-otherwise = { $otherwise ->
    [0] { the-better-first } ay walang ipinamimigay.
   *[other] { the-better-first } ay { $otherwise } lang ang ipinamimigay.
}
cause-breaksHoard = { $you ->
    [rival] Paubos ka na, at binigyan ka pa ng turnong ito ng { counters }. { the-better-first } ay walang ipinamimigay.
   *[other] Paubos na si { $rival }, at binigyan pa siya ng turnong ito ng { counters }. { the-better-first } ay walang ipinamimigay.
}
cause-emptiesRow = { $you ->
    [mover] Pagkatapos nito, masyadong maagang mauubos ang hanay mo, kaya kay { $rival } ang huling { counters }.
    [rival] Pagkatapos nito, masyadong maagang mauubos ang hanay ni { $mover }, kaya iyo ang huling { counters }.
   *[neither] Pagkatapos nito, masyadong maagang mauubos ang hanay ni { $mover }, kaya kay { $rival } ang huling { counters }.
}

after-the-better = { $otherwise ->
    [0] Kung { the-better } ang pinili, wala sana.
   *[other] Kung { the-better } ang pinili, { $otherwise } sana.
}
cause-losesSeeds = { $you ->
    [rival] Sa susunod na ilang turno, makakakain ka ng { counters }. { after-the-better }
   *[other] Sa susunod na ilang turno, makakakain si { $rival } ng { counters }. { after-the-better }
}
cause-capturesFewer = { $seeds ->
    [0] { the-better-first } ay makakakain ng { $otherwise } sa loob ng ilang turno. Dito, wala.
   *[other] { the-better-first } ay makakakain ng { $otherwise } sa loob ng ilang turno. Dito, { $seeds } lang.
}
cause-earnsFewerTurns = { the-better-first } ay naghahanda ng { $otherwise ->
    [one] { $otherwise } libreng tira
   *[other] { $otherwise } na libreng tira
}. { $turns ->
    [0] Dito, wala.
   *[other] Dito, { $turns } lang.
}
cause-givesFreeTurns = Sa susunod na ilang turno, { $you ->
    [rival] makakakuha ka
   *[other] makakakuha si { $rival }
} ng { $turns ->
    [one] { $turns } libreng tira
   *[other] { $turns } na libreng tira
}. { after-the-better }
cause-letsRivalHoard = { $you ->
    [rival] Dahil dito, makakaipon ka: { few-counters } ang maihahasik mo sa hanay ni { $mover } sa susunod na ilang turno. { after-the-better }
    [mover] Dahil dito, makakaipon si { $rival }: { few-counters } ang maihahasik niya sa hanay mo sa susunod na ilang sagot. { after-the-better }
   *[neither] Dahil dito, makakaipon si { $rival }: { few-counters } ang maihahasik niya sa hanay ni { $mover } sa susunod na ilang sagot. { after-the-better }
}
few-counters = { $seeds ->
    [0] wala ni isa
   *[other] { counters } lang
}
cause-feedsLater = { $you ->
    [rival] Kahit sa pinakamahusay na laro, malapit nang mamigay si { $mover } ng { counters } sa hanay mo. { after-the-better }
    [mover] Kahit sa pinakamahusay na laro, malapit ka nang mamigay ng { counters } sa hanay ni { $rival }. { after-the-better }
   *[neither] Kahit sa pinakamahusay na laro, malapit nang mamigay si { $mover } ng { counters } sa hanay ni { $rival }. { after-the-better }
}

try-again = Ulitin
sound-after-all = Sa mas malapitang tingin, tama naman pala ang bahay { $pit }.
show-me = Ipakita
