tutorial-fell = { $pit ->
    [0] { $variant ->
        [mangala] Natapos sa hazine mo.
        [congkak] Natapos sa iyong ulo.
       *[other] Natapos sa imbakan mo.
    }
   *[other] { $side ->
        [s] Natapos sa bahay { $pit } mo.
       *[n] Natapos sa bahay { $pit } ni Pepper.
    }
}
tutorial-game-invitation = Iyan ang { name-of-variant }. Handa ka nang labanan si Pepper?
tutorial-game-play = Laro na
tutorial-game-resume = Balik sa laro mo

tutorial-owareSow-title = Lampas
tutorial-owareSow-task = Maghasik sa hanay niya.
tutorial-owareSow = Nilalampasan ang mga imbakan: para lang iyon sa nakain. Pumili ng gintong bahay na aabot kay Pepper.
tutorial-passed-owareSow = Walang nahulog sa imbakan mo, at walang libreng tira.
tutorial-missed-owareSow = { tutorial-fell } Piliin ang mas malapit sa kanya.

tutorial-owareCapture-title = Kain
tutorial-owareCapture-task = Bumuo ng 2 o 3 sa kanya.
tutorial-owareCapture = Kapag naging 2 o 3 ang bahay ni Pepper sa huli mong buto, kain mo iyon. Aling bahay ang makakagawa nito?
tutorial-passed-owareCapture = Kain lang ang may puntos sa Oware.
tutorial-missed-owareCapture = { tutorial-fell } Puntiryahin ang may 1.

tutorial-owareChain-title = Kadena
tutorial-owareChain-task = Kumain ng ilang bahay.
tutorial-owareChain = Tuloy paatras ang kain sa bawat bahay niyang may 2 o 3 na. Hanapin ang tirang kakain ng tatlong bahay.
tutorial-passed-owareChain = Huminto ito sa bahay niyang may 5.
tutorial-missed-owareChain = Puntiryahin ang dulo ng maliliit niyang bahay.

tutorial-owareFeed-title = Bigayan
tutorial-owareFeed-task = Bigyan ng tira si Pepper.
tutorial-owareFeed = Ubos ang hanay ni Pepper, kaya dapat mo siyang bigyan. Ang bahay lang na aabot sa kanya ang puwede.
tutorial-passed-owareFeed = Kung walang aabot, tapos ang laro at iyo ang hanay mo.
tutorial-missed-owareFeed = { tutorial-comfort }

tutorial-owareSlam-title = Grand slam
tutorial-owareSlam-task = Abutin ang { $target } sa isang tira.
tutorial-owareSlam = Panalo ang { $target }; may { $store } ka. Pero walang kain ang grand slam, na uubos sana sa hanay niya. Tirhan mo siya.
tutorial-passed-owareSlam = Tinirhan mo siya at umabot ka sa { $target }. Panalo!
tutorial-missed-owareSlam = Kainin ang isang bahay niya, at iwan ang isa.

tutorial-toguzSow-title = Iwan isa
tutorial-toguzSow-task = Pumili ng gintong bahay.
tutorial-toguzSow = Pumili ng gintong bahay. Maiiwan doon ang unang bola, at isa-isang mahuhulog ang iba.
tutorial-passed-toguzSow = May isang naiwan. Nababakante lang ang bahay kung iisa ang bola.
tutorial-missed-toguzSow = { tutorial-comfort }

tutorial-toguzEven-title = Even
tutorial-toguzEven-task = Kainin ang odd na bahay.
tutorial-toguzEven = Kapag naging even ang bahay ni Pepper sa huli mong bola, iyo lahat. Alin ang matatapos sa odd niyang bahay?
tutorial-passed-toguzEven = Kazan ang tawag sa imbakan mo.
tutorial-missed-toguzEven = { tutorial-fell } Puntiryahin ang 11 niya.

