-position = { "4,4,0,5,5,5/4,4,4,4,4,4 1 0 s" }

open-record = Magbukas ng rekord
record = Rekord ng laro
share-board = Ibahagi ang link
record-copy = Kopyahin
record-copied = Nakopya.
record-save = I-save
record-saved = Na-save.
record-file = Pumili ng file
record-open = Buksan
record-opening = Binubuksan…
record-notation = Notasyon
record-format = { $format ->
    [ogn] OGN
    [toguz] Notasyong Toguz
   *[mancala] Mancala
}
record-paste = Mag-paste ng rekord o posisyon
record-paste-note = Ganito ang isang posisyon: { -position }. Para sa Karibal, ilagay ang { "[Rules \"rivals\"]" } sa linya sa itaas, at ganoon din sa ibang laro. Nababasa rin ang OGN ng Oware at ang notasyong Toguz.
record-where = { $sowing ->
    [0] Linya { $line }, sa “{ $text }”:
   *[other] Linya { $line }, tira { $sowing }, sa “{ $text }”:
}
record-tooLarge = Hanggang 1 MB lang ang isang laro.
record-empty = Walang laro rito.
record-newerVersion = Kailangan ng mas bagong Mancala para sa rekord na ito.
record-badTag = Ang tag ay pangalan at value sa iisang linya, gaya ng { "[South \"Ada\"]" }.
record-tooManyTags = Hanggang 100 tag lang ang isang rekord.
record-contradiction = Naibigay na ito, pero iba ang value.
record-afterMoves = Dapat mauna ang mga tag at ang posisyon sa mga tira.
record-unknownRules = Ang tuntunin ay dapat kalah, kalah-empty, rivals, oware, toguz, mangala, avalanche o congkak, gaya ng { "[Rules \"kalah\"]" }.
record-position = { $fault ->
    [pits] Dapat magkasinghaba ang mga hanay, na may 1 hanggang 8 bahay, o hanggang 9 sa Toguz Kumalak.
    [seeds] Buong numero ang bawat bilang, at hanggang 127 buto lang, o 162 sa Toguz Kumalak.
    [mover] Ang titira ay dapat s o n na may maititira, o - kapag tapos na ang laro.
   *[form] Ang posisyon ay dalawang hanay, dalawang imbakan at kung sino ang titira, gaya ng { -position }. Ilagay ito sa sariling linya, o sa tag na Start.
}
record-openComment = Walang pansarang brace ang komentong ito.
record-notAMove = Hindi ito bahay o numero ng turno. Ilagay sa mga brace ang komento.
record-turnNumber = Numero ng turno ang basa rito, pero turno { $expected } ang kasunod.
record-numberOrPit = Maaaring numero ito ng turno o ng bahay. Alisin ang tuldok, o ang lahat nito.
record-noSuchPit = Walang bahay { $pit } sa board na may { $pits ->
    [one] { $pits } bahay
   *[other] { $pits } na bahay
} bawat panig.
record-emptyPit = { $side ->
    [s] Bakante ang bahay { $pit } ng Timog.
   *[n] Bakante ang bahay { $pit } ng Hilaga.
}
record-turnEnded = { $side ->
    [s] Natapos sa bahay { $pit } ang turno ng Timog, pero tuloy pa ang mga tira.
   *[n] Natapos sa bahay { $pit } ang turno ng Hilaga, pero tuloy pa ang mga tira.
}
record-gameOver = Tapos na ang laro.
record-tooManyGames = Hanggang 20,000 laro lang ang isang file.
record-openVariation = Walang pansarang panaklong ang baryasyong ito.
record-variationOrMoves = Maaaring baryasyon ito o mga tirang talagang ginawa. Ilagay sa mga brace, o alisin ang mga panaklong.
record-scoreOrMoves = Maaaring iskor ito o dalawa pang turno. Ilagay sa mga brace, o alisin ang gitling.
record-score = Ayon sa mga tira, { $south }–{ $north } ang iskor.
record-fileTooLarge = Hanggang 16 MB lang ang isang file.
record-tooManyMoves = Hanggang 20,000 tira lang ang isang laro, at 4,000,000 ang isang file.
record-mustFeed = { $side ->
    [s] Dapat bigyan ng Timog ng buto ang Hilaga, at hindi abot ang bahay { $pit }.
   *[n] Dapat bigyan ng Hilaga ng buto ang Timog, at hindi abot ang bahay { $pit }.
}
record-wrongRow = { $side ->
    [s] Timog ang titira, at “A” hanggang “F” ang mga bahay nito, sa malaking letra.
   *[n] Hilaga ang titira, at “a” hanggang “f” ang mga bahay nito, sa maliit na letra.
}
record-gain = { $seeds ->
    [0] Walang nakakain ang tirang ito.
   *[other] Mali ang bilang ng nakain. { $seeds } ang nakakain ng tirang ito.
}
record-landing = Mali ang check digit. Sa bahay { $landing } nahuhulog ang huling bola mula sa bahay { $pit }.
record-toguzDigits = Sa Toguz Kumalak, dalawang digit ang lahat ng tira (ang bahay at ang binagsakan), o isang digit ang lahat.
record-store = Mali ang imbakan. { $seeds } ang laman nito pagkatapos ng tirang ito.
record-noTuzdyk = Walang nagagawang tuzdyk ang tirang ito.
record-unmarkedTuzdyk = Gumagawa ng tuzdyk ang tirang ito, pero walang “X”.
record-claim = Hanggang isang tuzdyk lang bawat hanay. Hindi ito ang huling bahay, at magkaiba ang numero ng dalawa.

file-search = Hanapin: manlalaro, event, petsa o numero
file-matches = { $count ->
    [0] Walang tugmang laro.
    [one] { $count } laro
   *[other] { $count } na laro
}
file-moves = { $count ->
    [one] { $count } tira
   *[other] { $count } na tira
}
file-result = { $outcome ->
    [tie] Tabla
   *[other] Nanalo si { $name }
}
file-stores = Imbakan { $s }–{ $n }
file-page = Pahina { $page } sa { $pages }
file-page-before = Nakaraang pahina
file-page-after = Susunod na pahina
