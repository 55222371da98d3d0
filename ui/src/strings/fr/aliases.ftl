name-of-alias = { $alias ->
    [badger] Castor
    [dolphin] Dauphin
    [falcon] Faucon
    [gazelle] Gazelle
    [gecko] Gecko
    [hedgehog] Hérisson
    [heron] Héron
    [koala] Koala
    [lynx] Lynx
    [otter] Loutre
    [panda] Panda
    [penguin] Pingouin
    [puffin] Macareux
    [robin] Rouge-gorge
    [tiger] Tigre
    [zebra] Zèbre
   *[unknown] Ami
}
