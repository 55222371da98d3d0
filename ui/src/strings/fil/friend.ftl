friend-about = Magpadala ng link o magpakita ng code. Hindi kailangan ng kaibigan mo ng account.
friend-change-game = Ibahin ang laro o tuntunin
friend-choose-game = Piliin ang laro
friend-invite-one = Mag-aya ng kaibigan
friend-field = May code o link ka?
friend-other-ways = Walang server
friend-games-waiting = Naghihintay sa iyo
friend-games = Mga laro mo
friend-pair = { $south } at { $north }
friend-wins = { $near }–{ $far }
friend-standing = { $standing ->
    [yourTurn] Ikaw na
    [asked] May hiling
    [ended] May resulta na
    [theirTurn] Siya na
    [noFriendYet] Wala pang sumali
    [over] Tapos na
    [watching] Nanonood
   *[closed] Sarado
}

friend-failed = { $attempt ->
    [invite] Walang nagawang imbitasyon
   *[join] Hindi ka nakasali
}
friend-server = Server: { $host }
friend-choose-server = Pumili ng server
friend-retry = Ulitin
friend-needs-link = Kailangan ng server kung code lang, pero walang nakatakda. I-paste na lang ang buong link.
friend-problem-noServer = Walang nakatakdang server. Pumili ng isa, o maglaro nang wala nito.
friend-problem-unreachable = Hindi maabot ang server. Baka offline ka o ang server.
friend-problem-untrusted = Hindi mapagkakatiwalaan ang certificate ng server, kaya walang ipinadala.
friend-problem-insecure = Walang encryption ang server na iyan, kaya hindi ito maaabot ng browser mula sa page na ito. Buksan ang mismong address ng server, o gamitin ang app.
friend-problem-dropped = Naputol ang koneksiyon.
friend-problem-garbled = Hindi mabasa ang sagot ng server. Subukang i-update ang Mancala.
friend-problem-serverTooOld = Masyadong luma ang server na ito para sa mga imbitasyon. Hilingin sa operator na i-update ito.
friend-problem-appTooOld = I-update ang Mancala para makapaglaro sa server na ito.
friend-problem-busy = Abala ang server. Subukan ulit mayamaya.
friend-problem-tooFast = Sobrang dami nang subok. Maghintay sandali, saka ulitin.
friend-problem-wrongCode = Mali ang code: walang larong may ganyan. Tiyakin ito sa kaibigan mo.
friend-problem-full = Puno na ang laro: may nakaupo na sa dalawang puwesto, at wala na ring lugar para manood.
friend-problem-lapsed = Nag-expire ang laro dahil matagal na walang tumira. Kailangan ng bagong imbitasyon.
friend-problem-withdrawn = Binawi ang imbitasyong iyan. Kailangan ng bago para makapaglaro.
friend-problem-lacksGame = Kailangan ng larong iyan ng mas bagong Mancala, dito o sa server.
friend-problem-tooMany = Sagad na ang dami ng laro mo sa server na ito. Umalis muna sa isa.
friend-problem-notStored = Hindi ma-save ng device ang key sa puwesto mo. Baka puno ang storage.
friend-problem-refused = Tinanggihan iyan ng server.

friend-invitation = { $role ->
    [host] Mag-aya ng dalawa
   *[other] Mag-aya ng kaibigan
}
friend-invitation-about = { $role ->
    [host] Ang unang dalawang mag-scan o magbukas nito ang maglalaro.
   *[other] Sa unang mag-scan o magbukas nito ang kabilang puwesto.
}
friend-code = I-scan, o sabihin ang code
friend-share = Tara, Mancala tayo!
friend-app-only = Walang bersiyong pang-browser ang server na ito, kaya kailangan ng kaibigan mo ang Mancala app. Ipe-paste niya ang link sa Magkaibigan.
see-board = Tingnan ang board
friend-begin = Mauna na
friend-inviting = Ginagawa ang imbitasyon…
friend-joining = Sumasali sa laro…
friend-waiting = { $role ->
    [host] Hinihintay ang dalawang kaibigan…
   *[other] Hinihintay ang kaibigan mo…
}
friend-first-seated = Nakaupo na si { $name }. Isa pa ang hinihintay…

