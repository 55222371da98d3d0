south = Güney
north = Kuzey
rival-gone = Eski bir oyuncu
pepper-at-level = Pepper ({ name-of-level })
pepper-at-strength = Pepper (güç { $strength })
rules-kalah = Klasik
rules-kalah-empty = Klasik, boşa da vurgun
rules-rivals = Düello
rules-mangala = Mangala
rules-oware = Oware
rules-toguz = Dokuz Kumalak
rules-avalanche = Çığ
rules-congkak = Congkak
rules-board = Düello: { name-of-board }

forfeit-resigned = { $you ->
    [loser] Pes ettin, { $winner } kazandı.
    [winner] { $loser } pes etti, sen kazandın.
   *[neither] { $loser } pes etti, { $winner } kazandı.
}
forfeit-timeout = { $you ->
    [loser] Süren bitti, { $winner } kazandı.
    [winner] { $loser } süresini tüketti, sen kazandın.
   *[neither] { $loser } süresini tüketti, { $winner } kazandı.
}
forfeit-unexplained = { $you ->
    [winner] Kayda göre oyunu sen kazandın.
   *[other] Kayda göre oyunu { $winner } kazandı.
}

standing = { $standing ->
    [winBy] { $lead } farkla galibiyet
    [lossBy] { $lead } farkla yenilgi
    [win] galibiyet
    [loss] yenilgi
    [tie] beraberlik
    [ahead] yaklaşık { $lead } sayı üstünlük
    [behind] yaklaşık { $lead } sayı geride kalmak
   *[level] başa baş oyun
}
outcome-win = Galibiyet
outcome-tie = Berabere
outcome-loss = Yenilgi

turn-goes-on = El sürüyor, ama sonraki hiçbir hamle bunu telafi etmiyor.
the-better = { $best ->
    [0] daha iyi hamle
   *[other] { $best }. kuyu
}
the-better-first = { $best ->
    [0] Daha iyi hamle
   *[other] { $best }. kuyu
}
run-of-pits = { $sown ->
    [one] { $first }. kuyu
   *[other] { $first }. kuyudan başlayan art arda { $sown } hamle
}
cause-leavesSeeds = { $you ->
    [rival] Bu, boş olan { $facing }. kuyunun karşısında { counters } bırakıyor; { $pit }. kuyunla kapabilirsin.
   *[other] Bu, { $rival } tarafındaki boş { $facing }. kuyunun karşısında { counters } bırakıyor; { $rival } { $pit }. kuyusuyla kapabilir.
}
cause-allowsCapture = { $you ->
    [rival] Bundan sonra { run-of-pits } ile { counters } kapabilirsin.
   *[other] Bundan sonra { $rival }, { run-of-pits } ile { counters } kapabilir.
}
cause-allowsFreeTurns = { $you ->
    [rival] Bundan sonra { $first }. kuyudan başlayıp art arda { $turns } ek hamle kazanabilirsin.
   *[other] Bundan sonra { $rival }, { $first }. kuyudan başlayıp art arda { $turns } ek hamle kazanabilir.
}
cause-allowsTarget = { $you ->
    [rival] Bundan sonra { run-of-pits } ile { $seeds } sayıya ulaşıp kazanabilirsin.
   *[other] Bundan sonra { $rival }, { run-of-pits } ile { $seeds } sayıya ulaşıp kazanabilir.
}
cause-runsDry = { $you ->
    [mover] Bundan sonra tarafın boşalır ve { $rival } kalan { counters } ile hazinesini büyütür.
    [rival] Bundan sonra { $mover } tarafı boşalır ve son { counters } sana kalır.
   *[neither] Bundan sonra { $mover } tarafı boşalır ve { $rival } kalan { counters } ile hazinesini büyütür.
}
cause-missesCapture = Bu, { run-of-pits } ile { counters } kapma fırsatını kaçırıyor.
cause-missesFreeTurns = { $turns ->
    [one] Bu, { $first }. kuyudaki ek hamleyi kaçırıyor.
   *[other] Bu, { $first }. kuyudan başlayan art arda { $turns } ek hamleyi kaçırıyor.
}
cause-missesWin = Bu, { run-of-pits } ile hemen kazanma fırsatını kaçırıyor.
cause-repeats = Bu, bir konumu tekrarlayıp oyunu bitiriyor.
cause-allowsRepetition = { $you ->
    [rival] Bundan sonra { run-of-pits } ile konumu tekrarlayıp oyunu bitirebilirsin.
   *[other] Bundan sonra { $rival }, { run-of-pits } ile konumu tekrarlayıp oyunu bitirebilir.
}
cause-missesRepetition = Bu, { run-of-pits } ile konumu tekrarlayıp oyunu bitirme fırsatını kaçırıyor.
cause-grandSlam = Bu bir tam vurgun, o yüzden hiçbir şey almıyor.
cause-allowsTuzdyk = { $you ->
    [mover] Bundan sonra { $rival }, senin { $pit }. otaunu tuzdık yapabilir.
    [rival] Bundan sonra { $mover } tarafındaki { $pit }. otauyu tuzdık yapabilirsin.
   *[neither] Bundan sonra { $rival }, { $mover } tarafındaki { $pit }. otauyu tuzdık yapabilir.
}
cause-missesTuzdyk = { $you ->
    [rival] Bu, senin { $pit }. otaunda { the-better } ile gelecek tuzdığı kaçırıyor.
   *[other] Bu, { $rival } tarafındaki { $pit }. otauda { the-better } ile gelecek tuzdığı kaçırıyor.
}
cause-rivalRunsOut = { $you ->
    [mover] Bundan sonra { $rival } kendi tarafını boşaltır ve sendeki son { counters } onun olur.
    [rival] Bundan sonra tarafın boşalır ve { $mover } tarafındaki son { counters } senin olur.
   *[neither] Bundan sonra { $rival } kendi tarafını boşaltır ve { $mover } tarafındaki son { counters } onun olur.
}
cause-banksFewer = Bu el yalnızca { counters } kazandırıyor. { the-better-first } ile başlayan el { $otherwise } kazandırır.
cause-greedyCapture = { $you ->
    [rival] Bu { counters } kapıyor, ama ardından sen { $lost } tane kapabilirsin.
   *[other] Bu { counters } kapıyor, ama ardından { $rival } { $lost } tane kapabilir.
}
cause-ignoresThreat = { $you ->
    [rival] { $pit }. kuyun vurgunla tehdit ediyordu. Bu onu önlemiyor; { counters } kapabilirsin.
   *[other] { $rival } { $pit }. kuyusuyla vurgun hazırlıyordu. Bu onu önlemiyor; { $rival } { counters } kapabilir.
}
cause-wrongOrder = Ek hamlelerin sırası yanlış. { $first }. kuyuyla başlamak { $otherwise } ek hamle getirir, bu ise yalnızca { $turns }.
cause-spoilsFreeTurn = { $pit }. kuyu ek hamle için tam kıvamındaydı; bu onu fazla dolduruyor.
cause-feedsRival = { $you ->
    [rival] Bu el senin tarafına { counters } veriyor. { fed-otherwise }
   *[other] Bu el { $rival } tarafına { counters } veriyor. { fed-otherwise }
}
fed-otherwise = { $otherwise ->
    [0] { the-better-first } hiç vermez.
   *[other] { the-better-first } yalnızca { $otherwise } tane verir.
}
cause-breaksHoard = { $you ->
    [rival] Sendekiler tükeniyordu; bu el sana { counters } veriyor. { the-better-first } hiç vermez.
   *[other] { $rival } tarafındakiler tükeniyordu; bu el ona { counters } veriyor. { the-better-first } hiç vermez.
}
cause-emptiesRow = { $you ->
    [mover] Bundan sonra tarafın çok erken boşalır ve { $rival } kalan { counters } ile hazinesini büyütür.
    [rival] Bundan sonra { $mover } tarafı çok erken boşalır ve son { counters } sana kalır.
   *[neither] Bundan sonra { $mover } tarafı çok erken boşalır ve { $rival } kalan { counters } ile hazinesini büyütür.
}

