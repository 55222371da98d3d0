app-name = المنقلة
you = أنت
pepper = بيبر
seeds = { $count ->
    [one] بذرة واحدة
    [two] بذرتين
    [few] { $count } بذور
    [many] { $count } بذرة
   *[other] { $count } بذرة
}
pearls = { $count ->
    [one] لؤلؤة واحدة
    [two] لؤلؤتين
    [few] { $count } لآلئ
    [many] { $count } لؤلؤة
   *[other] { $count } لؤلؤة
}
counters = { $counters ->
    [pearls] { pearls }
    [balls] { $count ->
        [one] كرة واحدة
        [two] كرتين
        [few] { $count } كرات
        [many] { $count } كرة
       *[other] { $count } كرة
    }
    [stones] { $count ->
        [one] حصاة واحدة
        [two] حصاتين
        [few] { $count } حصيات
        [many] { $count } حصاة
       *[other] { $count } حصاة
    }
    [marbles] { $count ->
        [one] بلية واحدة
        [two] بليتين
        [few] { $count } بليات
        [many] { $count } بلية
       *[other] { $count } بلية
    }
    [shells] { $count ->
        [one] صدفة واحدة
        [two] صدفتين
        [few] { $count } صدفات
        [many] { $count } صدفة
       *[other] { $count } صدفة
    }
    [nickernuts] { seeds }
   *[seeds] { seeds }
}
counter-singular = { $counters ->
    [pearls] لؤلؤة
    [nickernuts] بذرة
    [balls] كرة
    [stones] حصاة
    [marbles] بلية
    [shells] صدفة
   *[seeds] بذرة
}
counter-plural = { $counters ->
    [pearls] اللآلئ
    [nickernuts] البذور
    [balls] الكرات
    [stones] الحصى
    [marbles] البليات
    [shells] الأصداف
   *[seeds] البذور
}
back = رجوع
close = إغلاق
cancel = إلغاء
dismiss = إخفاء
name-of-level = { $level ->
    [gentle] لطيفة
    [steady] رزينة
    [sharp] بارعة
   *[master] أستاذة
}
name-of-strength = القوة { $strength }
name-of-variant = { $variant ->
    [kalah] الكلاسيكية
    [kalah-empty] الكلاسيكية
    [rivals] المنافسة
    [oware] أواري
    [toguz] توغوز كومالاك
    [avalanche] الانهيار
    [congkak] تشونغكاك
   *[mangala] مانغالا
}
name-of-board = { $board ->
    [sungka] سونغكا
    [kalaha] كالاها
    [sprint] السريع
    [pyramid] الهرم
    [heavy] الثقيل
   *[grand] الكبير
}
