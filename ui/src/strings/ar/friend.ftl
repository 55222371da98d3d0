friend-about = أرسل رابطًا أو اعرض رمزًا. لا يحتاج صديقك إلى حساب.
friend-change-game = غيّر اللعبة أو القواعد
friend-choose-game = اختر اللعبة
friend-invite-one = ادعُ صديقًا
friend-field = لديك رمز أو رابط؟
friend-other-ways = دون خادم
friend-games-waiting = في انتظارك
friend-games = مبارياتك
friend-pair = { $south } و{ $north }
friend-wins = { $near } مقابل { $far }
friend-standing = { $standing ->
    [yourTurn] دورك
    [asked] لديك طلب
    [ended] شاهد النتيجة
    [theirTurn] دور صديقك
    [noFriendYet] لم ينضم بعد
    [over] انتهت
    [watching] مشاهدة
   *[closed] مغلقة
}
friend-failed = { $attempt ->
    [invite] لم تُنشأ الدعوة
   *[join] تعذّر انضمامك
}
friend-server = الخادم: { $host }
friend-choose-server = اختر خادمًا
friend-retry = حاول مجددًا
friend-needs-link = الرمز وحده يحتاج إلى خادم، ولم يُحدَّد خادم. الصق الرابط كاملًا بدلًا منه.
friend-problem-noServer = لم يُحدَّد خادم. اختر خادمًا، أو العب دونه.
friend-problem-unreachable = تعذّر الوصول إلى الخادم. قد يكون الاتصال مقطوعًا عندك أو عنده.
friend-problem-untrusted = شهادة الخادم غير موثوقة، لذا لم يُرسَل شيء.
friend-problem-insecure = هذا الخادم بلا تشفير، فلن يصل إليه المتصفح من هذه الصفحة. افتح عنوان الخادم نفسه، أو استخدم التطبيق.
friend-problem-dropped = انقطع الاتصال.
friend-problem-garbled = تعذّرت قراءة ردّ الخادم. جرّب تحديث المنقلة.
friend-problem-serverTooOld = هذا الخادم أقدم من أن يدعم الدعوات. اطلب من مشغّله تحديثه.
friend-problem-appTooOld = حدّث المنقلة لتلعب على هذا الخادم.
friend-problem-busy = الخادم مشغول. حاول بعد قليل.
friend-problem-tooFast = محاولات كثيرة. انتظر قليلًا، ثم حاول مجددًا.
friend-problem-wrongCode = الرمز غير صحيح: لا مباراة تحمله. تأكد منه مع صديقك.
friend-problem-full = المباراة ممتلئة: المقعدان مشغولان، وكذلك كل أماكن المشاهدة.
friend-problem-lapsed = انقضت هذه المباراة، إذ لم يلعب أحد مدة طويلة. تلزم دعوة جديدة.
friend-problem-withdrawn = سُحبت هذه الدعوة. تلزم دعوة جديدة للعب.
friend-problem-lacksGame = تحتاج هذه اللعبة إلى إصدار أحدث من المنقلة، هنا أو على الخادم.
friend-problem-tooMany = بلغت أقصى عدد من المباريات يسمح به الخادم. غادر إحداها أولًا.
friend-problem-notStored = تعذّر على الجهاز تخزين مفتاح مقعدك. قد تكون مساحته ممتلئة.
friend-problem-refused = رفض الخادم ذلك.
friend-invitation = { $role ->
    [host] ادعُ صديقين
   *[other] ادعُ صديقًا
}
friend-invitation-about = { $role ->
    [host] أول اثنين يمسحانها أو يفتحانها يأخذان المقعدين.
   *[other] أول من يمسحها أو يفتحها يأخذ المقعد الآخر.
}
friend-code = امسح الرمز، أو انطق أرقامه
friend-share = هيا نلعب المنقلة معًا!
friend-app-only = ليس لهذا الخادم إصدار للمتصفح، فيحتاج صديقك إلى تطبيق المنقلة، ثم يلصق الرابط في «العب مع صديق».
see-board = شاهد اللوح
friend-begin = العب أولًا
friend-inviting = جارٍ إنشاء دعوتك…
friend-joining = جارٍ الانضمام إلى المباراة…
friend-waiting = { $role ->
    [host] في انتظار صديقين…
   *[other] في انتظار صديقك…
}
friend-first-seated = صار لدى { $name } مقعد. في انتظار لاعب آخر…
friend-free-seat = مقعد شاغر
friend-seats-taken = مشاهدة: المقعدان مشغولان
friend-presence = { $presence ->
    [left] غادر
   *[other] غائب
}
friend-invite = دعوة
friend-take-back = تراجع
friend-withdraw = سحب
friend-allow = سماح
friend-accept = قبول
friend-decline = رفض
friend-move-first = دورك. يمكنك اللعب قبل أن يأتي صديقك.
friend-joined = يلعب صديقك باسم { $name }، وهو يبدأ.
friend-latecomer = المقعدان مشغولان، فأنت تشاهد.
friend-away = { $name } خارج اللعبة الآن، واللعب ممكن لاحقًا.
friend-connecting = جارٍ الاتصال…
friend-reconnecting = { $role ->
    [player] جارٍ إعادة الاتصال… نقلاتك محفوظة.
   *[other] جارٍ إعادة الاتصال…
}
friend-take-back-asked = { $side ->
    [s] طلبت من { $name } السماح لك بالتراجع عن نقلتك.
   *[n] وصلك من { $name } طلب تراجع عن نقلة.
}
friend-rematch-asked = { $side ->
    [s] في انتظار موافقة { $name } على الإعادة…
   *[n] وصلك طلب إعادة من { $name }.
}
friend-declined = { $declined ->
    [takeBack] جاء ردّ { $name } بالرفض، فتبقى نقلتك.
   *[rematch] جاء ردّ { $name } برفض الإعادة.
}
friend-resigned = { $who ->
    [you] لقد استسلمت.
   *[name] انتهت باستسلام { $name }.
}
friend-left = لا إعادة بعد مغادرة { $name }.
friend-called-off = أُلغيت
friend-given-up = تُركت المباراة قبل نقلتها الأولى.
friend-closed = أُغلقت المباراة
friend-leads = { $who ->
    [you] أنت متقدم، { $high } مقابل { $low }.
   *[name] { $name } في الصدارة، { $high } مقابل { $low }.
}
friend-level = النتيجة متعادلة، { $high } مقابل { $high }.
friend-ties = انتهت { $ties ->
    [one] مباراة واحدة
    [two] مباراتان
    [few] { $ties } مباريات
    [many] { $ties } مباراة
   *[other] { $ties } مباراة
} بالتعادل.
friend-challenge = العب بساعة أو للتصنيف
friend-details = هذه المباراة
friend-you-are = { $name } (أنت)
friend-game-number = المباراة { $game }
friend-terms = لا ساعة ولا تصنيف.
friend-lapses = إن لم يلعب أحد، تنقضي في { $day }.
friend-let-watch = اسمح بالمشاهدة
friend-share-watch = شاهد مباراة المنقلة هذه!
friend-resign = استسلام
friend-resign-title = هل تستسلم في هذه المباراة؟
friend-resign-text = تُحتسب فوزًا لصديقك. ويبقى بإمكانكما لعب مباراة إعادة.
friend-call-off-text = لم يلعب أحد، فلا فائز. ويبقى بإمكانكما لعب مباراة إعادة.
friend-remove = إزالة
friend-stop-watching = إنهاء المشاهدة
friend-leave = { $cost ->
    [invitation] سحب
   *[other] مغادرة
}
friend-leave-title = { $cost ->
    [invitation] هل تسحب الدعوة؟
   *[other] هل تغادر نهائيًا؟
}
friend-leave-text = { $cost ->
    [invitation] سيتوقف رابطها ورمزها عن العمل.
    [game] ستستسلم في هذه المباراة وتتخلى عن مقعدك. إن أردت المتابعة لاحقًا فأغلق التطبيق فحسب: المباراة تنتظرك.
   *[series] ستتخلى عن مقعدك وعن النتيجة الإجمالية. تبقى المباريات المنتهية في أرشيفك.
}
