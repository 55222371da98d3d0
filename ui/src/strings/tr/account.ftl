account = Hesap
account-about = Şifren ve verilerin
changePassword = Şifreyi değiştir
changePassword-about = Diğer cihazlarındaki oturumların da kapanır.
password-changed = Şifren değişti.
newRecoveryCode = Yeni kurtarma kodu
newRecoveryCode-about = Eski kodun geçersiz olur.
export = Verilerimi indir
export-fetching = Verilerin alınıyor…
export-saved = Verilerin dışa aktarıldı.
export-not-saved = Verilerin kaydedilmedi.
sign-out = Çıkış yap
sign-out-everywhere = Her yerden çıkış yap
sign-out-text = Geri dönmek için adın ({ $name }) ve şifren gerekir.
sign-out-playing = Oyunun sürer, saati de işler.
deleteAccount = Hesabı sil
deleteAccount-about = Adın, puanların, arkadaşların, Dolla’ların ve görünümlerin silinir; süren oyunda pes etmiş olursun. Bu geri alınamaz.

server = Sunucu
server-about = Her sunucunun hesapları, puanları ve Dolla’sı ayrıdır.
server-use = Bu sunucuyu kullan
server-default = Varsayılanı kullan
consent-analytics = Oyun etkinliğini paylaş
consent-analytics-about = Başladığın ve bitirdiğin oyunları bu sunucuya bildirir. Tüm olaylar Gizlilik’te yazılı.
consent-advertising = Reklam göster
consent-advertising-about = İşletmecinin kendi tanıtımları, yalnızca lobide.
consent-untold = Kapattığın seçenek bu cihazda kapandı. Cihaz hesabına yeniden bağlanınca sunucuya bildirilecek.
consent-guest = Misafirken hiçbir şey paylaşmaz, reklam görmezsin.

operator-name = İşletmeci: { $operator }.
operator-contact = { $contact } adresine yaz.
operator-silent = İşletmeci bir e-posta adresi vermemiş.
operator-unknown = Kimin işlettiğini öğrenmek için Menü’den Çevrimiçi’ni aç.
privacy = Gizlilik
privacy-device = Bu cihazda
privacy-device-text = Çevrimiçi rakiplerinin adlarıyla birlikte oyunların, istatistiklerin, ilerlemen ve ayarların; bunlar telefonunun yedeğine girebilir. Burada oynayanların adları ve portreleri de saklanır. Giriş yaptıktan sonra ayrıca bir giriş anahtarı ve hesabının bir kopyası; bunlar telefon yedeğine girmez. Şifren ve kurtarma kodun ise asla saklanmaz. Her davet için, o davetin oyunu ve koltuğunun anahtarı; bunlar da telefon yedeğine girmez. Sen çevrimiçi oyun ya da davet isteyene kadar uygulama hiçbir oyun sunucusuna bağlanmaz.
privacy-server = Sunucuda
privacy-server-text = Oyuncu adın; şifrenin, kurtarma kodunun ve giriş anahtarlarının karma değerleri; ne zaman katıldığın ve giriş yaptığın; geldikleri adresin kısa bir özeti altında yanlış şifre denemelerinin sayısı; çevrimiçi oyunların, puanların, başarımların, patron yıldızların, Dolla’ların ve görünümlerin; arkadaşlar, engellemeler ve şikâyetler. Bir davet için, süresi dolana kadar: oyunları, takma adlar, koltuk anahtarının karma değeri ve daveti oluşturanın adresinin kısa bir özeti. Yaşın saklanmaz; yalnızca bir çocuğun kesin olarak 13 yaşında olacağı tarih saklanır. Ağ adresin, kötüye kullanımı sınırlamak için en çok birkaç saat bellekte tutulur.
privacy-others = Başka kim görür
privacy-others-text = Rakiplerin adını, portreni, puanını ve seviyeni görür. 13 yaşından itibaren oyuncular seni bulup sonuçlarını da görebilir, arkadaşların da çevrimiçi olduğunu görür. Bir davetin kodunu bilen kişi bir takma ad, hamleleri ve bağlı olup olmadığını görür. Uygulama başka hiçbir hizmet ve reklam ağı kullanmaz.
privacy-choices = Yalnızca izin verirsen
privacy-choices-text = Ayarlar’daki iki seçenek de başta kapalıdır ve 13 yaş altına sunulmaz. Oyun etkinliği, hesabınla ve zamanlarıyla birlikte saklanan şu olaylardır: bir oyunun başlaması (modu) ya da bitmesi (modu, sonucu ve uzunluğu), eğitimin bitmesi, bir bulmacanın çözülmesi, bir analizin ya da mağazanın açılması. Bunlar 90 gün sonra ya da seçeneği kapattığında silinir. Reklam metni herkes için aynıdır.
privacy-rights = Verilerin
privacy-rights-text = Çevrimiçi’ndeki Hesap bölümünden verilerini indirebilir ya da silebilirsin. Silersen geçmiş oyunlar ve Dolla aktarımları adın olmadan, bir numarayla kalır. Rakibinin uygulaması yeniden açılıp bağlandığında adını Geçmiş’ten kaldırır, ama onun kaydettiği bir oyun kaydından kaldırmaz. Günlükleri, yedekleri ya da başka her şeyi işletmeciye sorabilirsin.
help = Yardım
help-story = Ne oldu?
help-draft = Taslağa oyuncu adın ve cihazın eklenir. Göndermeden önce okuyabilirsin.
help-warning = Şifre, kurtarma kodu ya da kart bilgisi asla yazma. Sana yardım etmek için kimsenin bunlara ihtiyacı yok.
help-write = E-posta hazırla
help-subject = Mancala için yardım
help-body =
    { $who ->
        [guest] Oyuncu: misafir
       *[player] Oyuncu: { $name }
    }
    Cihaz: { $device }

    Ne oldu:
    { $story }

    (Şifre, kurtarma kodu ya da kart bilgisi asla yazma.)

