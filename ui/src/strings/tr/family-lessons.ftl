tutorial-fell = { $pit ->
    [0] { $variant ->
        [toguz] Kazanında bitti.
        [congkak] Rumahında bitti.
       *[other] Hazinende bitti.
    }
   *[other] { $variant ->
        [toguz] { $side ->
            [s] Senin { $pit }. otaunda bitti.
           *[n] Pepper’ın { $pit }. otausunda bitti.
        }
       *[other] { $side ->
            [s] Senin { $pit }. kuyunda bitti.
           *[n] Pepper’ın { $pit }. kuyusunda bitti.
        }
    }
}
tutorial-game-invitation = { name-of-variant } işte böyle. Pepper’la bir oyuna hazır mısın?
tutorial-game-play = Hemen oyna
tutorial-game-resume = Oyununa dön

tutorial-owareSow-title = Hazinesiz
tutorial-owareSow-task = Pepper’ın tarafına dağıt.
tutorial-owareSow = Dağıtırken hazineler atlanır: onlar yalnız kapılanları tutar. Pepper’ın tarafına ulaşan bir altın kuyu seç.
tutorial-passed-owareSow = Hazinene hiç düşmedi; ek hamle de yok.
tutorial-missed-owareSow = { tutorial-fell } Ona daha yakın bir kuyu seç.

tutorial-owareCapture-title = Vurgun
tutorial-owareCapture-task = Karşıda 2 ya da 3 yap.
tutorial-owareCapture = Son tohumun Pepper’ın bir kuyusunu 2 ya da 3 yaparsa onları kaparsın. Bunu hangi kuyu yapar?
tutorial-passed-owareCapture = Oware’de yalnız vurgun sayı getirir.
tutorial-missed-owareCapture = { tutorial-fell } Tek tohumlu kuyusunu hedefle.

tutorial-owareChain-title = Zincir
tutorial-owareChain-task = Birkaç kuyu kap.
tutorial-owareChain = Vurgun, onun 2 ya da 3 olan kuyuları boyunca geriye doğru sürer. Üç kuyu alan hamleyi bul.
tutorial-passed-owareChain = 5 tohumlu kuyusunda durdu.
tutorial-missed-owareChain = Küçük kuyularının en uzağını hedefle.

tutorial-owareFeed-title = Besle
tutorial-owareFeed-task = Pepper’a hamle ver.
tutorial-owareFeed = Pepper’ın tarafı boş, onu beslemelisin. Yalnızca onun tarafına ulaşan bir kuyu oynanabilir.
tutorial-passed-owareFeed = Besleyemezsen oyun biter, tarafındakiler sana kalır.
tutorial-missed-owareFeed = { tutorial-comfort }

tutorial-owareSlam-title = Tam vurgun
tutorial-owareSlam-task = Tek hamlede { $target } yap.
tutorial-owareSlam = { $target } kazanır, sende { $store } var. Ama tüm tarafını alacak bir tam vurgun hiçbir şey almaz. Ona biraz bırak.
tutorial-passed-owareSlam = Ona hamle bıraktın, { $target } yaptın ve kazandın!
tutorial-missed-owareSlam = Kuyularından birini kap, diğerini bırak.

tutorial-toguzSow-title = Biri kalır
tutorial-toguzSow-task = Bir altın otau seç.
tutorial-toguzSow = Altın otaularından, yani kuyularından birini seç. İlk kumalak içinde kalır, gerisi birer birer düşer.
tutorial-passed-toguzSow = Biri kaldı. Otauyu yalnız tek kumalak boş bırakır.
tutorial-missed-toguzSow = { tutorial-comfort }

tutorial-toguzEven-title = Çiftle
tutorial-toguzEven-task = Tek sayılı otauyu kap.
tutorial-toguzEven = Son kumalağın Pepper’ın bir otausunu çift yaparsa hepsini alırsın. Hangisi onun tek sayılı otausunda biter?
tutorial-passed-toguzEven = Buradaki hazinenin adı kazan.
tutorial-missed-toguzEven = { tutorial-fell } Ondaki 11’i hedefle.

