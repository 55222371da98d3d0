name-of-alias = { $alias ->
    [badger] Badger
    [dolphin] Dolpin
    [falcon] Palkon
    [gazelle] Gasela
    [gecko] Tuko
    [hedgehog] Hedgehog
    [heron] Tagak
    [koala] Koala
    [lynx] Lynx
    [otter] Otter
    [panda] Panda
    [penguin] Penguin
    [puffin] Puffin
    [robin] Robin
    [tiger] Tigre
    [zebra] Sebra
   *[unknown] Kaibigan
}
