hosting = Bu ağda oyun kur
hosting-about = Wi-Fi ağındaki telefonlar kodu okutur. İnternet gerekmez.
hosting-how = Aynı Wi-Fi ağındaki arkadaşların kodu okutup tarayıcıda oynar. Sen durdurana ya da Mancala’yı kapatana kadar yalnızca bu ağdan bağlanılabilir.
hosting-apps-only = Bu Mancala kopyasında tarayıcı sürümü yok; yalnızca başka Mancala uygulamaları bağlanabilir. Arkadaşın bağlantıyı kendi uygulamasına yapıştırır.
hosting-no-network = Bu bilgisayar bir ev ağında değil. Arkadaşınla aynı Wi-Fi ağına ya da bir telefonun erişim noktasına bağlan.
hosting-look = Tekrar ara
hosting-network = Bu bilgisayarın adresi
hosting-network-about = Bu bağlantının sistemdeki adı { $name }. Arkadaşlarının bağlı olduğunu seç.
hosting-players = Kim oynuyor
hosting-players-host = Sen ve arkadaşın
hosting-players-host-about = Sen burada oynarsın, arkadaşın diğer koltuğa geçer.
hosting-players-others = Başka iki kişi
hosting-players-others-about = İkisi de aynı daveti kullanır, sen izlersin.
hosting-start = Oyunu kur
hosting-invite = Davet et
hosting-again = Yeniden kur
hosting-again-about = Önceki oyunlar { $address } adresinde sürer. Arkadaşların ellerindeki bağlantıyı açar.

hosting-at = Oyun { $address } adresinde kurulu.
hosting-nobody = Gelen yok mu? Aynı Wi-Fi ağında olduklarını ve bu bilgisayarın güvenlik duvarının Mancala’ya izin verdiğini kontrol et.
hosting-stop = Durdur
hosting-off = Bu oyun sen yeniden kurana kadar bekler.
hosting-elsewhere = Bu oyun sen { $address } adresinde kurana kadar bekler.

hosting-network_gone = Bu bilgisayarın adresi artık { $where } değil. Önceki ağa bağlan ya da yeni bir oyun başlat.
hosting-port_taken = { $where } adresini başka bir program kullanıyor ya da sistem Mancala’ya izin vermiyor.
hosting-not_stored = { $where } adresinde kurulan oyunlar açılamadı. Disk dolu, dosyaları hasarlı ya da daha yeni bir Mancala’dan olabilir.
