name-of-alias = { $alias ->
    [badger] Teledu
    [dolphin] Lumba-lumba
    [falcon] Elang
    [gazelle] Gazel
    [gecko] Tokek
    [hedgehog] Landak
    [heron] Kuntul
    [koala] Koala
    [lynx] Lynx
    [otter] Berang-berang
    [panda] Panda
    [penguin] Penguin
    [puffin] Puffin
    [robin] Murai
    [tiger] Harimau
    [zebra] Zebra
   *[unknown] Teman
}
