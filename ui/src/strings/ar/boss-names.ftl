name-of-boss = { $boss ->
    [pip] صوصو
    [hazel] بندقة
    [lily] زنبقة
    [bandit] خطّاف
    [bramble] شوكة
    [tusk] أبو ناب
    [bruno] دبدوب
    [juniper] نسمة
    [moss] طحلوبة
    [vesper] غسق
    [inky] حبّور
   *[ember] جمرة
}
