tutorial-step = Adım { $number }/{ $lessons }
tutorial-leave = Çık
tutorial-next = İleri
tutorial-retry = Tekrar dene

tutorial-sow-title = Dağıt
tutorial-sow-task = Bir altın kuyu seç.
tutorial-sow = Altın kuyularından birini seç. İnciler ok yönünde birer birer düşer. Hazinen senin skorundur.
tutorial-freeTurn-title = Ek hamle
tutorial-freeTurn-task = Hazinende bitir.
tutorial-freeTurn = Son incin hazinene düşerse bir daha oynarsın. İncileri tam oraya yeten kuyuyu bul.
tutorial-capture-title = Vurgun
tutorial-capture-task = Boş kuyunda bitir.
tutorial-capture = Son incin boş bir kuyuna düşerse karşıdakilerin hepsini kapar. Hangi kuyu boş kuyunda biter?
tutorial-win-title = Zafer
tutorial-win-task = Tek hamlede { $target } yap.
tutorial-win = Hazinesini ilk { $target } yapan kazanır. Sende { $store } var. Hemen kazandıran tek hamleyi bul.
tutorial-classicSow-title = { tutorial-sow-title }
tutorial-classicSow-task = { tutorial-sow-task }
tutorial-classicSow = Altın kuyularından birini seç. Tohumlar ok yönünde birer birer düşer. Büyük altın hazine senin skorundur.
tutorial-classicFreeTurn-title = { tutorial-freeTurn-title }
tutorial-classicFreeTurn-task = { tutorial-freeTurn-task }
tutorial-classicFreeTurn = Son tohumun hazinene düşerse bir daha oynarsın. Tohumları tam oraya yeten kuyuyu bul.
tutorial-classicCapture-title = { tutorial-capture-title }
tutorial-classicCapture-task = { tutorial-capture-task }
tutorial-classicCapture = Son tohumun boş bir kuyuna düşerse karşıdakilerin hepsini kapar. Hangi kuyu boş kuyunda biter?
tutorial-classicEnd-title = Oyun sonu
tutorial-classicEnd-task = Son tohumunu oyna.
tutorial-classicEnd = Bir taraf boşalınca oyun biter. Son tohumunu oyna ve Pepper’ınkiler nereye gidiyor, izle.
tutorial-classicWin-title = { tutorial-win-title }
tutorial-classicWin-task = Pepper’ın tarafını boşalt.
tutorial-classicWin = Geridesin, ama tarafındaki tohumlar senin olacak. Pepper’ın son iki tohumunu kap, oyun bitsin.
tutorial-answer = { $pit }. kuyuyu dene ve { counter-plural } düşerken say.

tutorial-passed-sow = İşte böyle dağıtılır! Senin hazinene düşebilirler, ama Pepper’ınkine asla.
tutorial-passed-freeTurn = Oyunda olsan şimdi bir daha oynardın.
tutorial-passed-capture = Son incin, karşıdakilerin hepsiyle hazinene gitti.
tutorial-passed-win = { $target } hedefine ulaştın ve kazandın!
tutorial-missed-sow = { tutorial-comfort }
tutorial-missed-freeTurn = { $side ->
    [s] Son inci hazinene değil, { $pit }. kuyuna düştü.
   *[n] Son inci hazinene değil, Pepper’ın { $pit }. kuyusuna düştü.
}
tutorial-missed-capture = { $side ->
    [s] Son inci boş kuyuna değil, { $pit }. kuyuna düştü.
   *[n] Son inci boş kuyuna değil, Pepper’ın { $pit }. kuyusuna düştü.
}
tutorial-missed-win = Sende { $store } var, hedef { $target }. Bir vurgun ara.
tutorial-passed-classicSow = { tutorial-passed-sow }
tutorial-passed-classicFreeTurn = { tutorial-passed-freeTurn }
tutorial-passed-classicCapture = Son tohumun, karşıdakilerin hepsiyle hazinene gitti.
tutorial-passed-classicEnd = Pepper kendi tarafındakileri aldı. Senin hazinen daha dolu, kazandın!
tutorial-passed-classicWin = Onun tarafı boşaldı; seninkiler sende kaldı ve kazandın!
tutorial-missed-classicSow = { tutorial-comfort }
tutorial-missed-classicFreeTurn = { $side ->
    [s] Son tohum hazinene değil, { $pit }. kuyuna düştü.
   *[n] Son tohum hazinene değil, Pepper’ın { $pit }. kuyusuna düştü.
}
tutorial-missed-classicCapture = { $side ->
    [s] Son tohum boş kuyuna değil, { $pit }. kuyuna düştü.
   *[n] Son tohum boş kuyuna değil, Pepper’ın { $pit }. kuyusuna düştü.
}
tutorial-missed-classicEnd = { tutorial-comfort }
tutorial-missed-classicWin = Pepper’ın hâlâ tohumu var. Karşılarındaki boş kuyunda bitir.
tutorial-praise = Tam isabet!
tutorial-comfort = Olmadı. Bir daha dene!

tutorial-done = Güzel oynadın!
tutorial-invitation = On iki patron seni bekliyor. İlkiyle kapışmaya var mısın?
tutorial-boss = İlk patronla tanış