friend-free-seat = Bakante
friend-seats-taken = Nanonood: puno ang dalawang puwesto
friend-presence = { $presence ->
    [left] Umalis na
   *[other] Wala
}
friend-invite = Mag-aya
friend-take-back = Bawi
friend-withdraw = Iurong
friend-allow = Payag
friend-accept = Sige
friend-decline = Tanggihan
friend-move-first = Ikaw na. Puwede kang tumira bago dumating ang kaibigan mo.
friend-joined = Si { $name } ang kaibigan mo sa laro, at siya ang mauuna.
friend-latecomer = Puno na ang dalawang puwesto, kaya manonood ka.
friend-away = Wala si { $name }, at puwede siyang tumira mamaya.
friend-connecting = Kumokonekta…
friend-reconnecting = { $role ->
    [player] Kumokonekta ulit… Ligtas ang mga tira mo.
   *[other] Kumokonekta ulit…
}
friend-take-back-asked = { $side ->
    [s] Hiniling mo kay { $name } na mabawi ang tira mo.
   *[n] Gustong bawiin ni { $name } ang isang tira.
}
friend-rematch-asked = { $side ->
    [s] Hinihintay na tanggapin ni { $name } ang rematch…
   *[n] Gusto ni { $name } ng rematch.
}
friend-declined = { $declined ->
    [takeBack] Hindi pumayag si { $name }, kaya tuloy ang tira mo.
   *[rematch] Tinanggihan ni { $name } ang rematch.
}

friend-resigned = { $who ->
    [you] Sumuko ka.
   *[name] Sumuko si { $name }.
}
friend-left = Umalis na si { $name }, kaya walang rematch.
friend-called-off = Hindi natuloy
friend-given-up = Iniwan ang laro bago ang unang tira.
friend-closed = Sarado na
friend-leads = { $who ->
    [you] Lamang ka, { $high }–{ $low }.
   *[name] Lamang si { $name }, { $high }–{ $low }.
}
friend-level = Tabla ang iskor, { $high }–{ $high }.
friend-ties = { $ties ->
    [one] { $ties } laro
   *[other] { $ties } na laro
} ang tabla.
friend-challenge = Maglaro nang may orasan o rating

friend-details = Larong ito
friend-you-are = { $name } (ikaw)
friend-game-number = Laro { $game }
friend-terms = Walang orasan at walang rating.
friend-lapses = Kung walang titira, mag-e-expire ito sa { $day }.
friend-let-watch = Ipapanood sa iba
friend-share-watch = Panoorin ang larong ito ng Mancala!
friend-resign = Sumuko
friend-resign-title = Susuko ka na?
friend-resign-text = Bibilangin itong panalo ng kaibigan mo. Puwede pa rin kayong mag-rematch.
friend-call-off-text = Wala pang tumitira, kaya walang panalo. Puwede pa rin kayong mag-rematch.
friend-remove = Alisin
friend-stop-watching = Itigil ang nood
friend-leave = { $cost ->
    [invitation] Bawiin
   *[other] Umalis
}
friend-leave-title = { $cost ->
    [invitation] Bawiin ang imbitasyon?
   *[other] Tuluyang umalis?
}
friend-leave-text = { $cost ->
    [invitation] Hindi na gagana ang link at code nito.
    [game] Susuko ka sa larong ito at bibitawan ang puwesto mo. Para ituloy mamaya, isara lang ang app: maghihintay ang laro.
   *[series] Bibitawan mo ang puwesto mo at ang iskor ninyo. Mananatili sa history mo ang mga tapos na laro.
}
