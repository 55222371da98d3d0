name-of-boss = { $boss ->
    [pip] Пип
    [hazel] Шишка
    [lily] Лилия
    [bandit] Бандит
    [bramble] Репей
    [tusk] Клык
    [bruno] Бруно
    [juniper] Шустрик
    [moss] Тина
    [vesper] Зорька
    [inky] Клякса
   *[ember] Пламень
}
