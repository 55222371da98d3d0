name-of-alias = { $alias ->
    [badger] Барсук
    [dolphin] Дельфин
    [falcon] Сокол
    [gazelle] Газель
    [gecko] Геккон
    [hedgehog] Ёжик
    [heron] Цапля
    [koala] Коала
    [lynx] Рысь
    [otter] Выдра
    [panda] Панда
    [penguin] Пингвин
    [puffin] Топорик
    [robin] Зарянка
    [tiger] Тигр
    [zebra] Зебра
   *[unknown] Друг
}
