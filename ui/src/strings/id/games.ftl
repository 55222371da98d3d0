mode-classic = Klasik
mode-classic-about = Biji terbanyak menang
mode-classic-gist = Jatuhkan biji terakhir di lumbungmu untuk jalan lagi, atau di lubang kosongmu untuk menangkap. Biji terbanyak menang.
mode-rivals = Duel
mode-rivals-about = Balapan di enam papan
mode-online = Online
mode-friend = Lawan teman
mode-oware = Oware
mode-oware-about = Ghana, Afrika Barat, dan Karibia
mode-oware-gist = Tangkap lubang lawan saat biji terakhirmu membuatnya berisi dua atau tiga. Yang duluan dapat 25 menang.
mode-toguz = Toguz Kumalak
mode-toguz-about = Kazakhstan dan Kirgizstan
mode-toguz-gist = Genapkan lubang lawan untuk mengambil isinya, atau buat tiga untuk memilikinya. Yang duluan dapat 82 menang.
mode-mangala = Mangala
mode-mangala-about = Turki, di rumah dan turnamen sekolah
mode-mangala-gist = Genapkan lubang lawan untuk mengambil isinya. Yang barisnya kosong duluan mendapat sisanya.
mode-avalanche = Avalanche
mode-avalanche-about = Dimainkan di ponsel, lewat pesan
mode-avalanche-gist = Berakhir di lubang berisi, ambil semua kelerengnya dan sebar lagi. Tidak ada tangkapan.
mode-congkak = Congklak
mode-congkak-about = Indonesia, Malaysia; Sungka di Filipina
mode-congkak-gist = Berakhir di lubang berisi, ambil semua bijinya dan sebar lagi. Akhiri di lubang kosongmu untuk menembak.
toguz-for-short = Toguz
to-congkak = Sungka tradisional
to-congkak-about = Untuk menyebar terus seperti di Filipina, mainkan Congklak.
learn-offer = Baru kenal { name-of-variant }?
learn-rules = Aturan
avalanche-start = Awal
avalanche-even = Rata
avalanche-even-about = Empat kelereng per lubang. Yang jalan duluan bisa memaksakan kemenangan.
avalanche-deal = Diacak
avalanche-deal-about = Isi lubang tak rata, baru tiap main. Tak ada yang bisa menang di giliran pertama.
from-a-deal = awal diacak
mangala-length = Main
mangala-single = Satu gim
mangala-match = Laga lima gim
mangala-match-about = Menang 1 poin dan seri ½. Kalian bergantian jalan duluan.
start-match = Mulai laga
level = Level Pepper
seeds-a-pit = Biji per lubang di Klasik
empty-captures = Tangkap meski kosong
empty-captures-about = Biji terakhir di lubang kosongmu masuk lumbungmu, meski seberangnya kosong.
level-gentle-about = Dia sering asal pilih lubang yang dia suka. Cocok untuk pertama main.
level-steady-about = Dia melihat empat langkah ke depan dan mewaspadai tangkapan.
level-sharp-about = Dia melihat selusin langkah ke depan, bahkan lebih. Siapkan rencana.
level-master-perfect = Sempurna jika awalnya setara: peluang menang atau seri tak pernah dia lepas.
level-master-about = { $variant ->
    [kalah] { level-master-perfect }
    [kalah-empty] { level-master-perfect }
    [mangala] { level-master-perfect }
    [rivals] Sempurna di papan yang sudah terpecahkan, dan sekuat hasil berpikir sedetik di papan lain.
   *[other] Sekuat hasil berpikir sedetik, tapi tidak sempurna di permainan ini.
}
level-sharp-unsolved = Dia melihat jauh ke depan dan jarang luput. Siapkan rencana.
strength-more = Kekuatan lain, dan voor
strength-of-twenty = Kekuatan { $strength } dari { $most }
strength-about = { $level ->
    [gentle] Dia melihat langkah pendek dan tangkapan mudah, tapi luput pada yang perlu banyak hitungan.
   *[other] Dia melihat lebih jauh daripada Mantap, tapi tak sejauh Jeli.
}
match-me = Imbangi aku
match-me-about = Dia memilih kekuatannya di sela permainan, dari hasilmu tanpa urung atau saran.
match-me-next = Ratingmu di permainan ini { $rating }, jadi berikutnya dia main di kekuatan { $strength }.
handicap = Voor
handicap-none = Tanpa
handicap-seeds = { $count } biji untuk { $name }
handicap-seeds-yours = { $count } biji untukmu
handicap-about = Biji diambil dari baris seberang dan langsung masuk lumbung.
handicap-uncounted = Permainan begini tidak dihitung dalam statistik atau ratingmu.
board-sungka-about = Tujuh lubang isi tujuh. Genggaman besar, putaran panjang.
board-kalaha-about = Enam lubang isi empat. Papan Klasik, kini jadi balapan.
board-sprint-about = Empat lubang isi tiga. Usai semenit; tiap mutiara berarti.
board-pyramid-about = Isi satu sampai enam. Timpang, dengan jebakan di awal.
board-heavy-about = Lima lubang isi enam. Sesak: tiap langkah mengisi baris lawan.
board-grand-about = Delapan lubang isi enam. Lega untuk rantai dan rencana panjang.
board-target = Target { $target }
tally-won = Menang
tally-tied = Seri
tally-lost = Kalah
