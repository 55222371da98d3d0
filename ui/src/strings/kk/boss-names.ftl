name-of-boss = { $boss ->
    [pip] Шипи
    [hazel] Жаңғақ
    [lily] Тұңғиық
    [bandit] Қарақшы
    [bramble] Тікен
    [tusk] Азулы
    [bruno] Қоңыр
    [juniper] Арша
    [moss] Мүк
    [vesper] Ымырт
    [inky] Сия
   *[ember] Жалын
}
