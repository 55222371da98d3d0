tutorial-step = Hakbang { $number } sa { $lessons }
tutorial-leave = Umalis
tutorial-next = Sunod
tutorial-retry = Ulitin

tutorial-sow-title = Hasik
tutorial-sow-task = Pumili ng gintong bahay.
tutorial-sow = Pumili ng gintong bahay. Isa-isang mahuhulog ang perlas, pasunod sa arrow. Ang imbakan mo ang iskor mo.
tutorial-freeTurn-title = Tira ulit
tutorial-freeTurn-task = Tapusin sa imbakan mo.
tutorial-freeTurn = Kapag sa imbakan mo nahulog ang huling perlas, titira ka ulit. Hanapin ang bahay na sakto ang laman.
tutorial-capture-title = Kain
tutorial-capture-task = Tapusin sa bakante mo.
tutorial-capture = Kapag sa bakante mong bahay ang huling perlas, kain mo ang katapat. Aling bahay ang doon matatapos?
tutorial-win-title = Panalo
tutorial-win-task = Abutin ang { $target } sa isang tira.
tutorial-win = Panalo ang unang imbakang umabot sa { $target }. May { $store } ka. Hanapin ang tirang panalo agad.
tutorial-classicSow-title = { tutorial-sow-title }
tutorial-classicSow-task = { tutorial-sow-task }
tutorial-classicSow = Pumili ng gintong bahay. Isa-isang mahuhulog ang buto, pasunod sa arrow. Iskor mo ang malaking gintong imbakan.
tutorial-classicFreeTurn-title = { tutorial-freeTurn-title }
tutorial-classicFreeTurn-task = { tutorial-freeTurn-task }
tutorial-classicFreeTurn = Kapag sa imbakan mo nahulog ang huling buto, titira ka ulit. Hanapin ang bahay na sakto ang laman.
tutorial-classicCapture-title = { tutorial-capture-title }
tutorial-classicCapture-task = { tutorial-capture-task }
tutorial-classicCapture = Kapag sa bakante mong bahay ang huling buto, kain mo ang katapat. Aling bahay ang doon matatapos?
tutorial-classicEnd-title = Wakas
tutorial-classicEnd-task = Ihasik ang huling buto.
tutorial-classicEnd = Tapos ang laro kapag ubos ang isang hanay. Ihasik ang huli mong buto. Saan mapupunta ang kay Pepper?
tutorial-classicWin-title = { tutorial-win-title }
tutorial-classicWin-task = Ubusin ang hanay niya.
tutorial-classicWin = Dehado ka, pero magiging iyo ang nasa hanay mo. Kainin ang huling dalawa ni Pepper, at tapos ang laro.
tutorial-answer = Subukan ang bahay { $pit }, at bilangin ang bawat { counter-plural } na nahuhulog.

tutorial-passed-sow = Ganyan maghasik! Nahuhulugan ang imbakan mo, pero hindi ang kay Pepper.
tutorial-passed-freeTurn = Sa totoong laro, titira ka ulit.
tutorial-passed-capture = Napunta sa imbakan mo ang huling perlas at lahat ng katapat.
tutorial-passed-win = Naabot mo ang { $target }. Panalo ka!
tutorial-missed-sow = { tutorial-comfort }
tutorial-missed-freeTurn = { $side ->
    [s] Sa bahay { $pit } mo nahulog ang huling perlas, hindi sa imbakan mo.
   *[n] Sa bahay { $pit } ni Pepper nahulog ang huling perlas, hindi sa imbakan mo.
}
tutorial-missed-capture = { $side ->
    [s] Sa bahay { $pit } mo nahulog ang huling perlas, hindi sa bakante mo.
   *[n] Sa bahay { $pit } ni Pepper nahulog ang huling perlas, hindi sa bakante mo.
}
tutorial-missed-win = May { $store } ka, kulang para sa { $target }. Humanap ng makakain.
tutorial-passed-classicSow = { tutorial-passed-sow }
tutorial-passed-classicFreeTurn = { tutorial-passed-freeTurn }
tutorial-passed-classicCapture = Napunta sa imbakan mo ang huling buto at lahat ng katapat.
tutorial-passed-classicEnd = Kay Pepper ang mga buto sa hanay niya. Mas marami ang sa iyo, kaya panalo ka!
tutorial-passed-classicWin = Ubos ang hanay niya, kaya iyo ang buong hanay mo. Panalo ka!
tutorial-missed-classicSow = { tutorial-comfort }
tutorial-missed-classicFreeTurn = { $side ->
    [s] Sa bahay { $pit } mo nahulog ang huling buto, hindi sa imbakan mo.
   *[n] Sa bahay { $pit } ni Pepper nahulog ang huling buto, hindi sa imbakan mo.
}
tutorial-missed-classicCapture = { $side ->
    [s] Sa bahay { $pit } mo nahulog ang huling buto, hindi sa bakante mo.
   *[n] Sa bahay { $pit } ni Pepper nahulog ang huling buto, hindi sa bakante mo.
}
tutorial-missed-classicEnd = { tutorial-comfort }
tutorial-missed-classicWin = May buto pa si Pepper. Tapusin sa bakante mong katapat ng mga iyon.
tutorial-praise = Sakto!
tutorial-comfort = Muntik na. Subukan ulit!

tutorial-done = Ang galing!
tutorial-invitation = Labindalawang boss ang naghihintay. Lalabanan mo ba ang una?
tutorial-boss = Harapin ang unang boss