tutorial-toguzTuzdyk-title = Tuzdık
tutorial-toguzTuzdyk-task = Tam 3 yap.
tutorial-toguzTuzdyk = Pepper’ın bir otausunu tam 3 yaparsan o artık hep senindir: tuzdık. 9. otausu asla tuzdık olamaz.
tutorial-passed-toguzTuzdyk = Bir oyunda tek hakkın var.
tutorial-missed-toguzTuzdyk = { tutorial-fell } 3. otausundaki 2’yi hedefle.

tutorial-toguzCollect-title = Topla
tutorial-toguzCollect-task = Tuzdığından geçerek dağıt.
tutorial-toguzCollect = X işaretli tuzdığına düşen her kumalak kazanına gider. Oraya kadar ulaşan otauyu bul.
tutorial-passed-toguzCollect = Pepper dağıtırken de böyle kazanırsın.
tutorial-missed-toguzCollect = { tutorial-fell } X’e yetişmedi.

tutorial-toguzAtsyrau-title = Atsırau
tutorial-toguzAtsyrau-task = Ona kumalak bırakma.
tutorial-toguzAtsyrau = { $target } kazanır. Pepper kumalaksız kalırsa atsırau olur, tarafındakiler kazanına gider. Son otausunu al.
tutorial-passed-toguzAtsyrau = Atsırau! { $store } ile kazandın.
tutorial-missed-toguzAtsyrau = { tutorial-fell } Hâlâ hamlesi var.

tutorial-mangalaSow-title = Biri kalır
tutorial-mangalaSow-task = Bir altın kuyu seç.
tutorial-mangalaSow = Bir altın kuyu seç. Bir taş içinde kalır. Gerisi, hazinen de dâhil, birer birer dağıtılır.
tutorial-passed-mangalaSow = Bir taş kaldı. Kuyuyu yalnız tek taş boş bırakır.
tutorial-missed-mangalaSow = { tutorial-comfort }

tutorial-mangalaFreeTurn-title = Ek hamle
tutorial-mangalaFreeTurn-task = Hazinende bitir.
tutorial-mangalaFreeTurn = Son taşın hazinene düşerse bir daha oynarsın. Sayarken kuyuda kalan taşı unutma.
tutorial-passed-mangalaFreeTurn = Oyunda olsan şimdi bir daha oynardın.
tutorial-missed-mangalaFreeTurn = { tutorial-fell } Bir taş kuyuda kalır.

tutorial-mangalaEven-title = Çiftle
tutorial-mangalaEven-task = Tek sayılı kuyuyu al.
tutorial-mangalaEven = Son taşın Pepper’ın bir kuyusunu çift yaparsa hepsini alırsın. Hangisi onun tek sayılı kuyusunda biter?
tutorial-passed-mangalaEven = Tek sayılı kuyu hiç güvende değildir.
tutorial-missed-mangalaEven = { tutorial-fell } 5 taşlı kuyusunu hedefle.

tutorial-mangalaEmpty-title = Boş kuyu
tutorial-mangalaEmpty-task = Boş kuyunda bitir.
tutorial-mangalaEmpty = Son taşın boş bir kuyuna düşerse karşıdakilerin hepsini alır. Hangi kuyu boş kuyunda biter?
tutorial-passed-mangalaEmpty = Karşısı boş olsa taşın orada kalırdı.
tutorial-missed-mangalaEmpty = { tutorial-fell } Boş kuyunu hedefle.

tutorial-mangalaWin-title = Önce bitir
tutorial-mangalaWin-task = Bölgeni boşalt.
tutorial-mangalaWin = Geridesin, ama kendi bölgesini boşaltan karşı bölgedeki bütün taşları alır. Son taşını oyna.
tutorial-passed-mangalaWin = Onun taşları senin oldu, { $store } ile kazandın!
tutorial-missed-mangalaWin = { tutorial-comfort }

