name-of-boss = { $boss ->
    [pip] Piou
    [hazel] Noisette
    [lily] Lili
    [bandit] Filou
    [bramble] Picot
    [tusk] Matelot
    [bruno] Bruno
    [juniper] Zigzag
    [moss] Mousse
    [vesper] Vesper
    [inky] Sépia
   *[ember] Braise
}
