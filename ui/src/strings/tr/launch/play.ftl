home = Menü
undo = Geri al
hint = İpucu
tutorial = Eğitim
new-game = Yeni oyun
mode-review = Analiz
see-lesson = Dersi gör
other-boards = Tahtalar
to-classic = Klasik oyna

abandon-title = Süren oyun bırakılsın mı?
abandon-text = Oyun bitmedi ve ona geri dönemezsin.
abandon-yes = Yeni oyun
abandon-no = Devam et

first-turn = { $who ->
    [you] Sıra sende. Dağıtmak için altın kuyularından birini seç.
   *[name] { $name } başlıyor.
}
first-goal = Altın hazinende en çok tohumu topla. Başlamak için bir altın kuyu seç.
turn = { $who ->
    [you] Sıra sende.
   *[name] { $name } oynayacak.
}
thinking = { $name } düşünüyor…
game-over = Oyun bitti.
sowed-pit = { $who ->
    [you] { $freeTurns ->
        [0] { $pits }. kuyuyu dağıttın.
       *[other] { $pits }. kuyuyu dağıtıp hazinede bitirdin: ek hamle!
    }
   *[name] { $freeTurns ->
        [0] { $name } { $pits }. kuyuyu dağıttı.
       *[other] { $name } { $pits }. kuyuyu dağıtıp hazinede bitirdi: ek hamle!
    }
}
sowed-pits = { $who ->
    [you] { $freeTurns ->
        [0] { $pits }. kuyuları dağıttın.
       *[other] { $freeTurns } ek hamleyle { $pits }. kuyuları dağıttın.
    }
   *[name] { $freeTurns ->
        [0] { $name } { $pits }. kuyuları dağıttı.
       *[other] { $name } { $freeTurns } ek hamleyle { $pits }. kuyuları dağıttı.
    }
}
sowed-and-captured = { $who ->
    [you] { $sown ->
        [one] { $pits }. kuyuyu dağıtıp { counters } kaptın!
       *[other] { $pits }. kuyuları dağıtıp { counters } kaptın!
    }
   *[name] { $sown ->
        [one] { $name } { $pits }. kuyuyu dağıtıp { counters } kaptı!
       *[other] { $name } { $pits }. kuyuları dağıtıp { counters } kaptı!
    }
}
banked-lone = Karşısı boştu; vurgun yalnızca { counters } getirdi.
skipped = { $who ->
    [you] Sende { counter-singular } yok, sıran atlandı.
   *[name] { $name } tarafında { counter-singular } yok, sırası atlandı.
}

lands-in-store = { $who ->
    [you] { $pit }. kuyu hazinende biter.
   *[name] { $pit }. kuyu, { $name } tarafındaki hazinede biter.
}
lands-in-pit = { $who ->
    [you] { $pit }. kuyu, senin { $landing }. kuyunda biter.
   *[name] { $pit }. kuyu, { $name } tarafındaki { $landing }. kuyuda biter.
}
lands-free-turn = Ek hamle!
lands-capture = { counters } kapar!
lands-ends = Oyunu bitirir.

hint-searching = İpucu aranıyor…
hint-found = { $reason ->
    [free_turn] İpucu: { $pit }. kuyu ek hamle kazandırır.
    [capture] İpucu: { $pit }. kuyu vurgun yapar.
   *[strongest] İpucu: en iyisi { $pit }. kuyu gibi.
}
hint-proved = { $outcome ->
    [win] Devamında iyi oynarsan kazanırsın.
    [tie] Devamında iyi oynarsan kaybetmezsin.
   *[loss] Bundan sonra biraz şans gerek.
}

end-row-empty = { $who ->
    [you] Tarafın boşaldı, oyun bitti.
   *[name] { $name } tarafı boşaldı, oyun bitti.
}
end-swept = { $who ->
    [you] Kalan { counters } hazinene gitti.
   *[name] Kalan { counters }, { $name } tarafındaki hazineye gitti.
}
end-target = { $who ->
    [you] { $left ->
        [0] { $target } hedefine ulaştın.
       *[other] { $target } hedefine ulaştın; { $left } { counter-singular } tahtada kaldı.
    }
   *[name] { $left ->
        [0] { $name }, { $target } hedefine ulaştı.
       *[other] { $name }, { $target } hedefine ulaştı; { $left } { counter-singular } tahtada kaldı.
    }
}
end-board-empty = Bütün { counter-plural } hazinelerde, ama kimse hedefe ulaşamadı.
end-repetition = Aynı konum tekrarlandı, oyun bitti.
score-win = { $who ->
    [you] { $high }–{ $low } kazandın.
   *[name] { $name } { $high }–{ $low } kazandı.
}
score-tie = { $count }–{ $count } berabere.
verdict-win = { $who ->
    [you] Kazandın!
   *[name] { $name } kazandı
}
verdict-tie = Berabere

