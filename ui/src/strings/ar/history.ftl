history-empty = كل مباراة تنهيها تُحفظ هنا، جاهزة للمراجعة.
history-no-match = لا مباراة مطابقة.
history-more = مباريات أقدم
history-unreadable = لا تعرض القائمة { $count ->
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $count } مباريات
    [many] { $count } مباراة
   *[other] { $count } مباراة
}، إما لتلف وإما لأن الإصدار أحدث.
filter-mode = النمط
filter-mode-any = كل الأنماط
filter-level = مستوى بيبر
filter-level-any = كل الخصوم
filter-outcome = النتيجة
filter-outcome-any = كل النتائج
played-classic = الكلاسيكية
played-rivals = المنافسة
played-oware = أواري
played-toguz = توغوز كومالاك
played-mangala = مانغالا
played-avalanche = الانهيار
played-congkak = تشونغكاك
played-boss = تحدّي الزعماء
played-friend = مع صديق
played-online = عبر الإنترنت
played-twoPlayers = لاعبان
played-win = فوز
played-tie = تعادل
played-loss = خسارة
cut-short-resigned = بالاستسلام
cut-short-timeout = بنفاد الوقت
delete = حذف
delete-title = هل تحذف هذه المباراة؟
delete-text = ستُزال من أرشيفك نهائيًا. تبقى إحصاءاتك كما هي.