tutorial-toguzTuzdyk-title = Tuzdyk
tutorial-toguzTuzdyk-task = Bumuo ng saktong 3.
tutorial-toguzTuzdyk = Gawing saktong 3 ang bahay ni Pepper, at iyo na ito hanggang dulo: tuzdyk. Hindi puwede ang bahay 9 niya.
tutorial-passed-toguzTuzdyk = Isa lang ang puwede bawat laro.
tutorial-missed-toguzTuzdyk = { tutorial-fell } Puntiryahin ang 2 sa bahay 3 niya.

tutorial-toguzCollect-title = Singil
tutorial-toguzCollect-task = Daanan ang tuzdyk mo.
tutorial-toguzCollect = Sa kazan mo ang bawat bolang mahulog sa tuzdyk mo, ang X. Hanapin ang bahay na aabot doon.
tutorial-passed-toguzCollect = Kikita ka rin sa hasik ni Pepper.
tutorial-missed-toguzCollect = { tutorial-fell } Hindi umabot sa X.

tutorial-toguzAtsyrau-title = Atsyrau
tutorial-toguzAtsyrau-task = Ubusan siya ng bola.
tutorial-toguzAtsyrau = Panalo ang { $target }. Kapag walang bola si Pepper, atsyrau iyon: sa kazan mo ang hanay mo. Kainin ang huli niyang bahay.
tutorial-passed-toguzAtsyrau = Atsyrau! Panalo ka sa iskor na { $store }.
tutorial-missed-toguzAtsyrau = { tutorial-fell } May tira pa siya.

tutorial-mangalaSow-title = Iwan isa
tutorial-mangalaSow-task = Pumili ng gintong bahay.
tutorial-mangalaSow = Pumili ng gintong bahay. Maiiwan ang isang bato. Isa-isang mahuhulog ang iba, pati sa hazine, ang imbakan mo.
tutorial-passed-mangalaSow = May isang naiwan. Nababakante lang ang bahay kung iisa ang bato.
tutorial-missed-mangalaSow = { tutorial-comfort }

tutorial-mangalaFreeTurn-title = Tira ulit
tutorial-mangalaFreeTurn-task = Tapusin sa hazine mo.
tutorial-mangalaFreeTurn = Kapag sa hazine mo nahulog ang huling bato, titira ka ulit. Sa pagbilang, tandaang may isang maiiwan.
tutorial-passed-mangalaFreeTurn = Sa totoong laro, titira ka ulit.
tutorial-missed-mangalaFreeTurn = { tutorial-fell } May isang naiiwan.

tutorial-mangalaEven-title = Even
tutorial-mangalaEven-task = Kainin ang odd na bahay.
tutorial-mangalaEven = Kapag naging even ang bahay ni Pepper sa huli mong bato, iyo lahat. Alin ang matatapos sa odd niyang bahay?
tutorial-passed-mangalaEven = Laging delikado ang odd na bahay.
tutorial-missed-mangalaEven = { tutorial-fell } Puntiryahin ang 5 niya.

tutorial-mangalaEmpty-title = Bakante
tutorial-mangalaEmpty-task = Tapusin sa bakante mo.
tutorial-mangalaEmpty = Kapag sa bakante mong bahay ang huling bato, kain mo ang katapat. Aling bahay ang doon matatapos?
tutorial-passed-mangalaEmpty = Kung bakante ang katapat, maiiwan ang bato mo.
tutorial-missed-mangalaEmpty = { tutorial-fell } Puntiryahin ang bakante mo.

tutorial-mangalaWin-title = Ubusan
tutorial-mangalaWin-task = Ubusin ang hanay mo.
tutorial-mangalaWin = Dehado ka, pero ang makaubos ng sariling hanay ang kukuha ng buong kabila. Ihasik ang huli mong bato.
tutorial-passed-mangalaWin = Naging iyo ang hanay niya. Panalo ka sa { $store }!
tutorial-missed-mangalaWin = { tutorial-comfort }

