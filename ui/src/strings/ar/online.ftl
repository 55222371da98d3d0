online-welcome = العب ضد الآخرين، واصعد في الترتيب، واكسب دولا لشراء ألواح ولآلئ جديدة.
online-grant = تبدأ برصيد { $amount } دولا.
online-address = الخادم: { $address }
online-continue = متابعة
online-retry = حاول مجددًا
online-return = عودة إلى مباراتك
online-accept = قبول
online-decline = رفض
online-withdraw = سحب
sign-up = إنشاء حساب
sign-up-generated = سنختار لك اسم لاعب.
sign-in = تسجيل الدخول
recover = نسيت كلمة المرور؟
recover-submit = تعيين كلمة المرور
field-age = كم عمرك؟
age-title = هل عمرك { $years ->
    [one] سنة واحدة
    [two] سنتان
    [few] { $years } سنوات
    [many] { $years } سنة
   *[other] { $years } سنة
}؟
age-text = تأكد من عمرك الآن، فلا يمكن تغييره لاحقًا.
age-yes = نعم، تابع
age-no = غيّره
age-given = عمرك: { $years }
field-name = اسم اللاعب
field-newName = اسم اللاعب
field-newName-note = سيراه الآخرون، فلا تستخدم اسمك الحقيقي. اتركه فارغًا لنختار لك اسمًا.
field-password = كلمة المرور
field-newPassword = كلمة مرور جديدة
field-newPassword-note = 8 أحرف على الأقل.
field-recoveryCode = رمز الاسترداد
field-friend = أضف صديقًا باسمه
field-server = عنوان الخادم
field-server-note = مثل { "play.example.org" }. العنوان الذي في أوله { "ws://" } غير مشفّر.
code-title = دوّن هذا الرمز
code-about = رمز الاسترداد طريقك الوحيد للعودة إن نسيت كلمة مرورك. لن يُعرض مرة أخرى.
code-copy = نسخ
code-copied = تم النسخ.
code-saved = لقد حفظته
code-unsaved = لا يمكن عرض رمز الاسترداد مرة أخرى. إن لم تكن دوّنت آخر رمز، فأنشئ رمزًا جديدًا: إنه طريقك الوحيد للعودة إن نسيت كلمة مرورك.
clear-title = غير مشفّر
clear-text = قد يقرأ أي شخص على الشبكة كلمة مرورك في طريقها إلى { $address }. لا تتابع إلا على شبكة تثق بها، وبكلمة مرور لا تستخدمها في مكان آخر.
clear-yes = أرسل رغم ذلك
lobby = الردهة
dolla = { $amount } دولا
bonus-claim = مكافأة اليوم +{ $amount }
bonus-claimed = حصلت على { $amount } دولا.
bonus-wait = المكافأة التالية بعد { $hours } س
promotion = إعلان
banner-playing = مباراتك عبر الإنترنت ما زالت جارية.
banner-over = انتهت مباراتك عبر الإنترنت.
banner-code = قد تحتاج إلى رمز استرداد جديد.
banner-see = عرض
quick-match = مباراة سريعة
quick-match-about = اختر لوحًا. المباراة مصنّفة وبلا رهان، ووقتها { time-control } لكل توزيعة.
quick-match-game = المباراة مصنّفة وبلا رهان، ووقتها { time-control } لكل توزيعة.
search-start = ابحث عن خصم
search-title = جارٍ البحث عن خصم على لوح «{ name-of-board }»
search-title-game = جارٍ البحث عن خصم في { name-of-variant }
search-range = { $range ->
    [0] أي تصنيف
   *[other] بفارق لا يتجاوز { $range } عن تصنيفك
}
search-nobody = لا أحد غيرك يبحث على هذا اللوح الآن. يمكنك الانتظار، أو اللعب ضد الحاسوب.
search-nobody-game = لا أحد غيرك يبحث عن هذه اللعبة الآن. يمكنك الانتظار، أو اللعب ضد الحاسوب.
search-other = انضم إلى لاعب على «{ name-of-board }»
search-other-game = انضم إلى لاعب في { name-of-variant }
search-boss = العب ضد زعيم
search-pepper = العب مع بيبر
profile = الملف
profile-of = ملف { $name }
name-of-tier = { $tier ->
    [pebble] حصاة
    [shell] صدفة
    [coral] مرجان
    [pearl] لؤلؤة
   *[crown] تاج
}
rank = { name-of-tier } { NUMBER($rating, useGrouping: 0) }
rank-provisional = { name-of-tier } { NUMBER($rating, useGrouping: 0) }؟
promoted = صعدت إلى فئة «{ name-of-tier }»!
rank-provisional-about = تزول علامة «؟» بعد بضع مباريات أخرى.
player-level = المستوى { $level }
experience = الخبرة: { $experience } من { $nextLevelAt }
achievements = الإنجازات
achievement-earned = تحقّق
achievement = { $name ->
    [firstWin] الفوز الأول
    [hatTrick] الثلاثية
    [explorer] المستكشف
    [bigCapture] صيد ثمين
    [chain] السلسلة
    [upset] المفاجأة
   *[veteran] المخضرم
}
achievement-about = { $name ->
    [firstWin] فُز بمباراة.
    [hatTrick] فُز بثلاث مباريات متتالية.
    [explorer] فُز على ألواح المنافسة الستة كلها.
    [bigCapture] خذ عشر لآلئ بأسر واحد في المنافسة.
    [chain] احصل على ثلاثة أدوار إضافية متتالية في المنافسة.
    [upset] اهزم لاعبًا يفوق تصنيفك بمقدار 200.
   *[veteran] أكمل خمسين مباراة.
}
leaderboard = الترتيب
leaderboard-about = قائمة المتصدرين
leaderboard-empty = لم يُنهِ أحد مباراة بعد.
leaderboard-tiers = فئة الحصاة دون 1400، ثم الصدفة، والمرجان من 1600، واللؤلؤة من 1800، والتاج من 2000. يظهر اسمك بعد أن تلعب مباراة مصنّفة حتى نهايتها.
friends = الأصدقاء
friends-about = { $asking ->
    [0] المتصلون: { $present }
   *[other] { $asking ->
        [one] طلب جديد
        [two] طلبان جديدان
        [few] { $asking } طلبات جديدة
        [many] { $asking } طلبًا جديدًا
       *[other] { $asking } طلب جديد
    }
}
friends-yours = أصدقاؤك
friends-none = لا أحد بعد. اسأل صديقًا عن اسمه في اللعبة.
friends-incoming = الطلبات
friends-outgoing = المرسَلة
friends-blocked = المحظورون
friend-add = إضافة
friend-added = أرسلت طلب صداقة إلى { $name }.
friend-made = أنت و{ $name } صديقان الآن.
friend-already = { $name } من أصدقائك بالفعل.
friend-asked = أُرسل الطلب
friend-status = { $status ->
    [online] متصل
    [playing] في مباراة
   *[offline] غير متصل
}
addFriend = إضافة صديق
removeFriend = إزالة الصديق
removeFriend-title = إزالة { $name }؟
removeFriend-text = يمكنك طلب الصداقة من جديد.
block = حظر
block-title = حظر { $name }؟
block-text = لن يُبلَّغ هذا اللاعب. لن تُجمعا في مباراة، ولن يستطيع العثور عليك أو تحدّيك أو إرسال تفاعلات إليك.
unblock = رفع الحظر
blocked = المحظورون
blocked-about = رفع حظر
blocked-none = لم تحظر أحدًا.
report = إبلاغ
report-title = بشأن { $name }
report-about = أخبر مشغّل الخادم بالمشكلة.
report-reason = { $reason ->
    [name] اسم مسيء
    [cheating] غش
    [stalling] تعمّد إضاعة الوقت
   *[harassment] مضايقة
}
report-sent = أُرسل بلاغك.
challenge = تحدٍّ
challenge-title = مباراة مع { $name }
challenge-clock = الوقت، مع زيادة لكل توزيعة
no-clock = بلا ساعة
challenge-rated = مصنّفة
challenge-rated-about = المباراة غير المصنّفة بلا رهان ولا مكافأة.
challenge-unranked = لا يمكن تصنيف هذه اللعبة ولا لعبها على دولا.
challenge-needs-clock = المباراة بلا ساعة لا تُصنَّف ولا تُلعب على دولا.
challenge-stake = الرهان، ورصيدك { $amount } دولا
challenge-send = إرسال
challenge-incoming = وصلك تحدٍّ من { $name }.
challenge-outgoing = في انتظار { $name }…
challenge-accept = { $stake ->
    [0] قبول
   *[other] راهن بمبلغ { $stake } دولا
}
time-control = { $clock ->
    [blitz] 2 د + 2 ث
    [standard] 5 د + 3 ث
   *[relaxed] 15 د + 10 ث
}
stake-option = { $stake ->
    [0] بلا
   *[other] { $stake }
}
stake-terms = { $stake ->
    [0] مصنّفة، بلا رهان.
   *[other] مصنّفة. يضع كل منكما { $stake } دولا ويأخذ الفائز { $pot }. عند التعادل أو الإلغاء يستردّ كل منكما رهانه.
}
stake-terms-unrated = { $stake ->
    [0] غير مصنّفة، بلا رهان.
   *[other] غير مصنّفة. يضع كل منكما { $stake } دولا ويأخذ الفائز { $pot }. عند التعادل أو الإلغاء يستردّ كل منكما رهانه.
}
stake-terms-no-clock = غير مصنّفة، بلا رهان. يمكنك ترك المباراة والعودة إليها بعد أيام.
challenge-may-not-count = قد يتوقف احتساب المباريات بين اللاعبَين نفسيهما في التصنيف. ستُبلَّغان بذلك قبل بدء هذه المباراة.
unrated = غير مصنّفة
unrated-why = { $unrated ->
    [sameRival] لن تُحتسب، لأن أحدكما هزم الآخر كثيرًا مؤخرًا.
    [newRival] لن تُحتسب، لأن تصنيف أحدكما عالٍ والآخر جديد على هذه اللعبة.
   *[unknown] لن تُحتسب في تصنيف أي منكما.
}
worth-no-early-win = لن يُحتسب في تصنيفك فوز يأتي مبكرًا بالاستسلام أو بنفاد الوقت.
worth-no-reward = لن يمنحك الخادم اليوم أي دولا على الفوز.
offers = العروض
offers-none = لا عروض قائمة.
news-declined = { $offer ->
    [rematch] جاء ردّ { $name } برفض الإعادة.
   *[challenge] جاء ردّ { $name } برفض تحدّيك.
}
news-withdrawn = { $offer ->
    [rematch] سُحب عرض الإعادة من جانب { $name }.
   *[challenge] سُحب التحدي من جانب { $name }.
}
news-lapsed = { $offer ->
    [rematch] انقضت مهلة عرض الإعادة مع { $name }.
   *[challenge] انقضت مهلة التحدي مع { $name }.
}
news-gone = { $offer ->
    [rematch] لا إعادة بعد مغادرة { $name }.
   *[challenge] لم يعد اللعب مع { $name } متاحًا، فأُلغي التحدي.
}
news-unknown = { $offer ->
    [rematch] لم يعد عرض الإعادة مع { $name } قائمًا.
   *[challenge] لم يعد التحدي مع { $name } قائمًا.
}
news-searchLost = انقطع بحثك عن خصم. ابدأه من جديد في «مباراة سريعة».
news-accountDeleted = حُذف حسابك.
rival-deleted = لاعب محذوف
presence = { $presence ->
    [away] غير متصل
   *[left] غادر
}
first-move-in = ابدأ خلال { $seconds } ث
pot = الجائزة { $pot }
online-score = فوز { $wins }، خسارة { $losses }
clock-of = { $side ->
    [s] وقتك
   *[n] وقت خصمك
}
clock-low = وقتك يوشك أن ينفد.
status-reconnecting = جارٍ إعادة الاتصال… نقلاتك محفوظة، وقد تكون الساعتان تعملان.
status-outage = يواجه الخادم مشكلة، وقد أوقف الساعتين.
status-unrated = هذه المباراة غير مصنّفة: لن تُحتسب.
status-away = انقطع اتصال { $name }، وقد يعود الاتصال.
abort = إلغاء
resign = استسلام
resign-title = هل تستسلم في هذه المباراة؟
resign-text = { $stake ->
    [0] تُحتسب خسارة.
   *[other] تُحتسب خسارة، وتفقد رهانك البالغ { $stake } دولا.
}
react = تفاعل
reaction = { $reaction ->
    [hello] مرحبًا!
    [niceMove] نقلة جميلة!
    [wow] مذهل!
    [oops] أوه!
    [thanks] شكرًا!
   *[goodGame] مباراة ممتعة!
}
online-verdict = { $outcome ->
    [win] لقد فزت!
    [loss] فوز { $name }
   *[other] أُلغيت
}
online-aborted = أُلغيت المباراة. لا ربح ولا خسارة.
online-resigned = { $who ->
    [you] لقد استسلمت.
   *[name] انتهت باستسلام { $name }.
}
online-timeout = { $who ->
    [you] نفد وقتك.
   *[name] نفد وقت { $name }.
}
reward = { $kind ->
    [rating] { $change } تصنيف
    [dolla] { $change } دولا
   *[experience] { $change } خبرة
}
online-series = { $leader ->
    [you] أنت متقدم، { $high } مقابل { $low }.
    [name] { $name } في الصدارة، { $high } مقابل { $low }.
   *[nobody] النتيجة متعادلة، { $high } مقابل { $low }.
}
rematch-accept = قبول الإعادة
rematch-wanted = وصلك طلب إعادة من { $name }.
rematch-taken-back = سُحب عرضك للإعادة حين غادرت المباراة.
rematch-unrated = ستكون الإعادة غير مصنّفة.
rematch-waiting = في انتظار موافقة { $name } على الإعادة…
shop = المتجر
shop-about = ألواح ولآلئ وصور
shop-looks = مظهر فقط: اللعب لا يتغير
shop-earning = اكسب { $daily } كل يوم و{ $win } لكل فوز. عملة دولا لا تُباع أبدًا.
look-slot = { $slot ->
    [board] الألواح
    [pearls] اللآلئ
   *[portrait] الصور
}
look-about = { $slot ->
    [board] لوحك في الكلاسيكية والمنافسة، حتى دون اتصال.
    [pearls] ما توزّعه في الكلاسيكية والمنافسة، حتى دون اتصال.
   *[portrait] صورتك عبر الإنترنت، ويراها اللاعبون الآخرون.
}
name-of-look = { $look ->
    [walnut] خشب الجوز
    [marble] رخام
    [jade] يشم
    [midnight] ليل
    [amber] كهرمان
    [obsidian] سبج
    [rose] كوارتز وردي
    [glass] زجاج
    [fox] ثعلب
    [owl] بومة
    [turtle] سلحفاة
    [crane] كركي
   *[standard] أساسي
}
look-worn = مستخدَم
look-wear = استخدم
buy = اشترِ مقابل { $price } دولا
buy-terms = تدفع مرة واحدة ويبقى لك ما بقي هذا الحساب. لا يُردّ ثمنه ولا يُبادَل، ولا يمنح أي أفضلية.
buy-leaves = سيبقى معك { $amount }.
buy-short = ينقصك { $amount }.
buy-owned = صار مظهر «{ name-of-look }» لك.
buy-done = صار مظهر «{ name-of-look }» لك، وهو مستخدَم الآن.
