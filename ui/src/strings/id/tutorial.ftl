tutorial-step = Tahap { $number } dari { $lessons }
tutorial-leave = Keluar
tutorial-next = Lanjut
tutorial-retry = Coba lagi
tutorial-sow-title = Sebar
tutorial-sow-task = Pilih satu lubang emas.
tutorial-sow = Pilih satu lubang emasmu. Mutiaranya jatuh satu per satu, searah panah. Isi lumbungmu adalah skormu.
tutorial-freeTurn-title = Jalan lagi
tutorial-freeTurn-task = Akhiri di lumbungmu.
tutorial-freeTurn = Jika mutiara terakhir jatuh di lumbungmu, kamu jalan lagi. Cari lubang yang isinya pas.
tutorial-capture-title = Tangkap
tutorial-capture-task = Akhiri di lubang kosongmu.
tutorial-capture = Mutiara terakhir di lubang kosongmu menangkap semua di seberang. Lubang mana yang berakhir di sana?
tutorial-win-title = Menang
tutorial-win-task = Capai { $target } sekali jalan.
tutorial-win = Lumbung pertama yang berisi { $target } menang. Kamu punya { $store }. Cari satu langkah yang langsung menang.
tutorial-classicSow-title = { tutorial-sow-title }
tutorial-classicSow-task = { tutorial-sow-task }
tutorial-classicSow = Pilih satu lubang emasmu. Bijinya jatuh satu per satu, searah panah. Isi lumbung emas besar adalah skormu.
tutorial-classicFreeTurn-title = { tutorial-freeTurn-title }
tutorial-classicFreeTurn-task = { tutorial-freeTurn-task }
tutorial-classicFreeTurn = Jika biji terakhir jatuh di lumbungmu, kamu jalan lagi. Cari lubang yang isinya pas.
tutorial-classicCapture-title = { tutorial-capture-title }
tutorial-classicCapture-task = { tutorial-capture-task }
tutorial-classicCapture = Biji terakhir di lubang kosongmu menangkap semua biji di seberang. Lubang mana yang berakhir di sana?
tutorial-classicEnd-title = Akhir
tutorial-classicEnd-task = Sebar biji terakhirmu.
tutorial-classicEnd = Permainan usai saat satu baris kosong. Sebar biji terakhirmu, dan lihat ke mana biji Pepper.
tutorial-classicWin-title = { tutorial-win-title }
tutorial-classicWin-task = Kosongkan baris Pepper.
tutorial-classicWin = Kamu tertinggal, tapi isi barismu akan jadi milikmu. Tangkap dua biji terakhir Pepper, dan permainan usai.
tutorial-answer = Coba lubang { $pit }, dan hitung { counter-plural } yang jatuh.
tutorial-passed-sow = Itulah menyebar! Lumbungmu ikut diisi, lumbung Pepper tidak.
tutorial-passed-freeTurn = Dalam permainan, kini kamu jalan lagi.
tutorial-passed-capture = Mutiara terakhirmu masuk lumbung bersama semua di seberangnya.
tutorial-passed-win = Kamu mencapai { $target } dan menang!
tutorial-missed-sow = { tutorial-comfort }
tutorial-missed-freeTurn = { $side ->
    [s] Mutiara terakhir jatuh di lubang { $pit } milikmu, bukan di lumbungmu.
   *[n] Mutiara terakhir jatuh di lubang { $pit } Pepper, bukan di lumbungmu.
}
tutorial-missed-capture = { $side ->
    [s] Mutiara terakhir jatuh di lubang { $pit } milikmu, bukan di lubang kosongmu.
   *[n] Mutiara terakhir jatuh di lubang { $pit } Pepper, bukan di lubang kosongmu.
}
tutorial-missed-win = Kamu punya { $store }, belum { $target }. Cari tangkapan.
tutorial-passed-classicSow = { tutorial-passed-sow }
tutorial-passed-classicFreeTurn = { tutorial-passed-freeTurn }
tutorial-passed-classicCapture = Biji terakhirmu masuk lumbung bersama semua di seberangnya.
tutorial-passed-classicEnd = Pepper mendapat biji di barisnya. Isi lumbungmu lebih banyak, jadi kamu menang!
tutorial-passed-classicWin = Barisnya kosong, jadi isi barismu milikmu. Kamu menang!
tutorial-missed-classicSow = { tutorial-comfort }
tutorial-missed-classicFreeTurn = { $side ->
    [s] Biji terakhir jatuh di lubang { $pit } milikmu, bukan di lumbungmu.
   *[n] Biji terakhir jatuh di lubang { $pit } Pepper, bukan di lumbungmu.
}
tutorial-missed-classicCapture = { $side ->
    [s] Biji terakhir jatuh di lubang { $pit } milikmu, bukan di lubang kosongmu.
   *[n] Biji terakhir jatuh di lubang { $pit } Pepper, bukan di lubang kosongmu.
}
tutorial-missed-classicEnd = { tutorial-comfort }
tutorial-missed-classicWin = Pepper masih punya biji. Akhiri di lubang kosongmu di seberangnya.
tutorial-praise = Tepat!
tutorial-comfort = Belum tepat. Ayo coba lagi!
tutorial-done = Bagus sekali!
tutorial-invitation = Dua belas bos menunggu. Berani melawan yang pertama?
tutorial-boss = Temui bos pertama
