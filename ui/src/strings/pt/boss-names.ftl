name-of-boss = { $boss ->
    [pip] Piu
    [hazel] Avelã
    [lily] Lili
    [bandit] Bandido
    [bramble] Espeto
    [tusk] Dentuça
    [bruno] Bruno
    [juniper] Faísca
    [moss] Musgo
    [vesper] Vésper
    [inky] Tintas
   *[ember] Brasa
}
