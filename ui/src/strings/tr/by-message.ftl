by-message = Mesajla
by-message-note = Her el, sohbette bir bağlantı.
by-message-about = Hamleni yap, bağlantıyı herhangi bir sohbetten gönder. Arkadaşın açar ve aynı yolla cevap verir.
by-message-start = Başla
by-message-games = Oyunların
by-message-awaits-move = Sıra sende
by-message-awaits-sending = Gönderime hazır
by-message-awaits-reply = Cevap bekleniyor
by-message-forget = Bu oyun kaldırılsın mı?
by-message-forget-about = Arkadaşına haber verilmez. Onun son bağlantısını açarsan oyun geri gelir.
by-message-forget-yes = Kaldır

by-message-friend = Arkadaş
by-message-send-now = Şimdi hamleni gönder.
by-message-send-start = Arkadaşın başlıyor. Ona bağlantıyı gönder.
by-message-waiting = Arkadaşının bağlantısı gelince aç.
by-message-ownLink = Bu arkadaşının değil, senin bağlantındı.
by-message-oldLink = Bu eski bir bağlantıydı. Oyunun son hâli böyle.
by-message-otherMoves = Bu bağlantıdaki hamleler oyunundan farklı. İkisi de saklandı.

by-message-send = Gönder
by-message-send-ending = Sonucu gönder
by-message-again = Yine yolla
by-message-done = Gönderdim
by-message-send-about = { $stage ->
    [start] Bu oyuna arkadaşın başlıyor. Ona bağlantıyı gönder.
    [ending] Arkadaşın oyunun sonunu henüz görmedi. Ona bağlantıyı gönder.
   *[turn] Bağlantıda bütün oyun var. Gönderince hamlen kesinleşir.
}
by-message-text = { $stage ->
    [start] Bir Mancala daha? Sen başla.
    [ending] Bak, Mancala oyunumuz nasıl bitti.
   *[turn] Mancala’da sıra sende.
}
by-message-needs-app = Arkadaşına Mancala uygulaması gerekli; bunu “Arkadaşla oyna” bölümüne yapıştırmalı.
by-message-too-long = Bu oyunun hamleleri bir bağlantıya sığmıyor.
by-message-reply = Cevabı aç
by-message-reply-link = Arkadaşının bağlantısı
by-message-reply-about = Arkadaşının bağlantısı dokununca burada açılmıyorsa mesajı kopyalayıp aşağıya yapıştır.

share-this-board = Tahtayı paylaş
share-this-board-note = Bu oyunun ya da konumun bağlantısı.
share-board-about = Bağlantıda hamleler olur, adlar olmaz. Açan kişi adım adım izleyebilir, keşfedebilir ya da oyunu sürdürebilir.
share-game = Bütün oyun
share-game-text = Şu Mancala oyununa bak.
share-position = Bu konum
share-position-text = Sen burada ne oynardın?
