guide-chapter = Bölüm
guide-next = Sıradaki: { name-of-chapter }
guide-rival = Rakip
guide-sow = Dağıt
guide-play = Göster
guide-replay = Tekrar
guide-games = Diğer oyunların kuralları
guide-whole = Bütün rehber
guide-rest = Kontroller, seviyeler ve Klasik

name-of-chapter = { $chapter ->
    [rules] Kurallar
    [playing] Oynanış
    [rivals] Düello
    [strategy] Strateji
   *[mistakes] Hatalar
}

guide-set-up-title = Tahta ve amaç
guide-set-up = Altın kuyular ve altın hazine senin, maviler rakibinin. Kenarda beliren küçük sayılar, her oyuncunun kuyularını hazinesine doğru sayar. Oyun sonunda hazinesinde daha çok tohum olan kazanır.
guide-sowing-title = Dağıtım
guide-sowing = Sıran gelince kuyularından birindeki bütün tohumları al. Saat yönünün tersine birer birer düşerler: önce senin tarafına, sonra hazinene, sonra rakibinin tarafına.
guide-laps-title = Turlar
guide-laps = Dolu bir avuç dönüp yine senin tarafına gelir. Rakibinin hazinesini atlar, ama çıktığı kuyuyu atlamaz.
guide-free-turns-title = Ek hamleler
guide-free-turns = Son tohumun hazinene düşerse bir daha oynarsın; bunu kaç kez başarırsan o kadar.
guide-captures-title = Vurgunlar
guide-captures = Son tohumun kendi boş kuyularından birine düşerse, karşısındaki bütün tohumlarla birlikte hazinene gider. Sonra sıran biter.
guide-capture-rules-title = Karşısı boşsa
guide-capture-rules = Olağan kurala göre vurgun olmaz, tohum yerinde kalır. Oyuna başlarken “Boşa da vurgun” seçersen tek başına hazinene gider.
guide-ending-title = Oyun sonu
guide-ending = Klasik’te bir taraf boşaldığı anda oyun biter; ek hamlelerin ortasında bile. Kalan tohumlar bulundukları tarafın sahibine gider. Hazineler eşitse oyun berabere biter.

guide-touch-title = Dokunma ve fare
guide-touch = Dağıtmak için kuyularından birine dokun ya da tıkla. Son tohumun nereye düşeceğini görmek için imleci üstünde beklet ya da basılı tut; basılı tutup bırakınca dağıtılmaz.
guide-keys-title = Tuşlar
guide-keys = Rakam tuşları, hazinene doğru sayarak kuyularını dağıtır. Oklar kuyular arasında gezer, Enter ya da Boşluk dağıtır. U geri alır, H ipucu verir, B bütün tahtayı ekran okuyucuya okutur.
guide-levels-title = Pepper ne kadar güçlü?
guide-levels = Oyuna başlarken seviyesini ya da yirmi güçten birini seç: Nazik 5, Sağlam 13, Keskin 19, Usta 20. “Bana göre” seçeneğinde gücünü o bulur. Burada acemi, gördüğü her ek hamleyi ve vurgunu yapan ama ilerisini hiç düşünmeyen oyuncu demek.
guide-level-gentle = Fark ettiği ek hamleleri ve vurgunları yapar, ama sık sık canının istediği kuyuyu oynar. Bir acemi dört oyundan yaklaşık üçünü kazanır.
guide-level-steady = Dört dağıtım ilerisine bakar ve vurgunlarını kollar. Bir acemiyi çoğu zaman yener.
guide-level-sharp = On iki dağıtım ya da daha ilerisine bakar. Bir acemi neredeyse hiç kazanamaz.
guide-level-master = Oyunu sonuna kadar hesaplayabildiği her yerde en iyi hamleyi oynar.

