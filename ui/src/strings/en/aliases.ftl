## The made-up names of friends who play with no account

name-of-alias = { $alias ->
    [badger] Badger
    [dolphin] Dolphin
    [falcon] Falcon
    [gazelle] Gazelle
    [gecko] Gecko
    [hedgehog] Hedgehog
    [heron] Heron
    [koala] Koala
    [lynx] Lynx
    [otter] Otter
    [panda] Panda
    [penguin] Penguin
    [puffin] Puffin
    [robin] Robin
    [tiger] Tiger
    [zebra] Zebra
   *[unknown] Friend
}
