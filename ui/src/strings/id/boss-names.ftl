name-of-boss = { $boss ->
    [pip] Cici
    [hazel] Kenari
    [lily] Lili
    [bandit] Bandit
    [bramble] Duri
    [tusk] Gading
    [bruno] Bruno
    [juniper] Lincah
    [moss] Lumut
    [vesper] Senja
    [inky] Tinta
   *[ember] Bara
}