guide-race-title = Hedefe yarış
guide-race = Düello, Klasik gibi dağıtılır ama incilerle oynanır. İncilerin yarıdan fazlasını ilk toplayan hazine hemen kazanır; her hazinenin çevresindeki halka ne kadar yaklaştığını gösterir.
guide-lone-pearl-title = Her boş kuyu vurgundur
guide-lone-pearl = Kendi boş kuyuna düşen son inci, karşısı boş olsa bile hep hazinene gider.
guide-skip-title = İnci yoksa sıra da yok
guide-skip = Bir tarafın boşalması oyunu bitirmez. İncisi olmayan oyuncu, tarafına inci gelene kadar atlanır.
guide-tie-title = Beraberlik
guide-tie = Bütün inciler hazinelerdeyse ve kimse hedefe ulaşmadıysa oyun berabere biter.
guide-boards-title = Altı tahta
guide-boards = Altısında da kurallar aynıdır. Sungka ve Kalaha adlarını, kuralları yöreden yöreye değişen ve bizimkinden farklı olan geleneksel oyunlardan alır: örneğin geleneksel Sungka’da dağıtım aktarmalarla sürer. Öyle oynamak için Congkak’ı seç.

guide-count-title = Son tohuma kadar say
guide-count = Ek hamleyi ve vurgunu yalnızca son tohum getirir; oynamadan önce nereye düşeceğini bul.
guide-nearest-first-title = Hazineye en yakın ek hamleyle başla
guide-nearest-first = Bir dağıtım yalnızca önündeki kuyuları değiştirir. Hazinenin yanından başla, gerideki ek hamleler hazır kalsın.
guide-look-across-title = Karşı tarafa bak
guide-look-across = Boş kuyunun değeri, karşısındakiler kadardır. Rakibinin en dolu kuyularını bul, sonra karşılarında ne var, bak.
guide-plan-title = Vurgun planla
guide-plan = Ek hamle bir kuyuyu boşaltır ve sırayı sende bırakır; rakibin cevap veremeden o kuyuda bitirebilirsin.
guide-reply-title = Cevabı hesapla
guide-reply = Rakibinin boş kuyuları, karşılarındaki kuyuları tehdit eder. Oynamadan önce tohumları oraya varabiliyor mu, say.
guide-hoard-title = Oyun sonunda biriktir
guide-hoard = Klasik’te tarafında kalan tohumlar sonunda senin olur. Rakibininkiler tükenirken, seninkileri kendi tarafında tutan küçük hamleler yap.
guide-grow-title = Bir kuyuyu büyüt
guide-grow = Tam bir turluk tohumu olan kuyu başladığı yerde biter ve hep vurgun yapar. Bir tohum fazlaysa asla yapmaz.
guide-bad-choices-title = Kötü seçenekler bırak
guide-bad-choices = Kimse pas geçemez. Rakibinin seçebileceği kuyu azsa, sakin bir hamle onu sana yarayan bir kuyuyu oynamaya zorlayabilir.
guide-watch-target-title = Gözün hedefte olsun
guide-watch-target = Düello’da her birinize kaç inci daha gerektiğini hesapla. Hedefe ulaşma tehdidi, hedefe yetmeyen her vurgundan önemlidir.
guide-practise-title = Geri alarak ve ipucuyla öğren
guide-practise = Pepper seni şaşırtınca geri al ve neyi kaçırdığını ara. İpucu istemeden önce bir hamle seç, sonra ikisini karşılaştır.

guide-feeding-title = Rakibi beslemek
guide-feeding = Hazineni geçen tohumları rakibin kullanır. Hazineye yakın dolu bir kuyu, tohumlarının çoğunu karşıya verir.
guide-spoiling-title = Ek hamleyi bozmak
guide-spoiling = Tam kıvamındaki kuyuya bir tohum daha düşerse dağıtım hazineyi aşar.
guide-emptying-title = Tarafını erken boşaltmak
guide-emptying = Klasik’te boşalan taraf oyunu bitirir ve rakibin kendi tarafındaki her şeyi alır.
guide-skipped-store-title = Hangi hazinenin atlandığını unutmak
guide-skipped-store = Kendi hazineni say, rakibininkini asla sayma.

