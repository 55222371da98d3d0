mode-classic = الكلاسيكية
mode-classic-about = الأكثر بذورًا يفوز
mode-classic-gist = أسقط آخر بذرة في مخزنك لتلعب مجددًا، أو في حفرة فارغة لك لتأسر. الأكثر بذورًا يفوز.
mode-rivals = المنافسة
mode-rivals-about = سباق على ستة ألواح
mode-online = عبر الإنترنت
mode-friend = العب مع صديق
mode-oware = أواري
mode-oware-about = غانا وغرب أفريقيا والكاريبي
mode-oware-gist = تأسر حفرة الخصم إذا صار فيها بآخر بذرة منك اثنتان أو ثلاث. أول من يبلغ 25 يفوز.
mode-toguz = توغوز كومالاك
mode-toguz-about = كازاخستان وقيرغيزستان
mode-toguz-gist = اجعل عدد حفرة الخصم زوجيًا لتأخذها، أو ثلاثًا لتملكها حتى النهاية. أول من يبلغ 82 يفوز.
mode-mangala = مانغالا
mode-mangala-about = تركيا، في البيوت وبطولات المدارس
mode-mangala-gist = اجعل عدد حفرة الخصم زوجيًا لتأخذها. ومن يفرغ صفه أولًا يأخذ الباقي.
mode-avalanche = الانهيار
mode-avalanche-about = تُلعب على الهواتف بالرسائل النصية
mode-avalanche-gist = إن انتهيت بين بليات أخرى، ترفعها كلها وتواصل التوزيع. لا أسر فيها.
mode-congkak = تشونغكاك
mode-congkak-about = ماليزيا وإندونيسيا؛ سونغكا في الفلبين
mode-congkak-gist = إن انتهيت بين أصداف أخرى، ترفعها كلها وتواصل التوزيع. انتهِ في حفرتك الفارغة لتأسر.
toguz-for-short = توغوز
to-congkak = سونغكا التقليدية
to-congkak-about = ليتواصل التوزيع كما في الفلبين، العب تشونغكاك.
learn-offer = أول مرة تلعب { name-of-variant }؟
learn-rules = القواعد
avalanche-start = البداية
avalanche-even = متساوية
avalanche-even-about = أربع بليات في كل حفرة. من يبدأ يستطيع فرض الفوز.
avalanche-deal = بالقرعة
avalanche-deal-about = حفر متفاوتة، تتغير كل مباراة. لا أحد يستطيع الفوز في الدور الأول.
from-a-deal = بالقرعة
mangala-length = اللعب
mangala-single = مباراة واحدة
mangala-match = خمس مباريات
mangala-match-about = للفوز نقطة وللتعادل نصف نقطة. تتناوبان على البدء.
start-match = ابدأ المواجهة
level = مستوى بيبر
seeds-a-pit = بذور كل حفرة في الكلاسيكية
empty-captures = الأسر بلا مقابل
empty-captures-about = آخر بذرة تسقط في حفرة فارغة لك تذهب إلى مخزنك، حتى لو لم يقابلها شيء.
level-gentle-about = كثيرًا ما تلعب حفرة تعجبها فحسب. مناسبة لأول مباراة.
level-steady-about = تحسب أربع نقلات مقدمًا وتنتبه للأسر.
level-sharp-about = تحسب اثنتي عشرة نقلة وأكثر. جهّز خطة.
level-master-perfect = لا تخطئ إذا تكافأت البداية: لا يفلت منها فوز ولا تعادل.
level-master-about = { $variant ->
    [kalah] { level-master-perfect }
    [kalah-empty] { level-master-perfect }
    [mangala] { level-master-perfect }
    [rivals] لا تخطئ على الألواح المحلولة، وعلى غيرها قوية بقدر ما تتيحه ثانية واحدة.
   *[other] قوية بقدر ما تتيحه ثانية من التفكير، لكنها قد تخطئ في هذه اللعبة.
}
level-sharp-unsolved = تحسب نقلات كثيرة ولا يفوتها إلا القليل. جهّز خطة.
strength-more = درجات قوة أخرى، وأفضلية
strength-of-twenty = القوة { $strength } من { $most }
strength-about = { $level ->
    [gentle] ترى النقلات القصيرة والأسر الواضح، ويفوتها ما يحتاج إلى عدّ أطول.
   *[other] تحسب أبعد من «رزينة»، لكنها لا تبلغ «بارعة».
}
match-me = على مستواي
match-me-about = تختار قوتها بين المباريات، بحسب نتائجك بلا تراجع أو تلميح.
match-me-next = تصنيفك في هذه اللعبة { $rating }، لذا ستلعب بيبر المباراة التالية بالقوة { $strength }.
handicap = الأفضلية
handicap-none = بلا
handicap-seeds = { $count ->
    [one] بذرة واحدة
    [two] بذرتان
    [few] { $count } بذور
    [many] { $count } بذرة
   *[other] { $count } بذرة
} لصالح { $name }
handicap-seeds-yours = { $count ->
    [one] بذرة واحدة
    [two] بذرتان
    [few] { $count } بذور
    [many] { $count } بذرة
   *[other] { $count } بذرة
} لك
handicap-about = تنتقل من الصف الآخر إلى المخزن مباشرة.
handicap-uncounted = لا تُحتسب هذه المباراة في إحصاءاتك ولا تصنيفك.
board-sungka-about = سبع حفر في كل منها سبع. حفنات كبيرة ولفّات طويلة.
board-kalaha-about = ست حفر في كل منها أربع. لوح الكلاسيكية، وقد صار سباقًا.
board-sprint-about = أربع حفر في كل منها ثلاث. دقيقة واحدة، وكل لؤلؤة مهمة.
board-pyramid-about = حفر فيها من واحدة إلى ست. غير متوازن، وفخاخه مبكرة.
board-heavy-about = خمس حفر في كل منها ست. مزدحم: كل نقلة تطعم الخصم.
board-grand-about = ثماني حفر في كل منها ست. متسع لسلاسل طويلة وخطط متأنية.
board-target = الأسبق إلى { $target }
tally-won = فوز
tally-tied = تعادل
tally-lost = خسارة
