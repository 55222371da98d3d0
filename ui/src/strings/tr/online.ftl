online-welcome = İnsanlara karşı oyna, sıralamada yüksel, yeni tahtalar ve inciler için Dolla kazan.
online-grant = { $amount } Dolla ile başlarsın.
online-address = Sunucu: { $address }
online-continue = Devam et
online-retry = Tekrar dene
online-return = Oyununa dön
online-accept = Kabul et
online-decline = Reddet
online-withdraw = Geri çek
sign-up = Hesap oluştur
sign-up-generated = Senin için bir oyuncu adı üretilecek.
sign-in = Giriş yap
recover = Şifreni mi unuttun?
recover-submit = Yeni şifre belirle
field-age = Kaç yaşındasın?
age-title = { $years } yaşında mısın?
age-text = Yaşını şimdi kontrol et; sonra değiştirilemez.
age-yes = Evet, devam
age-no = Değiştir
age-given = Yaşın: { $years }
field-name = Oyuncu adı
field-newName = Oyuncu adı
field-newName-note = Başkaları görecek, gerçek adını kullanma. Boş bırakırsan senin için bir ad üretilir.
field-password = Şifre
field-newPassword = Yeni şifre
field-newPassword-note = En az 8 karakter.
field-recoveryCode = Kurtarma kodu
field-friend = Adıyla arkadaş ekle
field-server = Sunucu adresi
field-server-note = Örneğin { "play.example.org" }. { "ws://" } ile başlayan adres şifreli değildir.
code-title = Bunu bir yere yaz
code-about = Şifreni unutursan hesabına dönmenin tek yolu kurtarma kodudur. Bir daha gösterilmeyecek.
code-copy = Kopyala
code-copied = Kopyalandı.
code-saved = Kaydettim
code-unsaved = Kurtarma kodun yeniden gösterilemez. Sonuncusunu bir yere yazmadıysan yenisini oluştur: şifreni unutursan hesabına dönmenin tek yolu odur.
clear-title = Şifreli değil
clear-text = Şifren { $address } adresine giderken ağdaki herkes onu okuyabilir. Yalnızca güvendiğin bir ağda, başka yerde kullanmadığın bir şifreyle devam et.
clear-yes = Yine de gönder

lobby = Lobi
dolla = { $amount } Dolla
bonus-claim = Günlük bonus +{ $amount }
bonus-claimed = { $amount } Dolla aldın.
bonus-wait = Yeni bonus { $hours } sa sonra
promotion = Reklam
banner-playing = Çevrimiçi oyunun hâlâ sürüyor.
banner-over = Çevrimiçi oyunun bitti.
banner-code = Yeni bir kurtarma kodu gerekebilir.
banner-see = Gör
quick-match = Hızlı oyun
quick-match-about = Bir tahta seç. Oyun puanlı ve bahissiz; süre { time-control } (ek süre her dağıtımda).
quick-match-game = Oyun puanlı ve bahissiz; süre { time-control } (ek süre her dağıtımda).
search-start = Rakip bul
search-title = { name-of-board } tahtasında rakip aranıyor
search-title-game = { name-of-variant } için rakip aranıyor
search-range = { $range ->
    [0] Her puandan
   *[other] En çok { $range } puan farkla
}
search-nobody = Şu an bu tahtada rakip arayan başka kimse yok. Bekleyebilir ya da bilgisayarla oynayabilirsin.
search-nobody-game = Şu an bu oyunda rakip arayan başka kimse yok. Bekleyebilir ya da bilgisayarla oynayabilirsin.
search-other = { name-of-board } oyuncusuna katıl
search-other-game = { name-of-variant } oyuncusuna katıl
search-boss = Patronla oyna
search-pepper = Pepper’la oyna

profile = Profil
profile-of = Profil: { $name }
name-of-tier = { $tier ->
    [pebble] Çakıl
    [shell] Sedef
    [coral] Mercan
    [pearl] İnci
   *[crown] Taç
}
rank = { name-of-tier } { NUMBER($rating, useGrouping: 0) }
rank-provisional = { name-of-tier } { NUMBER($rating, useGrouping: 0) }?
promoted = { name-of-tier } ligine yükseldin!
rank-provisional-about = ? işareti birkaç oyun sonra kalkar.
player-level = Seviye { $level }
experience = { $experience }/{ $nextLevelAt } XP
achievements = Başarımlar
achievement-earned = Kazanıldı
achievement = { $name ->
    [firstWin] İlk zafer
    [hatTrick] Üçte üç
    [explorer] Kâşif
    [bigCapture] Büyük vurgun
    [chain] Zincir
    [upset] Sürpriz
   *[veteran] Kıdemli
}
achievement-about = { $name ->
    [firstWin] Bir oyun kazan.
    [hatTrick] Üst üste üç oyun kazan.
    [explorer] Düello’nun altı tahtasında da kazan.
    [bigCapture] Düello’da tek seferde on inci kap.
    [chain] Düello’da art arda üç ek hamle kazan.
    [upset] Senden 200 puan yüksek birini yen.
   *[veteran] Elli oyun bitir.
}
leaderboard = Sıralama
leaderboard-about = Puan tablosu
leaderboard-empty = Henüz kimse oyun bitirmedi.
leaderboard-tiers = 1400’ün altı Çakıl, sonrası Sedef; Mercan 1600’de, İnci 1800’de, Taç 2000’de başlar. Puanlı bir oyunu sonuna kadar oynayınca listeye girersin.

