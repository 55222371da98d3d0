home-waiting = في انتظارك
home-in-play = قيد اللعب
home-today = اليوم
home-games = ألعاب من حول العالم
home-ways = طرق اللعب
home-more = المزيد
home-show-more = عرض المزيد ({ $count })
home-continue = متابعة
home-puzzle = لغز
home-your-turn = دورك
home-score = { $own }–{ $rival }
continue-game = متابعة · { $own }–{ $rival }
continue-match = متابعة · المباراة { $game }
review-resume = عودة إلى المراجعة
mode-twoPlayers = لاعبان
mode-boss = تحدّي الزعماء
mode-puzzle = الألغاز
set-up = إعداد وضعية
guide = الدليل
history = الأرشيف
settings = الإعدادات
statistics = الإحصاءات
keys = المفاتيح
today-puzzle = لغز اليوم
today-solved = تم الحل!
today-no-streak = ابدأ سلسلة
today-boss = الزعيم التالي
today-champion = هزمتهم كلهم!
today-course = تعلّمت { $learned } من { $count }
today-course-done = تعلّمتها كلها!
today-rating = تصنيفك
today-no-rating = ليس بعد
today-trend = { $change } في { $count ->
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $count } مباريات
    [many] { $count } مباراة
   *[other] { $count } مباراة
}
