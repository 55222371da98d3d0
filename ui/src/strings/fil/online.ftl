online-welcome = Lumaban sa ibang tao, umakyat sa ranggo at kumita ng Dolla para sa mga bagong board at perlas.
online-grant = Magsisimula ka sa { $amount } Dolla.
online-address = Server: { $address }
online-continue = Ituloy
online-retry = Ulitin
online-return = Balik sa laro mo
online-accept = Sige
online-decline = Tanggihan
online-withdraw = Bawiin
sign-up = Gumawa ng account
sign-up-generated = Igagawa ka ng pangalan bilang manlalaro.
sign-in = Mag-sign in
recover = Nalimutan ang password?
recover-submit = Itakda ang password
field-age = Ilang taon ka na?
age-title = { $years ->
    [one] { $years } taong gulang
   *[other] { $years } na taong gulang
} ka ba?
age-text = Tiyakin ang edad mo ngayon, dahil hindi na ito mababago.
age-yes = Oo, ituloy
age-no = Baguhin
age-given = Edad mo: { $years }
field-name = Pangalan sa laro
field-newName = Pangalan sa laro
field-newName-note = Makikita ito ng iba, kaya huwag gamitin ang tunay mong pangalan. Iwang blangko para igawa ka ng isa.
field-password = Password
field-newPassword = Bagong password
field-newPassword-note = Hindi bababa sa 8 character.
field-recoveryCode = Recovery code
field-friend = Pangalan ng idaragdag
field-server = Address ng server
field-server-note = Gaya ng { "play.example.org" }. Hindi naka-encrypt ang address na nagsisimula sa { "ws://" }.
code-title = Isulat ito
code-about = Ang recovery code lang ang paraan para makabalik ka kapag nalimutan mo ang password. Hindi na ito ipapakita ulit.
code-copy = Kopyahin
code-copied = Nakopya.
code-saved = Naitabi ko na
code-unsaved = Hindi na maipapakita ulit ang recovery code mo. Kung hindi mo naisulat ang pinakabago, gumawa ng panibago: ito lang ang paraan para makabalik ka kapag nalimutan mo ang password.
clear-title = Hindi naka-encrypt
clear-text = Maaaring mabasa ng sinuman sa network ang password mo habang papunta sa { $address }. Magpatuloy lang sa network na pinagkakatiwalaan mo, gamit ang password na hindi mo ginagamit sa iba.
clear-yes = Ipadala pa rin

lobby = Lobby
dolla = { $amount } Dolla
bonus-claim = Bonus ngayon +{ $amount }
bonus-claimed = Nakakuha ka ng { $amount } Dolla.
bonus-wait = Sunod na bonus: { $hours ->
    [one] { $hours } oras
   *[other] { $hours } na oras
}
promotion = Patalastas
banner-playing = Tumatakbo pa ang online mong laro.
banner-over = Tapos na ang online mong laro.
banner-code = Baka kailangan mo ng bagong recovery code.
banner-see = Tingnan
quick-match = Laban agad
quick-match-about = Pumili ng board. Rated ang laro, { time-control } bawat hasik, at walang pusta.
quick-match-game = Rated ang laro, { time-control } bawat hasik, at walang pusta.
search-start = Hanap kalaban
search-title = Naghahanap ng kalaban sa { name-of-board }
search-title-game = Naghahanap ng kalaban sa { name-of-variant }
search-range = { $range ->
    [0] Kahit anong rating
   *[other] Hanggang { $range } ang agwat sa rating mo
}
search-nobody = Wala pang ibang naghahanap sa board na ito. Puwede kang maghintay, o lumaban sa computer.
search-nobody-game = Wala pang ibang naghahanap ng larong ito. Puwede kang maghintay, o lumaban sa computer.
search-other = Labanan ang nasa { name-of-board }
search-other-game = Labanan ang nasa { name-of-variant }
search-boss = Laban sa boss
search-pepper = Laban kay Pepper

profile = Profile
profile-of = Profile ni { $name }
name-of-tier = { $tier ->
    [pebble] Bato
    [shell] Kabibe
    [coral] Korales
    [pearl] Perlas
   *[crown] Korona
}
rank = { name-of-tier } { NUMBER($rating, useGrouping: 0) }
rank-provisional = { name-of-tier } { NUMBER($rating, useGrouping: 0) }?
promoted = Umangat sa { name-of-tier }!
rank-provisional-about = Mawawala ang ? pagkatapos ng ilan pang laro.
player-level = Antas { $level }
experience = { $experience } sa { $nextLevelAt } XP
achievements = Mga tagumpay
achievement-earned = Nakuha
achievement = { $name ->
    [firstWin] Unang panalo
    [hatTrick] Tatlong sunod
    [explorer] Manlalakbay
    [bigCapture] Malaking kain
    [chain] Kadena
    [upset] Silat
   *[veteran] Beterano
}
achievement-about = { $name ->
    [firstWin] Manalo ng isang laro.
    [hatTrick] Manalo ng tatlong sunod na laro.
    [explorer] Manalo sa lahat ng anim na board ng Karibal.
    [bigCapture] Kumain ng sampung perlas nang sabay sa Karibal.
    [chain] Kumuha ng tatlong sunod na libreng tira sa Karibal.
    [upset] Talunin ang manlalarong mas mataas nang 200 ang rating.
   *[veteran] Tumapos ng limampung laro.
}
leaderboard = Ranggo
leaderboard-about = Mga nangunguna
leaderboard-empty = Wala pang nakakatapos ng laro.
leaderboard-tiers = Bato ang mas mababa sa 1400, kasunod ang Kabibe, Korales mula 1600, Perlas mula 1800 at Korona mula 2000. Malilista ka kapag nalaro mo hanggang dulo ang isang rated na laro.