friends = Arkadaşlar
friends-about = { $asking ->
    [0] { $present } çevrimiçi
   *[other] { $asking } yeni istek
}
friends-yours = Arkadaşların
friends-none = Henüz yok. Bir arkadaşına oyuncu adını sor.
friends-incoming = İstekler
friends-outgoing = Gidenler
friends-blocked = Engellenen
friend-add = Ekle
friend-added = { $name } adlı oyuncuya arkadaşlık isteği gönderdin.
friend-made = { $name } ile artık arkadaşsınız.
friend-already = { $name } zaten arkadaşın.
friend-asked = İstek gitti
friend-status = { $status ->
    [online] Çevrimiçi
    [playing] Oyunda
   *[offline] Çevrimdışı
}
addFriend = Arkadaş ekle
removeFriend = Listeden çıkar
removeFriend-title = { $name } çıkarılsın mı?
removeFriend-text = Yeniden arkadaşlık isteği gönderebilirsin.
block = Engelle
block-title = { $name } engellensin mi?
block-text = Ona haber verilmez. Eşleşmezsiniz; seni bulamaz, sana meydan okuyamaz ve tepki gönderemez.
unblock = Engeli aç
blocked = Engellenenler
blocked-about = Engeli kaldır
blocked-none = Kimseyi engellemedin.
report = Bildir
report-title = { $name } hakkında
report-about = Sorunu sunucunun işletmecisine bildir.
report-reason = { $reason ->
    [name] Uygunsuz ad
    [cheating] Hile
    [stalling] Süreyi boşa akıtma
   *[harassment] Taciz
}
report-sent = Şikâyetin gönderildi.
challenge = Meydan oku
challenge-title = { $name } ile oyun
challenge-clock = Süre ve dağıtım başına ek
no-clock = Süresiz
challenge-rated = Puanlı
challenge-rated-about = Puansız oyunda bahis ve ödül olmaz.
challenge-unranked = Bu oyun puanlı ya da Dolla’sına oynanamaz.
challenge-needs-clock = Süresiz oyun puanlı ya da Dolla’sına oynanamaz.
challenge-stake = Bahis ({ $amount } Dolla’n var)
challenge-send = Gönder
challenge-incoming = { $name } sana meydan okuyor.
challenge-outgoing = { $name } bekleniyor…
challenge-accept = { $stake ->
    [0] Kabul et
   *[other] { $stake } Dolla koy
}
time-control = { $clock ->
    [blitz] 2 dk + 2 sn
    [standard] 5 dk + 3 sn
   *[relaxed] 15 dk + 10 sn
}
stake-option = { $stake ->
    [0] Yok
   *[other] { $stake }
}
stake-terms = { $stake ->
    [0] Puanlı, bahissiz.
   *[other] Puanlı. Her biriniz { $stake } Dolla koyar, kazanan { $pot } alır. Beraberlikte ya da iptalde ikinize de iade edilir.
}
stake-terms-unrated = { $stake ->
    [0] Puansız, bahissiz.
   *[other] Puansız. Her biriniz { $stake } Dolla koyar, kazanan { $pot } alır. Beraberlikte ya da iptalde ikinize de iade edilir.
}
stake-terms-no-clock = Puansız, bahissiz. Oyundan çıkıp günler sonra sürdürebilirsin.
challenge-may-not-count = Aynı iki oyuncunun oyunları bir yerden sonra puana sayılmayabilir. Öyleyse oyun başlamadan ikinize de söylenir.
unrated = Puansız
unrated-why = { $unrated ->
    [sameRival] Sayılmayacak, çünkü biriniz diğerini son zamanlarda sık sık yendi.
    [newRival] Sayılmayacak, çünkü birinizin puanı yüksek, diğeriniz bu oyunda yeni.
   *[unknown] İkinizin de puanına sayılmayacak.
}
worth-no-early-win = Rakibin erkenden pes etmesiyle ya da süresinin bitmesiyle gelen galibiyet puanına sayılmaz.
worth-no-reward = Bugün galibiyet için sunucudan Dolla gelmeyecek.