tutorial-avalancheRelay-title = Aktarma
tutorial-avalancheRelay-task = Dolu bir kuyuda bitir.
tutorial-avalancheRelay = Son misketin dolu bir kuyuya düşerse hepsini alıp dağıtmayı sürdürürsün. Hangi altın kuyu bunu başlatır?
tutorial-passed-avalancheRelay = Boş bir kuyuya varana dek sürdü.
tutorial-missed-avalancheRelay = { tutorial-fell } O kuyu boştu.

tutorial-avalancheStop-title = Vurgun yok
tutorial-avalancheStop-task = Boş kuyunda bitir.
tutorial-avalancheStop = Boş kuyu sıranı bitirir ve hiçbir şey kapılmaz. Dene: kendi boş kuyularından birinde bitir.
tutorial-passed-avalancheStop = Karşıdakiler onda kalır. Yalnız hazinen sayılır.
tutorial-missed-avalancheStop = { tutorial-fell } 3. kuyunu hedefle.

tutorial-avalancheStore-title = Ek hamle
tutorial-avalancheStore-task = Hazinende bitir.
tutorial-avalancheStore = Hazinende bitirirsen bir daha oynarsın. Hiçbir kuyu tek başına orada bitmiyor; doğru aktarmayı bul.
tutorial-passed-avalancheStore = Böyle uzun seriler oyun kazandırır.
tutorial-missed-avalancheStore = { tutorial-fell } Bir aktarma başlat.

tutorial-avalancheWin-title = Zafer
tutorial-avalancheWin-task = Tarafını boşalt.
tutorial-avalancheWin = Bir taraf boşalınca oyun biter, Pepper kendindekileri alır. Öndesin; tarafını tek hamlede boşalt.
tutorial-passed-avalancheWin = Tarafın boşaldı, { $store } ile kazandın!
tutorial-missed-avalancheWin = Bir misketin kaldı. Bir aktarma başlat.

tutorial-congkakRelay-title = Aktarma
tutorial-congkakRelay-task = Dolu bir kuyuda bitir.
tutorial-congkakRelay = Son kabuğun dolu bir kuyuya düşerse hepsini alıp dağıtmayı sürdürürsün. Hangi altın kuyu bunu başlatır?
tutorial-passed-congkakRelay = Boş bir kuyuya varana dek sürdü.
tutorial-missed-congkakRelay = { tutorial-fell } O kuyu boştu.

tutorial-congkakStore-title = Rumah
tutorial-congkakStore-task = Rumahında bitir.
tutorial-congkakStore = Rumahında, yani hazinende bitirirsen yine oynarsın. Buna tek kuyu yetmiyor; doğru aktarmayı bul.
tutorial-passed-congkakStore = Böyle uzun seriler oyun kazandırır.
tutorial-missed-congkakStore = { tutorial-fell } Bir aktarma başlat.

tutorial-congkakCapture-title = Tembak
tutorial-congkakCapture-task = 9 kabuğunu kap.
tutorial-congkakCapture = Son kabuğun boş bir kuyuna düşerse karşıdakileri kapar. Onun 9 kabuğunun karşısında biten aktarmayı bul.
tutorial-passed-congkakCapture = Bu atışa tembak denir.
tutorial-missed-congkakCapture = { tutorial-fell } 5. kuyunu hedefle.

tutorial-congkakSkip-title = Kabuk yok
tutorial-congkakSkip-task = Son kabuklarını al.
tutorial-congkakSkip = Kabuğu kalmayan Pepper atlanır; sen tahta boşalana dek oynarsın. Son kuyusunu kap.
tutorial-passed-congkakSkip = { $store } ile sana yetişemez!
tutorial-missed-congkakSkip = Hâlâ kabuğu var. 6. kuyunu hedefle.