friends = Kaibigan
friends-about = { $asking ->
    [0] { $present } online
    [one] { $asking } bagong request
   *[other] { $asking } na bagong request
}
friends-yours = Mga kaibigan mo
friends-none = Wala pa. Itanong sa kaibigan ang pangalan niya sa laro.
friends-incoming = Mga request
friends-outgoing = Inaya
friends-blocked = Naka-block
friend-add = I-add
friend-added = Inaya mong maging kaibigan si { $name }.
friend-made = Magkaibigan na kayo ni { $name }.
friend-already = Kaibigan mo na si { $name }.
friend-asked = Naipadala na
friend-status = { $status ->
    [online] Online
    [playing] Naglalaro
   *[offline] Offline
}
addFriend = Kaibiganin
removeFriend = I-unfriend
removeFriend-title = Alisin si { $name }?
removeFriend-text = Puwede mo siyang kaibiganin ulit.
block = I-block
block-title = I-block si { $name }?
block-text = Hindi siya sasabihan. Hindi kayo pagtatapatin, at hindi ka niya mahahanap, mahahamon o mapapadalhan ng reaksiyon.
unblock = I-unblock
blocked = Mga naka-block
blocked-about = Mag-alis ng block
blocked-none = Wala kang na-block.
report = I-report
report-title = Tungkol kay { $name }
report-about = Sabihin sa operator ng server ang problema.
report-reason = { $reason ->
    [name] Bastos na pangalan
    [cheating] Pandaraya
    [stalling] Pag-ubos ng oras
   *[harassment] Panliligalig
}
report-sent = Naipadala ang report mo.
challenge = Hamunin
challenge-title = Laban kay { $name }
challenge-clock = Oras, at dagdag bawat hasik
no-clock = Di-inoorasan
challenge-rated = Rated
challenge-rated-about = Walang pusta o premyo ang larong hindi rated.
challenge-unranked = Hindi puwedeng gawing rated o pustahan ng Dolla ang larong ito.
challenge-needs-clock = Hindi puwedeng gawing rated o pustahan ng Dolla ang larong walang orasan.
challenge-stake = Pusta, mula sa { $amount } Dolla mo
challenge-send = Ipadala
challenge-incoming = Hinahamon ka ni { $name }.
challenge-outgoing = Hinihintay si { $name }…
challenge-accept = { $stake ->
    [0] Sige
   *[other] Ipusta: { $stake } Dolla
}
time-control = { $clock ->
    [blitz] 2 min + 2 s
    [standard] 5 min + 3 s
   *[relaxed] 15 min + 10 s
}
stake-option = { $stake ->
    [0] Wala
   *[other] { $stake }
}
stake-terms = { $stake ->
    [0] Rated, walang pusta.
   *[other] Rated. Pupusta kayo ng tig-{ $stake } Dolla at { $pot } ang sa mananalo. Isasauli ang pusta kapag tabla o kinansela.
}
stake-terms-unrated = { $stake ->
    [0] Hindi rated, walang pusta.
   *[other] Hindi rated. Pupusta kayo ng tig-{ $stake } Dolla at { $pot } ang sa mananalo. Isasauli ang pusta kapag tabla o kinansela.
}
stake-terms-no-clock = Hindi rated, walang pusta. Puwede mong iwan ang laro at balikan pagkalipas ng ilang araw.
challenge-may-not-count = Maaaring hindi na mabilang sa rating ang paulit-ulit na laban ng iisang pares. Sasabihan kayong dalawa bago ito magsimula.
unrated = Di-rated
unrated-why = { $unrated ->
    [sameRival] Hindi ito mabibilang, dahil madalas talunin ng isa sa inyo ang isa nitong huli.
    [newRival] Hindi ito mabibilang, dahil mataas ang rating ng isa sa inyo at baguhan sa larong ito ang isa.
   *[unknown] Hindi ito mabibilang sa rating ninyong dalawa.
}
worth-no-early-win = Hindi mabibilang sa rating mo ang panalo dahil sa maagang pagsuko o pagkaubos ng oras.
worth-no-reward = Walang Dolla mula sa server ang panalo ngayong araw.

