name-of-boss = { $boss ->
    [pip] Pío
    [hazel] Avellana
    [lily] Lili
    [bandit] Bandido
    [bramble] Púas
    [tusk] Colmillo
    [bruno] Bruno
    [juniper] Menta
    [moss] Musgo
    [vesper] Vésper
    [inky] Tintas
   *[ember] Brasa
}
