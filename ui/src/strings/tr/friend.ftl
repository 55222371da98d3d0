friend-about = Bağlantı gönder ya da kod göster. Arkadaşına hesap gerekmez.
friend-change-game = Oyunu, kuralı değiştir
friend-choose-game = Oyunu seç
friend-invite-one = Arkadaş davet et
friend-field = Kod ya da bağlantı var mı?
friend-other-ways = Sunucusuz
friend-games-waiting = Seni bekleyenler
friend-games = Oyunların
friend-pair = { $south } ve { $north }
friend-wins = { $near }–{ $far }
friend-standing = { $standing ->
    [yourTurn] Sıra sende
    [asked] İsteği var
    [ended] Sonucu gör
    [theirTurn] Sıra onda
    [noFriendYet] Henüz katılmadı
    [over] Bitti
    [watching] İzliyorsun
   *[closed] Kapandı
}

friend-failed = { $attempt ->
    [invite] Davet oluşturulamadı
   *[join] Katılamadın
}
friend-server = Sunucu: { $host }
friend-choose-server = Sunucu seç
friend-retry = Tekrar dene
friend-needs-link = Tek başına kod için sunucu gerekir, ama seçili sunucu yok. Bağlantının tamamını yapıştır.
friend-problem-noServer = Seçili sunucu yok. Birini seç ya da sunucusuz oyna.
friend-problem-unreachable = Sunucuya ulaşılamıyor. Sen ya da sunucu çevrimdışı olabilirsiniz.
friend-problem-untrusted = Sunucunun sertifikası güvenilir değil; hiçbir şey gönderilmedi.
friend-problem-insecure = Bu sunucuda şifreleme yok; tarayıcı ona bu sayfadan ulaşamaz. Sunucunun kendi adresini aç ya da uygulamayı kullan.
friend-problem-dropped = Bağlantı koptu.
friend-problem-garbled = Sunucunun yanıtı okunamadı. Mancala’yı güncellemeyi dene.
friend-problem-serverTooOld = Bu sunucu davetler için çok eski. İşletmecisinden güncellemesini iste.
friend-problem-appTooOld = Bu sunucuda oynamak için Mancala’yı güncelle.
friend-problem-busy = Sunucu meşgul. Birazdan tekrar dene.
friend-problem-tooFast = Çok fazla deneme oldu. Biraz bekleyip tekrar dene.
friend-problem-wrongCode = Kod yanlış: bu kodla bir oyun yok. Arkadaşına sorup kontrol et.
friend-problem-full = Bu oyun dolu: iki koltuk da, bütün izleyici yerleri de alınmış.
friend-problem-lapsed = Uzun süre kimse oynamadığı için bu oyunun süresi doldu. Yeni bir davet gerek.
friend-problem-withdrawn = Bu davet geri çekildi. Oynamak için yenisi gerek.
friend-problem-lacksGame = Bu oyun için burada ya da sunucuda daha yeni bir Mancala sürümü gerek.
friend-problem-tooMany = Bu sunucunun izin verdiği kadar oyunun var. Önce birinden ayrıl.
friend-problem-notStored = Bu cihaz koltuğunun anahtarını saklayamadı. Depolama alanı dolu olabilir.
friend-problem-refused = Sunucu bunu reddetti.

friend-invitation = { $role ->
    [host] İki arkadaş davet et
   *[other] Arkadaş davet et
}
friend-invitation-about = { $role ->
    [host] Okutan ya da açan ilk iki kişi koltuklara geçer.
   *[other] İlk okutan ya da açan kişi diğer koltuğa geçer.
}
friend-code = Okut ya da kodu söyle
friend-share = Gel, Mancala oynayalım!
friend-app-only = Bu sunucunun tarayıcı sürümü yok; arkadaşına Mancala uygulaması gerekli. Bağlantıyı “Arkadaşla oyna” bölümüne yapıştırmalı.
see-board = Tahtayı gör
friend-begin = Sen başla
friend-inviting = Davetin hazırlanıyor…
friend-joining = Oyuna katılıyorsun…
friend-waiting = { $role ->
    [host] İki arkadaş bekleniyor…
   *[other] Arkadaşın bekleniyor…
}
friend-first-seated = { $name } yerini aldı. Bir kişi daha bekleniyor…

friend-free-seat = Boş koltuk
friend-seats-taken = İzliyorsun: iki koltuk da dolu
friend-presence = { $presence ->
    [left] Ayrıldı
   *[other] Uzakta
}
friend-invite = Davet et
friend-take-back = Geri al
friend-withdraw = Geri çek
friend-allow = İzin ver
friend-accept = Kabul et
friend-decline = Reddet
friend-move-first = Sıra sende. Arkadaşın gelmeden oynayabilirsin.
friend-joined = Arkadaşın { $name } adıyla oynuyor ve ilk hamle onun.
friend-latecomer = İki koltuk da dolu, sen izliyorsun.
friend-away = { $name } şu an yok, sonra oynayabilir.
friend-connecting = Bağlanılıyor…
friend-reconnecting = { $role ->
    [player] Yeniden bağlanılıyor… Hamlelerin duruyor.
   *[other] Yeniden bağlanılıyor…
}
friend-take-back-asked = { $side ->
    [s] Hamleni geri almak istedin; { $name } karar verecek.
   *[n] { $name } hamlesini geri almak istiyor.
}
friend-rematch-asked = { $side ->
    [s] Rövanş için { $name } bekleniyor…
   *[n] { $name } rövanş istiyor.
}
friend-declined = { $declined ->
    [takeBack] { $name } hayır dedi, hamlen geçerli.
   *[rematch] { $name } rövanşı reddetti.
}

friend-resigned = { $who ->
    [you] Pes ettin.
   *[name] { $name } pes etti.
}
friend-left = { $name } ayrıldı, rövanş olmayacak.
friend-called-off = İptal edildi
friend-given-up = Oyun ilk hamleden önce bırakıldı.
friend-closed = Oyun kapandı
friend-leads = { $who ->
    [you] { $high }–{ $low } öndesin.
   *[name] { $name } { $high }–{ $low } önde.
}
friend-level = Skor eşit: { $high }–{ $high }.
friend-ties = { $ties } oyun berabere bitti.
friend-challenge = Süreli ya da puanlı oyna

friend-details = Bu oyun
friend-you-are = { $name } (sen)
friend-game-number = { $game }. oyun
friend-terms = Süre ve puan yok.
friend-lapses = Kimse oynamazsa { $day } tarihinde süresi dolar.
friend-let-watch = Başkaları izlesin
friend-share-watch = Bu Mancala oyununu izle!
friend-resign = Pes et
friend-resign-title = Pes ediyor musun?
friend-resign-text = Arkadaşın kazanmış sayılır. Yine de rövanş oynayabilirsiniz.
friend-call-off-text = Kimse oynamadığı için kazanan olmaz. Yine de rövanş oynayabilirsiniz.
friend-remove = Kaldır
friend-stop-watching = İzlemeyi bırak
friend-leave = { $cost ->
    [invitation] Geri çek
   *[other] Ayrıl
}
friend-leave-title = { $cost ->
    [invitation] Davet geri çekilsin mi?
   *[other] Temelli ayrılıyor musun?
}
friend-leave-text = { $cost ->
    [invitation] Bağlantısı ve kodu geçersiz olur.
    [game] Bu oyunda pes etmiş olur, koltuğunu bırakırsın. Sonra sürdürmek istersen uygulamayı kapatman yeter: oyun bekler.
   *[series] Koltuğunu ve seri skorunu bırakırsın. Biten oyunlar geçmişinde kalır.
}