offers = Mga alok
offers-none = Walang bukas na alok.
news-declined = { $offer ->
    [rematch] Tinanggihan ni { $name } ang rematch.
   *[challenge] Tinanggihan ni { $name } ang hamon mo.
}
news-withdrawn = { $offer ->
    [rematch] Binawi ni { $name } ang alok na rematch.
   *[challenge] Binawi ni { $name } ang hamon.
}
news-lapsed = { $offer ->
    [rematch] Nag-expire ang alok na rematch ninyo ni { $name }.
   *[challenge] Nag-expire ang hamunan ninyo ni { $name }.
}
news-gone = { $offer ->
    [rematch] Umalis na si { $name }, kaya walang rematch.
   *[challenge] Hindi na puwede si { $name }, kaya hindi tuloy ang hamon.
}
news-unknown = { $offer ->
    [rematch] Sarado na ang alok na rematch ninyo ni { $name }.
   *[challenge] Sarado na ang hamunan ninyo ni { $name }.
}
news-searchLost = Naputol ang paghahanap mo ng kalaban. Simulan ulit sa Laban agad.
news-accountDeleted = Na-delete na ang account mo.

rival-deleted = Buradong manlalaro
presence = { $presence ->
    [away] Nadiskonekta
   *[left] Umalis na
}
first-move-in = Tumira sa { $seconds } s
pot = Pusta { $pot }
online-score = Panalo { $wins }, talo { $losses }
clock-of = { $side ->
    [s] Oras mo
   *[n] Oras ng kalaban
}
clock-low = Paubos na ang oras mo.
status-reconnecting = Kumokonekta ulit… Ligtas ang mga tira mo. Maaaring tumatakbo ang mga orasan.
status-outage = May problema ang server, kaya inihinto nito ang mga orasan.
status-unrated = Hindi rated ang larong ito: hindi ito mabibilang.
status-away = Nadiskonekta si { $name }, pero baka bumalik.
abort = Itigil
resign = Sumuko
resign-title = Susuko ka na?
resign-text = { $stake ->
    [0] Bibilangin itong talo.
   *[other] Bibilangin itong talo, at mawawala ang pusta mong { $stake } Dolla.
}
react = React
reaction = { $reaction ->
    [hello] Kumusta!
    [niceMove] Gandang tira!
    [wow] Wow!
    [oops] Naku!
    [thanks] Salamat!
   *[goodGame] Gandang laban!
}
online-verdict = { $outcome ->
    [win] Panalo ka!
    [loss] Panalo si { $name }
   *[other] Hindi natuloy
}
online-aborted = Kinansela ang laro. Walang napanalunan o nawala.
online-resigned = { $who ->
    [you] Sumuko ka.
   *[name] Sumuko si { $name }.
}
online-timeout = { $who ->
    [you] Naubusan ka ng oras.
   *[name] Naubusan ng oras si { $name }.
}
reward = { $kind ->
    [rating] { $change } rating
    [dolla] { $change } Dolla
   *[experience] { $change } XP
}
online-series = { $leader ->
    [you] Lamang ka, { $high }–{ $low }.
    [name] Lamang si { $name }, { $high }–{ $low }.
   *[nobody] Tabla ang iskor, { $high }–{ $low }.
}
rematch-accept = Sige, rematch
rematch-wanted = Gusto ni { $name } ng rematch.
rematch-taken-back = Nabawi ang alok mong rematch nang umalis ka sa laro.
rematch-unrated = Hindi magiging rated ang rematch.
rematch-waiting = Hinihintay na tanggapin ni { $name } ang rematch…

shop = Tindahan
shop-about = Board, perlas, larawan
shop-looks = Itsura lang: pareho ang laro
shop-earning = Kumita ng { $daily } bawat araw at { $win } bawat panalo. Hindi ibinebenta ang Dolla.
look-slot = { $slot ->
    [board] Board
    [pearls] Perlas
   *[portrait] Larawan
}
look-about = { $slot ->
    [board] Ang board mo sa Klasiko at Karibal, kahit offline.
    [pearls] Ang inihahasik mo sa Klasiko at Karibal, kahit offline.
   *[portrait] Ang larawan mo online, na nakikita ng ibang manlalaro.
}
name-of-look = { $look ->
    [walnut] Walnut
    [marble] Marmol
    [jade] Jade
    [midnight] Hatinggabi
    [amber] Amber
    [obsidian] Obsidian
    [rose] Rose quartz
    [glass] Kristal
    [fox] Soro
    [owl] Kuwago
    [turtle] Pagong
    [crane] Tipol
   *[standard] Karaniwan
}
look-worn = Gamit na
look-wear = Gamitin
buy = Bilhin: { $price } Dolla
buy-terms = Isang bayad lang, at iyo na ito habang buhay ang account na ito. Hindi ito mare-refund o maipagpapalit, at wala itong bentaha sa laro.
buy-leaves = { $amount } ang matitira sa iyo.
buy-short = Kulang ka pa ng { $amount }.
buy-owned = Iyo na ang { name-of-look }.
buy-done = Iyo na ang { name-of-look }, at gamit mo na.
