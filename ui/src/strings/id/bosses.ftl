bosses = Bos
boss-rank = Bos { $rank } dari { $of }
boss-caption = Bos { $rank } · { name-of-board }
boss-stars = { $count } dari { $of } bintang
boss-locked = Terkunci
boss-barred = Kalahkan { name-of-boss } dulu.
boss-meet = Temui { name-of-boss }
boss-play = Main
boss-continue = Lanjutkan
boss-next = Bos berikut
boss-tied = Seri belum cukup. Ayo lagi!
boss-beaten = Kamu mengalahkan { name-of-boss }!
boss-new-star = { $count } bintang baru!
boss-champion = Semua bos sudah kamu kalahkan!
boss-board = { name-of-board }, adu cepat ke { $target }. Kamu duluan.
boss-conditions = Bintang
boss-condition-win = Menang
boss-condition-unaided = Menang tanpa urung atau saran
boss-condition-feat = { $kind ->
    [capture] Itu, dan tangkap { $count } atau lebih sekaligus
    [chain] Itu, dan raih { $count } giliran ekstra beruntun
    [lead] Itu, dan unggul { $count } atau lebih di akhir
   *[shield] Itu, dan jangan kehilangan lebih dari { $count } sekaligus
}
boss-earned = Diraih:
style-heaver = Pemborong
style-heaver-about = Suka menyebar lubang terpenuh. Lihat di mana jatuhnya, lalu siapkan tangkapan.
style-hoarder = Penimbun
style-hoarder-about = Enggan melepas mutiara. Timbunan tak memenangi balapan, dan bisa ditangkap dari lubang kosong di seberang.
style-chainer = Perangkai
style-chainer-about = Selalu menyambar giliran ekstra, apa pun pilihan lainnya. Kelebihan satu mutiara merusak rantainya.
style-raider = Penyergap
style-raider-about = Tak tahan melihat tangkapan. Beri umpan kecil, lalu ambil yang lebih besar.
style-guard = Penjaga
style-guard-about = Lari dari ancaman sekecil apa pun. Terus ancam, dan kamulah yang mengatur langkahnya.
boss-pip-title = Cici si Anak Ayam
boss-pip-says = { $mood ->
    [pleased] Hore, aku dapat!
    [surprised] Ciap! Kok hilang?
    [won] Aku menang? Hore!
    [lost] Kamu pintar sekali!
   *[idle] Banyak! Punyaku! Ciap!
}
boss-hazel-title = Kenari si Tupai
boss-hazel-says = { $mood ->
    [pleased] Tambah bekal lagi!
    [surprised] Aduh, simpananku!
    [won] Hemat pangkal kaya.
    [lost] Kebanyakan menimbun, ya?
   *[idle] Ini bekal musim dingin.
}
boss-lily-title = Lili si Katak
boss-lily-says = { $mood ->
    [pleased] Hap. Lezat.
    [surprised] Kwok! Kaget aku!
    [won] Unggul selompatan!
    [lost] Lompatanku kelewatan.
   *[idle] Lompat, lompat, lompat lagi!
}
boss-bandit-title = Bandit si Rakun
boss-bandit-says = { $mood ->
    [pleased] Siapa cepat, dia dapat!
    [surprised] Hei! Itu jurusku!
    [won] Lolos tanpa jejak.
    [lost] Tertangkap basah.
   *[idle] Mutiara bagus. Tak dijaga pula.
}
boss-bramble-title = Duri si Landak
boss-bramble-says = { $mood ->
    [pleased] Oh! Itu punyamu?
    [surprised] Hiii! Pasang duri!
    [won] Aman sentosa.
    [lost] Aku meringkuk saja.
   *[idle] Jangan dekat-dekat, ya.
}
boss-tusk-title = Gading si Walrus
boss-tusk-says = { $mood ->
    [pleased] Jalaku penuh!
    [surprised] Demi badai!
    [won] Palka penuh, angin baik!
    [lost] Karam, demi kumisku!
   *[idle] Tarik! Makin banyak, makin asyik.
}
boss-bruno-title = Bruno si Beruang
boss-bruno-says = { $mood ->
    [pleased] Semanis madu.
    [surprised] Siapa mengusik lubangku?
    [won] Saatnya tidur panjang.
    [lost] Aku telat bangun.
   *[idle] Santai. Punyaku tetap punyaku.
}
boss-juniper-title = Lincah si Kelinci
boss-juniper-says = { $mood ->
    [pleased] Sekejap, lenyap.
    [surprised] Eh, tunggu, tunggu!
    [won] Kurang cepat!
    [lost] Lagi-lagi jurus kura-kura!
   *[idle] Giliranku! Eh, aku lagi.
}
boss-moss-title = Lumut si Kura-kura
boss-moss-says = { $mood ->
    [pleased] Sabar itu berbuah.
    [surprised] Wah. Ini baru.
    [won] Biar lambat asal selamat.
    [lost] Setua ini masih belajar!
   *[idle] Seabad tak pernah kecolongan.
}
boss-vesper-title = Senja si Rubah
boss-vesper-says = { $mood ->
    [pleased] Ceroboh sekali kamu.
    [surprised] Oh, cerdik juga kamu.
    [won] Malam yang indah.
    [lost] Aku kalah akal. Tumben.
   *[idle] Sisakan sedikit untukku, ya.
}
boss-inky-title = Tinta si Gurita
boss-inky-says = { $mood ->
    [pleased] Lenganku masih sisa satu.
    [surprised] Tintaku nyaris muncrat!
    [won] Semua lengan hebat!
    [lost] Lenganku jadi kusut.
   *[idle] Delapan lengan, delapan giliran!
}
boss-ember-title = Bara si Naga
boss-ember-says = { $mood ->
    [pleased] Masuk ke hartaku.
    [surprised] Beraninya kamu!
    [won] Kembalilah kalau sudah besar.
    [lost] Mahkota ini milikmu, juara.
   *[idle] Semua mutiara akhirnya milikku.
}
result-counted-boss = Permainan ini sudah dihitung. Bintang terbaikmu tetap tersimpan.
