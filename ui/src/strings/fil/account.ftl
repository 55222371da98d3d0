account = Account
account-about = Password at data mo
changePassword = Palitan ang password
changePassword-about = Masa-sign out ka rin sa iba mong device.
password-changed = Napalitan na ang password mo.
newRecoveryCode = Bagong recovery code
newRecoveryCode-about = Hindi na gagana ang luma mong code.
export = I-export ang data
export-fetching = Kinukuha ang data mo…
export-saved = Na-export na ang data mo.
export-not-saved = Hindi na-save ang data mo.
sign-out = Mag-sign out
sign-out-everywhere = Mag-sign out sa lahat
sign-out-text = Para makabalik, kailangan mo ang pangalan mong { $name } at ang password mo.
sign-out-playing = Tuloy pa rin ang laro mo at ang orasan nito.
deleteAccount = I-delete ang account
deleteAccount-about = Buburahin nito ang iyong pangalan, mga rating, kaibigan, Dolla at disenyo, at isusuko ang larong tumatakbo. Hindi na ito mababawi.

server = Server
server-about = May sariling mga account, rating at Dolla ang bawat server.
server-use = Gamitin ang server
server-default = Gamitin ang default
consent-analytics = Ibahagi ang aktibidad
consent-analytics-about = Sinasabi sa server kung aling mga laro ang sinisimulan at tinatapos mo. Nakalista sa Privacy ang bawat event.
consent-advertising = Magpakita ng ad
consent-advertising-about = Sariling mga promo ng operator, sa lobby lang.
consent-untold = Naka-off na sa device na ito ang in-off mo. Sasabihan ang server sa susunod na kumonekta ang device sa account mo.
consent-guest = Bilang bisita, wala kang ibinabahagi at wala kang makikitang ad.

operator-name = Pinapatakbo ng { $operator }.
operator-contact = Sumulat sa { $contact }.
operator-silent = Walang ibinigay na email address ang operator nito.
operator-unknown = Buksan ang Online mula sa Home para malaman kung sino ang nagpapatakbo nito.
privacy = Privacy
privacy-device = Sa device na ito
privacy-device-text = Ang mga laro mo, kasama ang pangalan ng mga kalaban mo online, at ang iyong estadistika, progreso at mga setting; maaaring maisama ang mga ito sa backup ng telepono mo. Pati ang mga pangalan at larawan ng mga naglalaro rito. Kapag nag-sign in ka, pati ang isang sign-in key at kopya ng account mo, na hindi isinasama sa backup ng telepono, pero hindi kailanman ang password o recovery code mo. Para sa bawat imbitasyon, ang laro nito at ang key sa puwesto mo, na hindi rin isinasama sa backup ng telepono. Hindi kumokonekta ang app sa anumang server ng laro hangga’t hindi ka humihiling ng online na laro o imbitasyon.
privacy-server = Sa server
privacy-server-text = Ang pangalan mo bilang manlalaro; mga hash ng iyong password, recovery code at mga sign-in key; kung kailan ka sumali at nag-sign in, at ang bilang ng maling password sa ilalim ng maikling digest ng address na pinanggalingan ng mga ito; ang iyong mga online na laro, rating, tagumpay, bituin sa boss, Dolla at disenyo; mga kaibigan, block at report. Para sa imbitasyon, hanggang mag-expire ito: ang mga laro nito, mga gawa-gawang pangalan, hash ng key sa puwesto mo at maikling digest ng address ng gumawa nito. Hindi itinatago ang edad mo, kundi ang petsa lang kung kailan tiyak nang 13 taong gulang ang isang bata. Nasa memory ang network address mo nang hindi hihigit sa ilang oras, para malimitahan ang pang-aabuso.
privacy-others = Sino pa ang nakakakita
privacy-others-text = Nakikita ng mga kalaban ang iyong pangalan, larawan, rating at antas. Mula edad 13, mahahanap ka rin ng mga manlalaro at makikita ang rekord mo, at makikita ng mga kaibigan kung online ka. Ang sinumang may code ng imbitasyon ay makakakita ng gawa-gawang pangalan, ng mga tira, at kung nakakonekta ka. Walang ginagamit ang app na ibang serbisyo o advertising network.
privacy-choices = Kung papayag ka lang
privacy-choices-text = Naka-off sa simula ang dalawang opsiyon sa Setting, at hindi iniaalok sa wala pang 13. Ang aktibidad ay ang mga event na ito, na itinatago kasama ng account mo at ng oras ng mga ito: pagsisimula ng laro (ang mode) o pagtatapos nito (ang mode, resulta at haba), pagtapos ng tutorial, paglutas ng puzzle, pagbukas ng pagsusuri o ng tindahan. Binubura ang mga ito pagkalipas ng 90 araw, o kapag in-off mo ito. Pareho ang teksto ng ad para sa lahat.
privacy-rights = Ang data mo
privacy-rights-text = Sa Online, Account, puwede mo itong i-export o i-delete. Mananatili ang mga nakaraang laro at paglilipat ng Dolla sa ilalim ng isang numero, nang wala ang pangalan mo. Aalisin ng app ng kalaban ang pangalan mo sa History nito sa susunod na bumukas at kumonekta ito, pero hindi sa rekord na na-save niya. Itanong sa operator ang tungkol sa mga log, backup o iba pa.
help = Tulong
help-story = Ano ang nangyari?
help-draft = Isasama sa draft ang pangalan mo bilang manlalaro at ang device mo. Mababasa mo ito bago ipadala.
help-warning = Huwag kailanman maglagay ng password, recovery code o detalye ng card. Hindi kailangan ninuman ang mga iyon para matulungan ka.
help-write = Gumawa ng email
help-subject = Tulong sa Mancala
help-body =
    { $who ->
        [guest] Manlalaro: bisita
       *[player] Manlalaro: { $name }
    }
    Device: { $device }

    Ang nangyari:
    { $story }

    (Huwag kailanman maglagay ng password, recovery code o detalye ng card.)

