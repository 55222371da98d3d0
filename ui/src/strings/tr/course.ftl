course-count-title = Son tohuma kadar say
course-count = Hazinene düşen son tohum bir hamle daha kazandırır. Hangi kuyu orada biter?
course-count-point = Yalnızca son tohum önemli; dağıtmadan önce ona kadar say.

course-again-title = Ek hamle ek hamle doğurur
course-again = Bir ek hamle kazan, sonra yeniden bak. Tohumları başka bir kuyuyu hazırlamış olabilir.
course-again-point = Her dağıtım önündeki kuyuları değiştirir. Her seferinde yeniden say.

course-capture-title = Boş kuyuda bitir
course-capture = Kendi boş kuyuna düşen son tohum karşıdakilerin hepsini alır. Vurgunu bul.
course-capture-point = Boş kuyuların birer silahtır. Her birine hangi kuyu ulaşıyor, bak.

course-lookAcross-title = Karşı tarafa bak
course-lookAcross = Burada birden çok kuyu vurgun yapıyor. Karşıya bak ve en çoğunu al.
course-lookAcross-point = Boş bir kuyunun değeri, karşısındakiler kadardır.

course-nearestFirst-title = Önce hazineye en yakını
course-nearestFirst = Birkaç kuyu tam kıvamında. Art arda üç ek hamle kazan.
course-nearestFirst-point = Hazinenin yanından başla, gerideki ek hamleler hazır kalsın.

course-plan-title = Vurgun planla
course-plan = Ek hamle, kuyusunu boş bırakır. Bir tane kazan, sonra o kuyuda bitir.
course-plan-point = Art arda iki hamle Pepper’a savunma fırsatı vermez.

course-dodge-title = Tehlikeden kaç
course-dodge = Pepper bir kuyunu kapmak üzere. İçindeki tohumları kaçır.
course-dodge-point = Her hamleden önce rakibinin boş kuyularının karşısına bak.

course-block-title = Boş kuyuyu doldur
course-block = Pepper vurgun hazırlıyor. Bitireceği kuyuya bir tohum bırak.
course-block-point = İçinde tek tohum bile olan kuyuda vurgun olmaz.

course-upset-title = Hesabını boz
course-upset = Pepper vurgun hazırlıyor. Dağıtacağı kuyuya bir tohum ekle.
course-upset-point = Bir tohum fazlasıyla son tohumu başka yere düşer.

course-strikeFirst-title = Önce sen vur
course-strikeFirst = Pepper vurgun hazırlıyor. Tam da dağıtacağı kuyuyu kap.
course-strikeFirst-point = En iyi savunma tohum da kazandırır.

course-bait-title = Yemi yutma
course-bait = Vurgun yapabilirsin, ama sonra Pepper daha çoğunu alır. Ona vurgun bırakmayan hamleyi bul.
course-bait-point = Kapmadan önce cevabı hesapla.

course-roundTheCorner-title = Köşeyi dolan
course-roundTheCorner = Dolu bir kuyu Pepper’ın tarafından geçip geri döner. Onunla vurgun yap.
course-roundTheCorner-point = Yolda boş kuyunun karşısına bir tohum bırakır; yani hep bir şey alır.

course-oneLap-title = Tam bir tur
course-oneLap = Bu tahtada bir tur 13 adımdır. 13 tohumlu kuyu nerede biter?
course-oneLap-point = O sırada boş olan kendi kuyusunda biter; yani hep vurgun yapar.

course-spoil-title = Ek hamlelerini boz
course-spoil = Pepper’ın bazı kuyuları ek hamle için tam kıvamında. Hepsini fazla doldur.
course-spoil-point = Bir zinciri durdurmak için birkaç tohum küçük bir bedeldir.

course-starve-title = Onu besleme
course-starve = Pepper’ın tohumları azalıyor. Ona hiç tohum vermeyen bir hamle yap.
course-starve-point = Hazineni geçen tohumları rakibin kullanır.

course-wait-title = Ek hamle bekleyebilir
course-wait = Sona doğru yedek hamle, çabuk bir tohumdan değerlidir. Ek hamleyi oynama ve ona tohum verme.
course-wait-point = O tohum da o hamle de yerinde duracak.

course-stayAlive-title = Tohumsuz kalma
course-stayAlive = Bir yol bu elde tarafını boşaltır ve galibiyeti kaçırır. Öteki yolu bul.
course-stayAlive-point = Öteki yol bütün hamleleri tek elde tüketiyordu. Birini yedekte tut.

course-squeeze-title = Kötü seçenek bırak
course-squeeze = Pepper’ın tek hamlesi var, o da seni besliyor. Ona tohum verme ki bunu oynamak zorunda kalsın.
course-squeeze-point = Kimse pas geçemez; iyi hamlesi olmayan rakip kötüsünü oynar.

course-finish-title = Son tohumlarını al
course-finish = Pepper’ın tarafı boşalınca seninkilerin hepsi sende kalır. Şimdi boşalt.
course-finish-point = Oyun hemen biter ve tarafındaki her şey hazinene gider.

course-reachTarget-title = Hedefe ulaş
course-reachTarget = Düello’da 25’e ilk ulaşan hemen kazanır. Bu elde ulaş.
course-reachTarget-point = Başka bir şey aramadan önce kaç tane daha gerektiğini say.

course-stopTarget-title = Önünü kes
course-stopTarget = Pepper sonraki hamlesiyle 25’e ulaşabilir. Onu durdur.
course-stopTarget-point = Rakibin hedefe bir hamle uzaktaysa bu her şeyden önce gelir.

course-hoard-title = Sondaki yarış
course-hoard = Geridesin, ama tarafındakiler sonunda senin. Onunkiler bitene kadar onları tut.
course-hoard-point = Tarafında kalan küçük hamlelerle, hamlesi az olan rakipten uzun dayanırsın.
