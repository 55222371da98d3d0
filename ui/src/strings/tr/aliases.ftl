name-of-alias = { $alias ->
    [badger] Porsuk
    [dolphin] Yunus
    [falcon] Doğan
    [gazelle] Ceylan
    [gecko] Geko
    [hedgehog] Kirpi
    [heron] Balıkçıl
    [koala] Koala
    [lynx] Vaşak
    [otter] Su Samuru
    [panda] Panda
    [penguin] Penguen
    [puffin] Deniz Papağanı
    [robin] Kızılgerdan
    [tiger] Kaplan
    [zebra] Zebra
   *[unknown] Arkadaş
}
