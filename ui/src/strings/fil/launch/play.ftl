home = Home
undo = Bawi
hint = Tip
tutorial = Tutorial
new-game = Bagong laro
mode-review = Suriin
see-lesson = Tingnan ang aral
other-boards = Board
to-classic = Mag-Klasiko

abandon-title = Iwan ang larong ito?
abandon-text = Hindi pa ito tapos, at hindi mo na ito mababalikan.
abandon-yes = Bagong laro
abandon-no = Ituloy ang laro

first-turn = { $who ->
    [you] Ikaw na. Pumili ng gintong bahay na ihahasik.
   *[name] Mauuna si { $name }.
}
first-goal = Paramihan ng buto! Iyo ang gintong imbakan. Pumili ng gintong bahay.
turn = { $who ->
    [you] Ikaw na.
   *[name] Si { $name } na.
}
thinking = Nag-iisip si { $name }…
game-over = Tapos na ang laro.
sowed-pit = { $who ->
    [you] { $freeTurns ->
        [0] Inihasik mo ang bahay { $pits }.
       *[other] Inihasik mo ang bahay { $pits } hanggang imbakan: libreng tira!
    }
   *[name] { $freeTurns ->
        [0] Inihasik ni { $name } ang bahay { $pits }.
       *[other] Inihasik ni { $name } ang bahay { $pits } hanggang imbakan: libreng tira!
    }
}
sowed-pits = { $who ->
    [you] Inihasik mo
   *[name] Inihasik ni { $name }
} ang bahay { $freeTurns ->
    [0] { $pits }.
    [one] { $pits }, may { $freeTurns } libreng tira.
   *[other] { $pits }, may { $freeTurns } na libreng tira.
}
sowed-and-captured = { $who ->
    [you] Inihasik mo ang bahay { $pits } at nakakain ka ng { counters }!
   *[name] Inihasik ni { $name } ang bahay { $pits } at nakakain siya ng { counters }!
}
banked-lone = Bakante ang katapat, kaya { counters } lang ang nakain.
skipped = { $who ->
    [you] Wala kang { counter-plural }, kaya lalaktawan ka.
   *[name] Walang { counter-plural } si { $name }, kaya lalaktawan siya.
}

lands-in-store = { $who ->
    [you] Sa imbakan mo matatapos ang bahay { $pit }.
   *[name] Sa imbakan ni { $name } matatapos ang bahay { $pit }.
}
lands-in-pit = { $who ->
    [you] Sa bahay { $landing } mo matatapos ang bahay { $pit }.
   *[name] Sa bahay { $landing } ni { $name } matatapos ang bahay { $pit }.
}
lands-free-turn = Libreng tira!
lands-capture = Kakain ito ng { counters }!
lands-ends = Tatapusin nito ang laro.

hint-searching = Naghahanap ng tip…
hint-found = { $reason ->
    [free_turn] Tip: may libreng tira sa bahay { $pit }.
    [capture] Tip: makakakain ang bahay { $pit }.
   *[strongest] Tip: mukhang bahay { $pit } ang pinakamainam.
}
hint-proved = { $outcome ->
    [win] Husayan mo mula roon, at mananalo ka.
    [tie] Husayan mo mula roon, at hindi ka matatalo.
   *[loss] Kailangan mo na ng kaunting suwerte.
}

end-row-empty = { $who ->
    [you] Ubos na ang hanay mo, kaya tapos na ang laro.
   *[name] Ubos na ang hanay ni { $name }, kaya tapos na ang laro.
}
end-swept = { $who ->
    [you] Napunta sa imbakan mo ang natirang { counters }.
   *[name] Napunta sa imbakan ni { $name } ang natirang { counters }.
}
end-target = { $who ->
    [you] Naabot mo
   *[name] Naabot ni { $name }
} ang target na { $left ->
    [0] { $target }.
    [one] { $target }; { $left } { counter-plural } ang naiwan sa board.
   *[other] { $target }; { $left } na { counter-plural } ang naiwan sa board.
}
end-board-empty = Nasa imbakan na ang lahat ng { counter-singular }, at walang umabot sa target.
end-repetition = Naulit ang posisyon, kaya tapos na ang laro.
score-win = { $who ->
    [you] Panalo ka, { $high }–{ $low }.
   *[name] Panalo si { $name }, { $high }–{ $low }.
}
score-tie = Tabla, { $count }–{ $count }.
verdict-win = { $who ->
    [you] Panalo ka!
   *[name] Panalo si { $name }
}
verdict-tie = Tabla