after-the-better = { $otherwise ->
    [0] Oysa { the-better } ile bu sayı sıfır.
   *[other] Oysa { the-better } ile bu sayı { $otherwise }.
}
cause-losesSeeds = { $you ->
    [rival] Birkaç el içinde { counters } kapabilirsin. { after-the-better }
   *[other] Birkaç el içinde { $rival } { counters } kapabilir. { after-the-better }
}
cause-capturesFewer = { $seeds ->
    [0] { the-better-first } birkaç elde vurgunlarla { $otherwise } tane getirir. Bu hiç getirmiyor.
   *[other] { the-better-first } birkaç elde vurgunlarla { $otherwise } tane getirir. Bu yalnızca { $seeds } getiriyor.
}
cause-earnsFewerTurns = { $turns ->
    [0] { the-better-first } ile { $otherwise } ek hamle hazırlanır. Bu hiç hazırlamıyor.
   *[other] { the-better-first } ile { $otherwise } ek hamle hazırlanır. Bu yalnızca { $turns } tane hazırlıyor.
}
cause-givesFreeTurns = { $you ->
    [rival] Birkaç el içinde { $turns } ek hamle kazanabilirsin. { after-the-better }
   *[other] Birkaç el içinde { $rival } { $turns } ek hamle kazanabilir. { after-the-better }
}
cause-letsRivalHoard = { $you ->
    [rival] Artık biriktirebilirsin: sonraki birkaç elinde { $mover } tarafına { few-counters }. { after-the-better }
    [mover] { $rival } artık biriktirebilir: sonraki birkaç elinde senin tarafına { few-counters }. { after-the-better }
   *[neither] { $rival } artık biriktirebilir: sonraki birkaç elinde { $mover } tarafına { few-counters }. { after-the-better }
}
few-counters = { $seeds ->
    [0] hiçbir şey geçmez
   *[other] yalnızca { counters } geçer
}
cause-feedsLater = { $you ->
    [rival] { $mover } en iyi oyunla bile yakında senin tarafına { counters } verir. { after-the-better }
    [mover] En iyi oyunla bile yakında { $rival } tarafına { counters } verirsin. { after-the-better }
   *[neither] { $mover } en iyi oyunla bile yakında { $rival } tarafına { counters } verir. { after-the-better }
}

try-again = Tekrar dene
sound-after-all = Yakından bakınca, { $pit }. kuyu aslında iyi hamleymiş.
show-me = Göster