games-waiting = { $count } oyun seni bekliyor

notice-restored = Kaydın hasarlıydı. Kenara ayrıldı; son sağlam kopya kullanılıyor.
notice-lost = Kaydın hasarlıydı ve sağlam kopyası yoktu. Kenara ayrıldı; baştan başlıyorsun.
notice-newer = Kaydın daha yeni bir Mancala sürümünden; ona dokunulmadı. Güncelleyene kadar hiçbir şey kaydedilmez.
notice-setAside = Mancala şunları okuyamadı: { $parts }. Bunlar kenara ayrıldı; gerisi duruyor.
notice-unreadable = Kaydın okunamadı ve ona dokunulmadı; bu yüzden hiçbir şey kaydedilmiyor.
notice-playersUnreadable = Bu sürüm oyuncu listesini okuyamıyor. Bunlar ilk oyuncunun oyunları.
notice-notSaved = Oyunun kaydedilemedi, ama devam edebilirsin.
notice-otherCopy = Mancala zaten açık. Bu pencerede oynananlar kaydedilmez.
search-failed-download = Mancala düşünmek için gerekenleri indiremedi. Bağlantını kontrol et.
search-failed-crash = Mancala’nın düşünmesi yarıda kaldı. Cihazın belleği yetmiyor olabilir.
search-retry = Tekrar dene
trouble-full = Bu cihazın depolama alanı dolu.
trouble-forbidden = Mancala’nın kendi klasörünü kullanma izni yok.
trouble-noStore = Bu tarayıcı Mancala’nın veri saklamasına izin vermiyor.
trouble-inTheWay = Mancala’nın klasöründeki başka bir şey engel oluyor.

part-classic = Klasik oyunun
part-rivals = Düello oyunun
part-oware = Oware oyunun
part-toguz = Dokuz Kumalak oyunun
part-mangala = Mangala oyunun
part-avalanche = Çığ oyunun
part-congkak = Congkak oyunun
part-boss = patron oyunun
part-twoPlayers = iki kişilik oyunun
part-byMessage = mesajla oynanan bir oyun
part-tutorial = eğitimde kaldığın yer
part-study = analizdeki oyun
part-comments = analizdeki kaydın yorumları ve diğer oyunları
part-puzzle = süren bir bulmaca
part-statistics = bazı istatistiklerin
part-invitations = arkadaşlarınla bazı oyunların
part-bossStars = bazı patron yıldızların
part-puzzles = bulmaca ilerlemenin bir kısmı
part-practice = bazı alıştırmaların
part-history = geçmişinin son kısmı
part-mode = hangi modun açık olduğu
part-settings = bazı ayarların
part-household = oyuncu listesi
part-other = kaydındaki bilinmeyen bir öğe

error-notYourTurn = Sıra sende değil.
error-illegalMove = Bu hamle oynanamaz.
error-noGame = Bu oyun artık yok.
error-playingOnline = Çevrimiçi oyunun bitmeden analiz yapılamaz.
error-badInput = Bu seçenek kullanılamıyor.
error-notALink = Bu bir oyun kodu ya da bağlantısı değil. Kod on iki rakamdır.
error-damagedLink = Bu bağlantı bozuk. Arkadaşından tamamını yeniden göndermesini iste.
error-newerLink = Bu bağlantı için daha yeni bir Mancala sürümü gerek.
error-storage = Olmadı: cihazın depolama alanına yazılamadı. Dolu ya da salt okunur olabilir.
error-notLoaded = Bu oyun yüklenemedi. Uygulamayı yeniden başlat.
error-noSheet = Yüklenemedi. Bağlantını kontrol edip tekrar dene.
error-unknown = Olmadı. Lütfen tekrar dene.