offers = Teklifler
offers-none = Açık teklif yok.
news-declined = { $offer ->
    [rematch] { $name } rövanşı reddetti.
   *[challenge] { $name } meydan okumanı reddetti.
}
news-withdrawn = { $offer ->
    [rematch] { $name } rövanş teklifini geri çekti.
   *[challenge] { $name } meydan okumasını geri çekti.
}
news-lapsed = { $offer ->
    [rematch] { $name } ile rövanş teklifinin süresi doldu.
   *[challenge] { $name } ile oyun teklifinin süresi doldu.
}
news-gone = { $offer ->
    [rematch] { $name } ayrıldı, rövanş olmayacak.
   *[challenge] { $name } artık müsait değil, meydan okuma iptal oldu.
}
news-unknown = { $offer ->
    [rematch] { $name } ile rövanş teklifi artık geçerli değil.
   *[challenge] { $name } ile oyun teklifi artık geçerli değil.
}
news-searchLost = Rakip araman kesildi. Hızlı oyun’dan yeniden başlat.
news-accountDeleted = Hesabın silindi.

rival-deleted = Silinmiş oyuncu
presence = { $presence ->
    [away] Bağlantısı yok
   *[left] Ayrıldı
}
first-move-in = { $seconds } sn içinde başla
pot = Ödül { $pot }
online-score = { $wins } galibiyet, { $losses } yenilgi
clock-of = { $side ->
    [s] Süren
   *[n] Rakibinin süresi
}
clock-low = Süren azalıyor.
status-reconnecting = Yeniden bağlanılıyor… Hamlelerin duruyor. Saatler işliyor olabilir.
status-outage = Sunucuda sorun var; saatler durduruldu.
status-unrated = Bu oyun puansız: sayılmayacak.
status-away = { $name } bağlı değil, geri dönebilir.
abort = İptal
resign = Pes et
resign-title = Pes ediyor musun?
resign-text = { $stake ->
    [0] Yenilgi sayılır.
   *[other] Yenilgi sayılır ve koyduğun { $stake } Dolla’yı kaybedersin.
}
react = Tepki
reaction = { $reaction ->
    [hello] Merhaba!
    [niceMove] Güzel hamle!
    [wow] Vay!
    [oops] Tüh!
    [thanks] Sağ ol!
   *[goodGame] İyi oyundu!
}
online-verdict = { $outcome ->
    [win] Kazandın!
    [loss] { $name } kazandı
   *[other] İptal edildi
}
online-aborted = Oyun iptal edildi. Kazanç da kayıp da yok.
online-resigned = { $who ->
    [you] Pes ettin.
   *[name] { $name } pes etti.
}
online-timeout = { $who ->
    [you] Süren bitti.
   *[name] { $name } süresini tüketti.
}
reward = { $kind ->
    [rating] { $change } puan
    [dolla] { $change } Dolla
   *[experience] { $change } XP
}
online-series = { $leader ->
    [you] { $high }–{ $low } öndesin.
    [name] { $name } { $high }–{ $low } önde.
   *[nobody] Skor eşit: { $high }–{ $low }.
}
rematch-accept = Rövanşı kabul et
rematch-wanted = { $name } rövanş istiyor.
rematch-taken-back = Oyundan ayrılınca rövanş teklifin geri çekildi.
rematch-unrated = Rövanş puansız olur.
rematch-waiting = Rövanş için { $name } bekleniyor…

shop = Mağaza
shop-about = Tahta, inci, portre
shop-looks = Yalnızca görünüm: oyun aynı
shop-earning = Günde { $daily }, galibiyet başına { $win } kazan. Dolla asla satılmaz.
look-slot = { $slot ->
    [board] Tahtalar
    [pearls] İnciler
   *[portrait] Portreler
}
look-about = { $slot ->
    [board] Klasik ve Düello’daki tahtan; çevrimdışıyken de.
    [pearls] Klasik ve Düello’da dağıttıkların; çevrimdışıyken de.
   *[portrait] Diğer oyuncuların gördüğü çevrimiçi resmin.
}
name-of-look = { $look ->
    [walnut] Ceviz
    [marble] Mermer
    [jade] Yeşim
    [midnight] Gece
    [amber] Kehribar
    [obsidian] Obsidyen
    [rose] Pembe kuvars
    [glass] Cam
    [fox] Tilki
    [owl] Baykuş
    [turtle] Tosbağa
    [crane] Turna
   *[standard] Standart
}
look-worn = Seçili
look-wear = Seç
buy = { $price } Dolla’ya al
buy-terms = Bir kez ödersin, bu hesap durdukça senindir. İade ya da takas edilemez, avantaj sağlamaz.
buy-leaves = Geriye { $amount } kalacak.
buy-short = { $amount } daha gerekiyor.
buy-owned = { name-of-look } senin.
buy-done = { name-of-look } artık senin ve kullanımda.