games-waiting = { $count ->
    [1] May larong naghihintay sa iyo
    [one] { $count } laro ang naghihintay sa iyo
   *[other] { $count } na laro ang naghihintay sa iyo
}

notice-restored = Nasira ang save mo. Itinabi ito, at ang huling maayos na kopya ang gamit ngayon.
notice-lost = Nasira ang save mo at walang maayos na kopya. Itinabi ito; bagong simula ito.
notice-newer = Galing sa mas bagong Mancala ang save mo, kaya hindi ito ginalaw. Walang mase-save hangga’t hindi ka nag-a-update.
notice-setAside = Hindi mabasa ng Mancala ang { $parts }. Itinabi iyon; buo ang lahat ng iba pa.
notice-unreadable = Hindi mabasa ang save mo at hindi ito ginalaw, kaya walang mase-save.
notice-playersUnreadable = Hindi mabasa ng bersiyong ito ang listahan ng manlalaro. Mga laro ito ng unang manlalaro.
notice-notSaved = Hindi na-save ang laro mo, pero puwede kang magpatuloy.
notice-otherCopy = Bukas na ang Mancala. Hindi mase-save ang lalaruin sa window na ito.
search-failed-download = Hindi ma-download ng Mancala ang kailangan nito para mag-isip. Tingnan ang koneksiyon mo.
search-failed-crash = Naputol ang pag-iisip ng Mancala. Baka kulang sa memory ang device.
search-retry = Ulitin
trouble-full = Puno na ang storage ng device na ito.
trouble-forbidden = Hindi pinapayagan ang Mancala na gamitin ang folder nito.
trouble-noStore = Hindi pinapayagan ng browser na ito na mag-save ang Mancala.
trouble-inTheWay = May ibang nakaharang sa folder ng Mancala.

part-classic = laro mo sa Klasiko
part-rivals = laro mo sa Karibal
part-oware = laro mo sa Oware
part-toguz = laro mo sa Toguz Kumalak
part-mangala = laro mo sa Mangala
part-avalanche = laro mo sa Avalanche
part-congkak = laro mo sa Sungka
part-boss = laban mo sa boss
part-twoPlayers = laro mong pandalawahan
part-byMessage = isang laro sa mensahe
part-tutorial = narating mo sa tutorial
part-study = larong sinusuri
part-comments = mga komento at ibang laro sa rekord na sinusuri
part-puzzle = isang puzzle na nilalaro
part-statistics = ilan sa estadistika mo
part-invitations = ilan sa mga laro ninyong magkakaibigan
part-bossStars = ilan sa mga bituin mo sa boss
part-puzzles = bahagi ng progreso mo sa puzzle
part-practice = bahagi ng ensayo mo
part-history = pinakabago sa history mo
part-mode = tala ng huling bukas na mode
part-settings = ilan sa mga setting mo
part-household = listahan ng manlalaro
part-other = isang di-kilalang entry sa save mo

error-notYourTurn = Hindi pa ikaw ang titira.
error-illegalMove = Hindi puwede ang tirang iyan.
error-noGame = Wala na ang larong iyan.
error-playingOnline = Walang pagsusuri hangga’t hindi tapos ang online mong laro.
error-badInput = Hindi iyan mapipili.
error-notALink = Hindi iyan code o link ng laro. May labindalawang digit ang code.
error-damagedLink = Sira ang link. Hilingin sa kaibigan mo na ipadala ulit ito nang buo.
error-newerLink = Kailangan ng mas bagong Mancala para sa link na iyan.
error-storage = Hindi gumana: hindi mabago ang storage ng device. Baka puno ito o read-only.
error-notLoaded = Hindi ma-load ang larong ito. Buksan ulit ang app.
error-noSheet = Hindi iyan ma-load. Tingnan ang koneksiyon at subukan ulit.
error-unknown = Hindi gumana. Subukan ulit.
