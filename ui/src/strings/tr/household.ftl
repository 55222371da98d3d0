household-title = Oyuncular ve yedekler
players = Oyuncular
players-title = Kim oynuyor?
players-about = Her oyuncunun oyunları, ilerlemesi, ayarları ve oturumu ayrıdır.
players-nameless = Oyuncu { $place }
players-present = Şu an oynuyor
players-chip = { $name }: oyuncu değiştir
players-add = Oyuncu ekle
players-edit = Düzenle: { $name }
players-new-title = Yeni oyuncu
players-edit-title = Oyuncuyu düzenle
players-name = Ad
players-portrait = Portre
players-join = Ekle
players-save = Kaydet
players-bad-name = 1–{ $limit } harfli bir ad yaz.
players-remove = Kaldır
players-remove-title = { $name } kaldırılsın mı?
players-remove-text = Oyunları, geçmişi, istatistikleri, yıldızları ve ayarları, oturumu ve arkadaş oyunlarındaki koltuklarıyla birlikte bu cihazdan silinir. Çevrimiçi hesabı kalır. Bu geri alınamaz.
players-online-title = Çevrimiçi oyundan çıkılsın mı?
players-online-text = Saatin işlemeye devam eder; zamanında dönmezsen kaybedersin.
players-online-yes = Oyuncu değiştir

backup-kind = Mancala yedeği
backup-make = Yedekle
backup-restore = Geri yükle
backup-restoring = Yükleniyor…
backup-about = Yedek, buradaki tüm oyunları, ilerlemeyi ve ayarları içeren tek bir dosyadır; oturumu içermez. Hangi cihaza geri yüklersen oradakilerle birleşir.
backup-made = Yedeğin hazır. Dosyayı güvenli bir yerde sakla.
backup-made-in-part = Yedeğin hazır, ama burada { $names } için saklananlar hasarlı. Yedekte yalnızca okunabilenler var; eski yedeklerini de sakla.
restored-title = Yedek geri yüklendi
restored-new = Yeni oyuncu olarak eklendi.
restored-damaged = Burada bu oyuncu için saklananların bir kısmı hasarlıydı ve kenara ayrıldı.
restored-games = { $games ->
    [0] Güncel; eklenecek bitmiş oyun yok.
   *[other] Bitmiş { $games } oyun eklendi.
}
restored-left-out = { $games ->
    [one] Bitmemiş bir oyun ya da maç, yerinde başkası oynandığı için eklenmedi. Almak için onu bitir ya da orada baştan başla, sonra yedeği yeniden yükle.
   *[other] Bitmemiş { $games } oyun ya da maç, yerlerinde başkaları oynandığı için eklenmedi. Almak için onları bitir ya da oralarda baştan başla, sonra yedeği yeniden yükle.
}
restored-about = Yıldızlar, bulmacalar ve dersler de birleştirildi. Yedekte oturum olmaz; çevrimiçi oyunlarını ve davetlerini görmek için giriş yap.
restored-done = Tamam

household-nameTaken = Bu ad başka bir oyuncunun.
household-tooManyPlayers = Bir cihazda en çok { $limit } oyuncu olabilir.
household-noPlayer = Bu oyuncu artık burada değil.
household-lastPlayer = Tek oyuncu kaldırılamaz.
household-unreadable = Bu cihazda saklananların bir kısmı daha yeni bir Mancala sürümü gerektiriyor ya da okunamıyor.
household-notABackup = Bu dosya bir Mancala yedeği değil.
household-damagedBackup = Bu yedek hasarlı ya da eksik; hiçbir şey geri yüklenmedi. Başka bir kopyasını dene.
household-newerBackup = Bu yedek daha yeni bir Mancala sürümüyle alınmış. Uygulamayı güncelleyip tekrar dene.
household-backupTooLarge = Çok büyük: bir yedek en çok { $megabytes } MB olabilir.
