name-of-alias = { $alias ->
    [badger] Tejón
    [dolphin] Delfín
    [falcon] Halcón
    [gazelle] Gacela
    [gecko] Geco
    [hedgehog] Erizo
    [heron] Garza
    [koala] Koala
    [lynx] Lince
    [otter] Nutria
    [panda] Panda
    [penguin] Pingüino
    [puffin] Frailecillo
    [robin] Petirrojo
    [tiger] Tigre
    [zebra] Cebra
   *[unknown] Amigo
}
