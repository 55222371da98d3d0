guide-chapter = Kabanata
guide-next = Sunod: { name-of-chapter }
guide-rival = Kalaban
guide-sow = Ihasik
guide-play = Ipakita
guide-replay = Ulit
guide-games = Tuntunin ng ibang laro
guide-whole = Ang buong gabay
guide-rest = Kontrol, antas at Klasiko

name-of-chapter = { $chapter ->
    [rules] Tuntunin
    [playing] Paglalaro
    [rivals] Karibal
    [strategy] Diskarte
   *[mistakes] Mga mali
}

guide-set-up-title = Ang board at ang layunin
guide-set-up = Iyo ang mga gintong bahay at ang gintong imbakan; sa kalaban ang mga asul. Ang maliliit na numerong lumalabas sa gilid ang bilang ng mga bahay ng bawat manlalaro, papunta sa kanyang imbakan. Panalo ang may mas maraming buto sa imbakan sa dulo.
guide-sowing-title = Paghahasik
guide-sowing = Sa turno mo, damputin ang lahat ng buto sa isa mong bahay. Isa-isang mahuhulog ang mga ito, pasalungat sa ikot ng orasan: sa hanay mo, sa imbakan mo, at saka sa hanay ng kalaban.
guide-laps-title = Pag-ikot
guide-laps = Umiikot pabalik sa panig mo ang malaking dakot. Nilalaktawan nito ang imbakan ng kalaban, pero hindi ang bahay na pinanggalingan nito.
guide-free-turns-title = Libreng tira
guide-free-turns = Kapag sa imbakan mo nahulog ang huling buto, titira ka ulit, kahit ilang beses mo itong magawa.
guide-captures-title = Ang kain
guide-captures = Kapag sa bakante mong bahay nahulog ang huling buto, mapupunta ito sa imbakan mo kasama ang lahat ng buto sa katapat. Tapos na ang turno mo.
guide-capture-rules-title = Kapag bakante ang katapat
guide-capture-rules = Sa karaniwang tuntunin, walang kain at maiiwan ang buto. Sa “Kain kahit bakante”, na mapipili sa simula ng laro, mag-isa itong mapupunta sa imbakan mo.
guide-ending-title = Ang wakas
guide-ending = Tapos ang Klasiko sa sandaling maubos ang alinmang hanay, kahit sa gitna ng sunod-sunod na libreng tira. Mapupunta ang natirang buto sa may-ari ng hanay. Tabla kapag pantay ang mga imbakan.

guide-touch-title = Touch at mouse
guide-touch = I-tap o i-click ang isa mong bahay para ihasik ito. Para makita kung saan babagsak ang huling buto, itapat dito ang pointer, o pindutin nang matagal; walang maihahasik pagbitaw mo sa matagal na pindot.
guide-keys-title = Mga key
guide-keys = Inihahasik ng mga numero ang mga bahay mo; papunta sa imbakan mo ang bilang. Panlipat ang mga arrow, at panghasik ang Enter o Space. U ang pambawi, H ang tip, at B ang magpapabasa ng buong board sa screen reader.
guide-levels-title = Gaano kalakas si Pepper?
guide-levels = Piliin ang antas niya sa simula ng laro, o alinman sa dalawampung lakas: 5 ang Mabait, 13 ang Matatag, 19 ang Matinik at 20 ang Maestra. Sa Tapatan ako, siya ang hahanap ng lakas na bagay sa iyo. Ang baguhan dito ay manlalarong kinukuha ang bawat nakikitang libreng tira at kain, pero hindi nagpaplano.
guide-level-gentle = Kinukuha ang mga libreng tira at kain na napapansin niya, pero madalas ay kung ano lang ang maibigang bahay. Nananalo ang baguhan sa mga tatlo sa bawat apat na laro.
guide-level-steady = Tanaw ang susunod na apat na hasik at binabantayan ang mga kain mo. Madalas niyang talunin ang baguhan.
guide-level-sharp = Tanaw ang susunod na labindalawang hasik o higit pa. Halos hindi nananalo ang baguhan.
guide-level-master = Pinakamahusay na tira ang ginagawa tuwing kaya niyang kalkulahin ang laro hanggang dulo.