problem-badAddress = Bu bir sunucu adresi değil. { "play.example.org" } gibi bir adres dene.
problem-unreachable = Sunucuya ulaşılamıyor. Bağlantını ve sunucu adresini kontrol et.
problem-untrusted = Sunucunun sertifikası güvenilir değil; hiçbir şey gönderilmedi.
problem-insecure = Bu sunucuda şifreleme yok; tarayıcı ona bu sayfadan ulaşamaz. Sunucunun kendi adresini aç ya da uygulamayı kullan.
problem-dropped = Bağlantı koptu.
problem-garbled = Sunucunun yanıtı okunamadı. Mancala’yı güncellemeyi dene.
problem-appTooOld = Bu sunucuda oynamak için Mancala’yı güncelle.
problem-serverTooOld = Bu sunucu, Mancala sürümün için çok eski.
problem-tooLarge = Bu çok uzun.
problem-tooFast = Biraz yavaş. { $seconds } sn sonra tekrar dene.
problem-unavailable = Sunucuda sorun var. Birazdan tekrar dene.
problem-restarting = Sunucu yeniden başlıyor.
problem-serverFull = Sunucu dolu. Sonra tekrar dene.
problem-tooManyConnections = Çok fazla cihazdan bağlısın.
problem-idle = Bağlantı koptu.
problem-signInFirst = Lütfen giriş yap.
problem-wrongCredentials = { $who ->
    [guest] Ad, şifre ya da kod yanlış.
   *[player] Şifre yanlış.
}
problem-tooManyAttempts = { $who ->
    [guest] Çok fazla yanlış şifre. { $seconds } sn bekle ya da kurtarma kodunu kullan.
   *[player] Çok fazla yanlış şifre. { $seconds } sn bekle.
}
problem-sessionEnded = Oturumun kapatıldı.
problem-suspended = Bu hesap askıya alındı.
problem-nameLength = Ad 3–20 karakter olmalı; Çince, Japonca ve Korecede en az 2.
problem-nameCharacters = Tek bir alfabenin harflerini ve rakamları kullan; aralarında boşluk, kesme işareti, nokta, - ya da _ olabilir.
problem-nameTaken = Bu ad ya da çok benzeri alınmış.
problem-passwordLength = Şifre 8–128 karakter olmalı.
problem-passwordGuessable = Bu şifreyi tahmin etmek çok kolay.
problem-invalidAge = Yaş 1 ile 120 arasında olmalı.
problem-tooYoung = Bu, senin hesabına açık değil.
problem-gameOver = Oyun bitti.
problem-tooLateToAbort = İlk hamle yapıldı.
problem-stillPlaying = Önce çevrimiçi oyununu bitir.
problem-rivalUnavailable = Bu oyuncu şu an müsait değil.
problem-rivalLacksGame = Bu oyuncunun uygulaması bu oyun için çok eski. Güncelleyene kadar yalnızca süreli ve puanlı Düello oynayabilir.
problem-tooManyInvitations = İkinizden birinin çok fazla süresiz oyunu var. Birinden ayrılın ya da süreli oynayın.
problem-noSuchPlayer = Böyle bir oyuncu bulunamadı.
problem-thatIsYou = Bu sensin.
problem-notFriends = Yalnızca bir arkadaşına ya da aynı davette olduğun bir oyuncuya meydan okuyabilirsin.
problem-listFull = Senin ya da onun listesi dolu.
problem-noSuchChallenge = Bu meydan okuma artık geçerli değil.
problem-stakeTooHigh = { $limit ->
    [0] İkiniz bugün bahisli oynayamazsınız.
   *[other] İkiniz bugün en çok { $limit } Dolla bahis koyabilirsiniz.
}
problem-notEnoughDolla = Yeterli Dolla’n yok.
problem-rivalLacksDolla = Bu oyuncunun yeterli Dolla’sı yok.
problem-alreadyClaimed = Bugünün bonusunu aldın.
problem-priceChanged = Fiyat artık { $price } Dolla. Hiçbir şey satın alınmadı.
-refused = Sunucu bunu reddetti.
problem-clearText = { -refused }
problem-malformed = { -refused }
problem-noSuchGame = { -refused }
problem-notYourTurn = { -refused }
problem-staleMove = { -refused }
problem-illegalMove = { -refused }
problem-notOwned = { -refused }
problem-noConsent = { -refused }
connection-back = Bağlantı kopmuştu, geri geldi.
