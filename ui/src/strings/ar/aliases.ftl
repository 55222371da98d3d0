name-of-alias = { $alias ->
    [badger] غرير
    [dolphin] دلفين
    [falcon] صقر
    [gazelle] غزال
    [gecko] جيكو
    [hedgehog] قنفذ
    [heron] بلشون
    [koala] كوالا
    [lynx] وشق
    [otter] قضاعة
    [panda] باندا
    [penguin] بطريق
    [puffin] بفن
    [robin] أبو الحناء
    [tiger] نمر
    [zebra] زيبرا
   *[unknown] صديق
}
