bosses = الزعماء
boss-rank = الزعيم { $rank } من { $of }
boss-caption = الزعيم { $rank } · { name-of-board }
boss-stars = النجوم: { $count } من { $of }
boss-locked = مقفل
boss-barred = اهزم { name-of-boss } أولًا.
boss-meet = قابل { name-of-boss }
boss-play = العب
boss-continue = متابعة
boss-next = الزعيم التالي
boss-tied = التعادل لا يحسم شيئًا. مرة أخرى!
boss-beaten = هزمتَ { name-of-boss }!
boss-new-star = { $count ->
    [one] نجمة جديدة
    [two] نجمتان جديدتان
    [few] { $count } نجوم جديدة
    [many] { $count } نجمة جديدة
   *[other] { $count } نجمة جديدة
}!
boss-champion = هزمتهم جميعًا!
boss-board = { name-of-board }، يفوز أول من يبلغ { $target }. أنت تبدأ.
boss-conditions = النجوم
boss-condition-win = حقّق الفوز
boss-condition-unaided = فُز بلا تراجع أو تلميح
boss-condition-feat = { $kind ->
    [capture] افعل ذلك، مع أسر { $count } أو أكثر دفعة واحدة
    [chain] افعل ذلك، واحصل على { $count ->
        [one] دور إضافي واحد
        [two] دورين إضافيين
        [few] { $count } أدوار إضافية
        [many] { $count } دورًا إضافيًا
       *[other] { $count } دور إضافي
    } على التوالي
    [lead] افعل ذلك، وتقدّم في النهاية بفارق { $count } أو أكثر
   *[shield] افعل ذلك، ولا تخسر أكثر من { $count } دفعة واحدة
}
boss-earned = حصلت عليها:
style-heaver = الحمّال
style-heaver-about = يحب توزيع أكثر الحفر امتلاءً. انظر أين ستنتهي، وجهّز له أسرًا.
style-hoarder = المدّخر
style-hoarder-about = يكره التفريط في اللآلئ. الأكوام لا تكسب سباقًا، وحفرة فارغة تقابل الكومة قد تأسرها.
style-chainer = الوثّاب
style-chainer-about = يقتنص الدور الإضافي مهما كان البديل. لؤلؤة واحدة زائدة تفسد السلسلة.
style-raider = المُغير
style-raider-about = لا يقاوم الأسر. اترك له طُعمًا صغيرًا، وخذ ما هو أكبر.
style-guard = الحارس
style-guard-about = يهرب من أي تهديد مهما صغر. واصل التهديد، وستختار أنت النقلات.
boss-pip-title = الكتكوت صوصو
boss-pip-says = { $mood ->
    [pleased] أوه، أخذت بعضها!
    [surprised] صو صو! أين ذهبت؟
    [won] أنا فزت؟ أنا فزت!
    [lost] ما أذكاك!
   *[idle] كومة كبيرة! لي! صو صو!
}
boss-hazel-title = السنجابة بندقة
boss-hazel-says = { $mood ->
    [pleased] مزيد من المؤونة!
    [surprised] يا لمخبئي العزيز!
    [won] من ادّخر وجد.
    [lost] بالغتُ في الادّخار، صحيح؟
   *[idle] أدّخر هذه للشتاء.
}
boss-lily-title = الضفدعة زنبقة
boss-lily-says = { $mood ->
    [pleased] ابتلعتها. لذيذة!
    [surprised] قفز قلبي من مكانه!
    [won] سبقتك بقفزة!
    [lost] قفزتُ فوقها ولم أرها.
   *[idle] قفزة، فقفزة، فقفزة!
}
boss-bandit-title = الراكون خطّاف
boss-bandit-says = { $mood ->
    [pleased] من وجدها أخذها!
    [surprised] مهلًا! هذه حيلتي!
    [won] هربتُ بلا أثر.
    [lost] ضُبطتُ متلبّسًا.
   *[idle] لآلئ جميلة، وبلا حارس.
}
boss-bramble-title = القنفذة شوكة
boss-bramble-says = { $mood ->
    [pleased] أوه! أكانت لك؟
    [surprised] آه! إلى الأشواك!
    [won] سالمة غانمة.
    [lost] سأتكوّر الآن.
   *[idle] لا تقترب كثيرًا، رجاءً.
}
boss-tusk-title = الفظّ أبو ناب
boss-tusk-says = { $mood ->
    [pleased] صيد وفير!
    [surprised] يا لها من عاصفة!
    [won] حمولة كاملة وريح طيبة!
    [lost] غرقتُ حتى شاربي!
   *[idle] هيلا هوب! الأكثر أفضل.
}
boss-bruno-title = الدب دبدوب
boss-bruno-says = { $mood ->
    [pleased] حلوة كالعسل.
    [surprised] من عبث بحفرتي؟
    [won] والآن قيلولة طويلة.
    [lost] أيقظتني بعد فوات الأوان.
   *[idle] لا عجلة. ما عندي يبقى لي.
}
boss-juniper-title = الأرنبة نسمة
boss-juniper-says = { $mood ->
    [pleased] اختفت في غمضة عين.
    [surprised] مهلًا، مهلًا، مهلًا!
    [won] ما أبطأك!
    [lost] حيلة السلحفاة مجددًا!
   *[idle] دوري! ثم دوري أيضًا.
}
boss-moss-title = السلحفاة طحلوبة
boss-moss-says = { $mood ->
    [pleased] من صبر ظفر.
    [surprised] عجبًا. هذا جديد.
    [won] في التأنّي السلامة.
    [lost] درس، وفي سنّي هذه!
   *[idle] مئة عام ولم أُسرق قط.
}
boss-vesper-title = الثعلب غسق
boss-vesper-says = { $mood ->
    [pleased] يا لغفلتك.
    [surprised] أوه، يا لك من ماكر.
    [won] أمسية ممتعة.
    [lost] غلبتني بالمكر. عجبًا!
   *[idle] هلّا تركت لي شيئًا؟
}
boss-inky-title = الأخطبوط حبّور
boss-inky-says = { $mood ->
    [pleased] كانت لديّ ذراع فارغة.
    [surprised] كدتُ أرشّ الحبر!
    [won] سلمت كل أذرعي!
    [lost] عقدتَ أذرعي عقدًا.
   *[idle] ثماني أذرع بثمانية أدوار!
}
boss-ember-title = التنين جمرة
boss-ember-says = { $mood ->
    [pleased] إلى كنزي.
    [surprised] أتجرؤ؟
    [won] عُد حين تكبر.
    [lost] التاج لك يا بطل.
   *[idle] كل لؤلؤة لي في النهاية.
}
result-counted-boss = احتُسبت هذه المباراة من قبل. أفضل نجومك محفوظة.
