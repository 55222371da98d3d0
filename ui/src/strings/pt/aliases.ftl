name-of-alias = { $alias ->
    [badger] Texugo
    [dolphin] Golfinho
    [falcon] Falcão
    [gazelle] Gazela
    [gecko] Lagartixa
    [hedgehog] Ouriço
    [heron] Garça
    [koala] Coala
    [lynx] Lince
    [otter] Lontra
    [panda] Panda
    [penguin] Pinguim
    [puffin] Fradinho
    [robin] Pisco
    [tiger] Tigre
    [zebra] Zebra
   *[unknown] Amigo
}