problem-badAddress = Hindi iyan address ng server. Subukan ang gaya ng { "play.example.org" }.
problem-unreachable = Hindi maabot ang server. Tingnan ang koneksiyon mo at ang address nito.
problem-untrusted = Hindi mapagkakatiwalaan ang certificate ng server, kaya walang ipinadala.
problem-insecure = Walang encryption ang server na iyan, kaya hindi ito maaabot ng browser mula sa page na ito. Buksan ang mismong address ng server, o gamitin ang app.
problem-dropped = Naputol ang koneksiyon.
problem-garbled = Hindi mabasa ang sagot ng server. Subukang i-update ang Mancala.
problem-appTooOld = I-update ang Mancala para makapaglaro sa server na ito.
problem-serverTooOld = Masyadong luma ang server na ito para sa bersiyon mo ng Mancala.
problem-tooLarge = Masyadong mahaba iyan.
problem-tooFast = Hinay-hinay lang. Subukan ulit pagkalipas ng { $seconds } s.
problem-unavailable = May problema ang server. Subukan ulit mayamaya.
problem-restarting = Nagre-restart ang server.
problem-serverFull = Puno ang server. Subukan ulit mamaya.
problem-tooManyConnections = Nakakonekta ka sa sobrang daming device.
problem-idle = Naputol ang koneksiyon.
problem-signInFirst = Mag-sign in muna.
problem-wrongCredentials = { $who ->
    [guest] Mali ang pangalan, password o code.
   *[player] Mali ang password.
}
problem-tooManyAttempts = { $who ->
    [guest] Sobrang dami nang maling password. Maghintay nang { $seconds } s, o gamitin ang recovery code mo.
   *[player] Sobrang dami nang maling password. Maghintay nang { $seconds } s.
}
problem-sessionEnded = Na-sign out ka.
problem-suspended = Suspendido ang account na ito.
problem-nameLength = Dapat 3 hanggang 20 character ang pangalan, o mula 2 sa Chinese, Japanese o Korean.
problem-nameCharacters = Gumamit ng mga letra ng iisang alpabeto at mga numero, na may espasyo, kudlit, tuldok, - o _ sa pagitan.
problem-nameTaken = May gumagamit na ng pangalang iyan, o ng kahawig nito.
problem-passwordLength = Dapat 8 hanggang 128 character ang password.
problem-passwordGuessable = Masyadong madaling hulaan ang password na iyan.
problem-invalidAge = Dapat 1 hanggang 120 ang edad.
problem-tooYoung = Hindi iyan bukas sa account mo.
problem-gameOver = Tapos na ang laro.
problem-tooLateToAbort = Nagawa na ang unang tira.
problem-stillPlaying = Tapusin muna ang online mong laro.
problem-rivalUnavailable = Hindi puwede ngayon ang manlalarong iyan.
problem-rivalLacksGame = Masyadong luma ang app niya para sa larong ito. Hangga’t hindi siya nag-a-update, rated na Karibal na may orasan lang ang malalaro niya.
problem-tooManyInvitations = Sobra na ang mga larong walang orasan ng isa sa inyo. Umalis sa isa, o maglaro nang may orasan.
problem-noSuchPlayer = Walang nahanap na ganyang manlalaro.
problem-thatIsYou = Ikaw iyan.
problem-notFriends = Kaibigan lang, o kasama mo sa isang imbitasyon, ang puwede mong hamunin.
problem-listFull = Puno na ang listahan mo, o ang sa kanya.
problem-noSuchChallenge = Sarado na ang hamong iyan.
problem-stakeTooHigh = { $limit ->
    [0] Hindi kayo puwedeng magpustahan ngayong araw.
   *[other] Hanggang { $limit } Dolla lang ang puwede ninyong ipusta ngayong araw.
}
problem-notEnoughDolla = Kulang ang Dolla mo.
problem-rivalLacksDolla = Kulang ang Dolla ng manlalarong iyan.
problem-alreadyClaimed = Nakuha mo na ang bonus ngayong araw.
problem-priceChanged = { $price } Dolla na ang presyo. Walang nabili.
-refused = Tinanggihan iyan ng server.
problem-clearText = { -refused }
problem-malformed = { -refused }
problem-noSuchGame = { -refused }
problem-notYourTurn = { -refused }
problem-staleMove = { -refused }
problem-illegalMove = { -refused }
problem-notOwned = { -refused }
problem-noConsent = { -refused }
connection-back = Naputol ang koneksiyon, pero bumalik na.