guide-race-title = Unahan sa target
guide-race = Gaya ng sa Klasiko ang paghahasik sa Karibal, pero perlas ang gamit. Panalo agad ang unang imbakang magkaroon ng higit sa kalahati, at ipinapakita ng singsing sa bawat imbakan kung gaano na ito kalapit.
guide-lone-pearl-title = May kain sa bawat bakanteng bahay
guide-lone-pearl = Laging napupunta sa imbakan mo ang huling perlas na nahulog sa bakante mong bahay, kahit bakante ang katapat.
guide-skip-title = Walang perlas, walang tira
guide-skip = Hindi natatapos ang laro kapag naubos ang isang hanay. Nilalaktawan ang walang perlas hanggang mahasikan siya.
guide-tie-title = Tabla
guide-tie = Kapag nasa imbakan na ang lahat ng perlas at walang umabot sa target, tabla ang laro.
guide-boards-title = Ang anim na board
guide-boards = Pareho ang tuntunin sa anim. Hiram ng Sungkaan at Kalaha ang pangalan sa mga tradisyonal na larong iba-iba ang tuntunin bawat lugar at iba rin sa amin: halimbawa, dugtong-dugtong ang hasik sa tradisyonal na sungka. Para maglaro nang ganoon, piliin ang larong Sungka.

guide-count-title = Bilangin hanggang huling buto
guide-count = Huling buto lang ang nagbibigay ng libreng tira o kain, kaya alamin kung saan ito mahuhulog bago tumira.
guide-nearest-first-title = Unahin ang libreng tirang pinakamalapit sa imbakan
guide-nearest-first = Ang mga bahay lang sa unahan ang nababago ng hasik. Magsimula sa tabi ng imbakan, at mananatiling handa ang mga libreng tira sa likod.
guide-look-across-title = Tingnan ang katapat
guide-look-across = Ang halaga ng bakante mong bahay ay ang laman ng katapat nito. Hanapin ang pinakapunong mga bahay ng kalaban, saka tingnan ang katapat ng mga iyon.
guide-plan-title = Magplano ng kain
guide-plan = Sa libreng tira, nababakante ang isang bahay at ikaw pa rin ang titira, kaya makakabagsak ka roon bago makasagot ang kalaban.
guide-reply-title = Silipin ang sagot
guide-reply = Banta sa mga katapat ang mga bakanteng bahay ng kalaban. Bago tumira, bilangin kung may buto siyang aabot doon.
guide-hoard-title = Mag-ipon sa dulo ng laro
guide-hoard = Sa Klasiko, iyo sa dulo ang mga butong natira sa hanay mo. Gumawa ng maliliit na tirang hindi lalabas sa hanay mo habang nauubusan ang kalaban.
guide-grow-title = Palakihin ang isang bahay
guide-grow = Ang bahay na saktong isang ikot ang laman ay natatapos sa pinagmulan, at laging nakakakain. Kapag sobra ng isang buto, hindi ito kailanman nakakakain.
guide-bad-choices-title = Mag-iwan ng pangit na pagpipilian
guide-bad-choices = Bawal mag-pass. Kapag kaunti ang mapagpipiliang bahay ng kalaban, mapipilit siya ng isang tahimik na tira na ihasik ang makakatulong sa iyo.
guide-watch-target-title = Bantayan ang target
guide-watch-target = Sa Karibal, alamin kung ilang perlas pa ang kailangan ng bawat isa. Mas mahalaga ang bantang umabot sa target kaysa anumang kain na kapos.
guide-practise-title = Matuto sa bawi at tip
guide-practise = Kapag nagulat ka kay Pepper, bawiin ang tira at hanapin ang hindi mo napansin. Pumili muna ng tira bago humingi ng tip, saka paghambingin.

guide-feeding-title = Pagbibigay sa kalaban
guide-feeding = Magagamit ng kalaban ang mga butong lumampas sa imbakan mo. Naipamimigay ang karamihan ng laman ng punong bahay na malapit sa imbakan.
guide-spoiling-title = Pagsira sa libreng tira
guide-spoiling = Isang dagdag na buto lang sa bahay na sakto na, at lalampas na ito sa imbakan.
guide-emptying-title = Maagang pag-ubos ng hanay mo
guide-emptying = Sa Klasiko, tapos ang laro kapag naubos ang isang hanay, at sa kalaban ang lahat ng nasa panig niya.
guide-skipped-store-title = Paglimot kung aling imbakan ang nilalaktawan
guide-skipped-store = Bilangin ang sarili mong imbakan, huwag ang sa kalaban.