example-set-up = 12 kuyunun her birinde 4 tohum, toplam 48 tohum var; kazanmak için 25 yeter.
example-sowing = 5. kuyuda 4 tohum var. Senin 6. kuyuna, hazinene, rakibin 1. ve 2. kuyusuna düşerler.
example-lap = 6. kuyuda 10 tohum var. Rakibin hazinesi atlanır ve 7’de kalır; son tohum senin 3. kuyuna düşer.
example-free-turn = 3. kuyu hazinende biter; bir daha oynar ve 6. kuyuyu dağıtırsın.
example-capture = 2. kuyu, boş olan 4. kuyunda biter. Karşıdaki 6 tohumla birlikte 7 tohum kapar.
example-nothing-across = Olağan kural: 2. kuyu senin 4. kuyunda biter ve tohum orada kalır.
example-empty-captures = “Boşa da vurgun” ile aynı hamle 1 tohum kapar.
example-ending = 6. kuyu tarafını boşaltır. Kalan 4 tohum rakibin olur ve 26–22 kazanırsın.
example-target = Hedef 25. Tahtada hâlâ 8 inci varken 1. kuyu 4 inci kapar ve kazanır.
example-lone-pearl = 1. kuyu senin 2. kuyunda biter. Karşısı boş olduğundan 1 inci kapar.
example-skip = 2. kuyu rakibin son incilerini kapar, yine sen oynarsın. 4. kuyu onu besler ve sıra ona döner.
example-tie = Son inciyle skor 12–12 olur; 13 hedefine ulaşılamaz.
example-count = 2. kuyu hazinene 5 adım uzakta ve içinde 5 tohum var: ek hamle.
example-nearest-first = Sırayla 6, 5, 6, 4, 6. kuyular art arda 5 ek hamle kazandırır.
example-look-across = 1. kuyu 2 tohum kapardı. 3. kuyu daha dolu bir kuyunun karşısında biter ve 9 tohum kapar.
example-plan = 6. kuyu ek hamle kazandırır ve boşalır. Sonra 4. kuyu orada biter ve 8 tohum kapar.
example-reply = 1. kuyuyu dağıtırsın, rakibin 3. kuyusu 10 tohum kapar. Önce kendi 3. kuyunu dağıtsaydın hiç vurgun kalmazdı.
example-hoard = 6. kuyu karşıya 3 tohum verirdi. 2. kuyu hepsini sende tutar, rakibin tohumu biter ve 28–20 kazanırsın.
example-one-lap = Bu tahtada bir tur 13 adımdır. 3. kuyuda 13 tohum var ve 7 tohum kapar.
example-over-a-lap = Aynı kuyu 14 tohumla senin 4. kuyunda biter ve hiçbir şey kapmaz.
example-bad-choices = Senin 1. kuyundan sonra rakibin tek hamlesi 6. kuyudur. Bu sana 4 tohum getirir ve 26–22 kazanırsın.
example-watch-target = Rakibe 3 inci daha gerek. Senin 5. kuyun 2 inci kapar, ama rakibin 4. kuyusu 5 inci kapar ve kazanır. 2. kuyuyu dağıtmak bunu önlerdi.
example-feeding = Rakibin 1 tohumu kalmış. 6. kuyu hazineye 1 tohum koyar, karşıya 6 tohum verir.
example-spoiling = Bu taraftan 5 ek hamle çıkabilirdi. 4. kuyu 1 tane kazandırır, başka da bırakmaz.
example-emptying = Önce 6., sonra 4. kuyu tarafını boşaltır ve 22–26 kaybedersin. 4. kuyuyla başlamak her savunmaya karşı kazanır.
example-skipped-store = Rakibin hazinesini sayarsan 6. kuyu, boş olan 2. kuyunda bitecek gibi görünür. Aslında 3. kuyunda biter ve hiçbir şey kapmaz.
