pepper-greets = مرحبًا! هل نلعب؟
pepper-greets-sungka = حفنات كبيرة! هل نتسابق؟
pepper-greets-solved = لا أخطئ على هذا اللوح.
pepper-greets-unsolved = حتى أنا قد أخطئ هنا.
pepper-idle = { $variant ->
    [0] خذ وقتك.
    [1] يا لها من مباراة!
   *[2] تُرى ماذا ستفعل؟
}
pepper-thinking = { $variant ->
    [0] دعني أرى…
    [1] ممم، أعدّ…
   *[2] لحظة…
}
pepper-admires = { $variant ->
    [0] أحسنت العدّ!
    [1] في الهدف تمامًا!
   *[2] هيا، مرة أخرى!
}
pepper-surprised = { $variant ->
    [0] يا لعينك الثاقبة!
    [1] كنت أدّخرها!
   *[2] يا له من صيد!
}
pepper-pleased = { $variant ->
    [0] سأعتني بهذه.
    [1] عذرًا، لم أقاوم.
   *[2] حصاد صغير لي.
}
pepper-won = { $variant ->
    [0] مباراة جميلة! أخرى؟
    [1] استمتعت! هل نعيد؟
   *[2] ستغلبني في المرة القادمة.
}
pepper-lost = { $variant ->
    [0] لعب رائع!
    [1] فوز مستحَق!
   *[2] أحسنت! واحدة أخرى؟
}
pepper-tied = ندّ لندّ!