example-set-up = May 4 na buto sa bawat isa sa 12 bahay, 48 lahat, kaya sapat ang 25 para manalo.
example-sowing = May 4 na buto ang bahay 5. Mahuhulog ang mga ito sa bahay 6 mo, sa imbakan mo, sa bahay 1 ng kalaban at sa bahay 2 ng kalaban.
example-lap = May 10 buto ang bahay 6. Lalaktawan ang imbakan ng kalaban, na mananatiling 7, at sa bahay 3 mo mahuhulog ang huli.
example-free-turn = Sa imbakan mo natatapos ang bahay 3, kaya titira ka ulit at ihahasik ang bahay 6.
example-capture = Natatapos ang bahay 2 sa bakante mong bahay 4. Kasama ang 6 na buto sa katapat, 7 ang kain.
example-nothing-across = Karaniwang tuntunin: natatapos ang bahay 2 sa bahay 4 mo, at maiiwan doon ang buto.
example-empty-captures = Sa “Kain kahit bakante”, 1 ang kain ng tira ring iyon.
example-ending = Inuubos ng bahay 6 ang hanay mo. Sa kalaban ang natirang 4 na buto, at panalo ka, 26–22.
example-target = 25 ang target. Kakain ng 4 ang bahay 1 at mananalo, kahit may 8 perlas pa sa board.
example-lone-pearl = Natatapos ang bahay 1 sa bahay 2 mo. Bakante ang katapat, kaya 1 ang kain.
example-skip = Kinakain ng bahay 2 ang mga huling perlas ng kalaban, kaya titira ka ulit. Mabibigyan siya ng bahay 4, at makakatira na siya ulit.
example-tie = Sa huling perlas, 12–12 ang iskor, kapos sa target na 13.
example-count = 5 hakbang ang bahay 2 mula sa imbakan mo at may 5 buto ito: libreng tira.
example-nearest-first = May 5 sunod na libreng tira sa bahay 6, 5, 6, 4, 6.
example-look-across = 2 ang makakain ng bahay 1. Natatapos ang bahay 3 sa tapat ng mas punong bahay, at 9 ang kain.
example-plan = May libreng tira sa bahay 6, at mababakante ito. Doon naman matatapos ang bahay 4 at kakain ng 8.
example-reply = Inihasik mo ang bahay 1, at kumain ng 10 ang bahay 3 ng kalaban. Kung inuna mo ang bahay 3 mo, wala sana siyang makakain.
example-hoard = Mamimigay ng 3 buto ang bahay 6. Walang ipamimigay ang bahay 2, mauubusan ang kalaban, at panalo ka, 28–20.
example-one-lap = 13 hakbang ang isang ikot sa board na ito. May 13 buto ang bahay 3, at 7 ang kain nito.
example-over-a-lap = Kung 14 ang buto, matatapos ang bahay ring iyon sa bahay 4 mo at walang makakain.
example-bad-choices = Pagkatapos ng bahay 1 mo, bahay 6 lang ang maititira ng kalaban. Dadalhan ka nito ng 4 na buto, at panalo ka, 26–22.
example-watch-target = 3 pa ang kailangan ng kalaban. Kakain ng 2 ang bahay 5 mo, pero kakain ng 5 ang bahay 4 niya at mananalo siya. Napigilan sana ito ng bahay 2.
example-feeding = 1 buto na lang ang sa kalaban. Mag-iimbak ng 1 ang bahay 6 at mamimigay ng 6.
example-spoiling = Kaya ng hanay na ito ang 5 libreng tira. 1 ang makukuha sa bahay 4, at wala nang kasunod.
example-emptying = Uubusin ng bahay 6 at saka ng bahay 4 ang hanay mo, at talo ka, 22–26. Kung uunahin ang bahay 4, panalo ka sa anumang depensa.
example-skipped-store = Kung bibilangin ang imbakan ng kalaban, parang sa bakante mong bahay 2 matatapos ang bahay 6. Ang totoo, sa bahay 3 mo ito matatapos at walang makakain.
