name-of-boss = { $boss ->
    [pip] Pip
    [hazel] Pili
    [lily] Kokak
    [bandit] Bandido
    [bramble] Tinik
    [tusk] Pangil
    [bruno] Bruno
    [juniper] Kisap
    [moss] Lumot
    [vesper] Silim
    [inky] Tinta
   *[ember] Liyab
}
