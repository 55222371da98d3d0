name-of-boss = { $boss ->
    [pip] Pip
    [hazel] Hazel
    [lily] Lily
    [bandit] Bandit
    [bramble] Bramble
    [tusk] Tusk
    [bruno] Bruno
    [juniper] Juniper
    [moss] Moss
    [vesper] Vesper
    [inky] Inky
   *[ember] Ember
}