tutorial-avalancheRelay-title = Dugtong
tutorial-avalancheRelay-task = Tapusin sa may holen.
tutorial-avalancheRelay = Kapag sa may laman nahulog ang huling holen, damputin lahat at ituloy. Aling gintong bahay ang may dugtong?
tutorial-passed-avalancheRelay = Nagtuloy ito hanggang sa bakanteng bahay.
tutorial-missed-avalancheRelay = { tutorial-fell } Bakante iyon.

tutorial-avalancheStop-title = Walang kain
tutorial-avalancheStop-task = Tapusin sa bakante mo.
tutorial-avalancheStop = Tapos ang turno mo sa bakanteng bahay, at walang kainan dito. Subukan: tapusin sa bakante mong bahay.
tutorial-passed-avalancheStop = Kanya pa rin ang katapat. Imbakan lang ang may puntos.
tutorial-missed-avalancheStop = { tutorial-fell } Puntiryahin ang bahay 3 mo.

tutorial-avalancheStore-title = Tira ulit
tutorial-avalancheStore-task = Tapusin sa imbakan mo.
tutorial-avalancheStore = Tapusin sa imbakan mo, at titira ka ulit. Walang bahay na sakto, kaya hanapin ang dugtong na aabot doon.
tutorial-passed-avalancheStore = Nagpapanalo ang sunod-sunod na ganito.
tutorial-missed-avalancheStore = { tutorial-fell } Magdugtong ka.

tutorial-avalancheWin-title = Panalo
tutorial-avalancheWin-task = Ubusin ang hanay mo.
tutorial-avalancheWin = Tapos ang laro pag may ubos na hanay, at kay Pepper ang nasa kanya. Lamang ka: ubusin ang iyo sa isang tira.
tutorial-passed-avalancheWin = Ubos ang hanay mo. Panalo ka sa { $store }!
tutorial-missed-avalancheWin = May holen ka pa. Magdugtong ka.

tutorial-congkakRelay-title = Dugtong
tutorial-congkakRelay-task = Tapusin sa may sigay.
tutorial-congkakRelay = Kapag sa may laman nahulog ang huling sigay, damputin lahat at ituloy. Aling gintong bahay ang may dugtong?
tutorial-passed-congkakRelay = Nagtuloy ito hanggang sa bakanteng bahay.
tutorial-missed-congkakRelay = { tutorial-fell } Bakante iyon.

tutorial-congkakStore-title = Ang ulo
tutorial-congkakStore-task = Tapusin sa iyong ulo.
tutorial-congkakStore = Tapusin sa ulo, ang imbakan mo, at titira ka ulit. Walang bahay na sakto, kaya hanapin ang tamang dugtong.
tutorial-passed-congkakStore = Nagpapanalo ang sunod-sunod na ganito.
tutorial-missed-congkakStore = { tutorial-fell } Magdugtong ka.

tutorial-congkakCapture-title = Kain
tutorial-congkakCapture-task = Kainin ang 9 niya.
tutorial-congkakCapture = Kapag sa bakante mong bahay ang huling sigay, kain mo ang katapat. Hanapin ang dugtong na tatapat sa 9 niya.
tutorial-passed-congkakCapture = Tembak ang tawag diyan sa Malaysia.
tutorial-missed-congkakCapture = { tutorial-fell } Puntiryahin ang bahay 5 mo.

tutorial-congkakSkip-title = Ubos
tutorial-congkakSkip-task = Ubusin ang sigay niya.
tutorial-congkakSkip = Lalaktawan si Pepper kung walang sigay, at tuloy ka hanggang maubos ang board. Kainin ang huli niyang bahay.
tutorial-passed-congkakSkip = May { $store } ka na, hindi ka na mahahabol!
tutorial-missed-congkakSkip = May sigay pa siya. Puntiryahin ang bahay 6 mo.
