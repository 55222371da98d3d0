name-of-boss = { $boss ->
    [pip] Cikcik
    [hazel] Fındık
    [lily] Nilüfer
    [bandit] Haydut
    [bramble] Diken
    [tusk] Dişlek
    [bruno] Tombik
    [juniper] Ardıç
    [moss] Yosun
    [vesper] Alaca
    [inky] Leke
   *[ember] Alev
}
