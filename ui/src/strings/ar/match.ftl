match-points = { $halves ->
    [0] { $whole }
   *[1] { $whole ->
        [0] ½
       *[other] { $whole }½
    }
}
match-game = المباراة { $game } من { $games }
match-game-said = المباراة { $game } من { $games }.
match-seat = { $halfPoints ->
    [4] نقطتان
    [6] { $points } نقاط
    [7] { $points } نقاط
    [8] { $points } نقاط
    [9] { $points } نقاط
    [10] { $points } نقاط
   *[other] { $points } نقطة
}
match-after = بعد المباراة { $game } من { $games }
match-level = المواجهة متعادلة، { $high }–{ $low }.
match-tied = انتهت المواجهة بالتعادل، { $high }–{ $low }.
match-led = { $who ->
    [you] أنت متقدم { $high }–{ $low }.
   *[name] { $name } في الصدارة بنتيجة { $high }–{ $low }.
}
match-decided = { $who ->
    [you] أنت متقدم { $high }–{ $low } ولا يمكن اللحاق بك.
   *[name] { $name } في الصدارة بنتيجة { $high }–{ $low }، ولا يمكن تعويض الفارق.
}
match-won = { $who ->
    [you] فزتَ بالمواجهة، { $high }–{ $low }!
   *[name] فوز { $name } بالمواجهة، { $high }–{ $low }.
}
match-next = المباراة التالية
match-new = مواجهة جديدة
match-abandon-title = هل تترك المواجهة؟
match-abandon-text = لم تنتهِ بعد، وستضيع نتيجتها.
