name-of-alias = { $alias ->
    [badger] Борсық
    [dolphin] Дельфин
    [falcon] Сұңқар
    [gazelle] Қарақұйрық
    [gecko] Геккон
    [hedgehog] Кірпі
    [heron] Құтан
    [koala] Коала
    [lynx] Сілеусін
    [otter] Кәмшат
    [panda] Панда
    [penguin] Пингвин
    [puffin] Паффин
    [robin] Таңшымшық
    [tiger] Жолбарыс
    [zebra] Зебра
   *[unknown] Дос
}
