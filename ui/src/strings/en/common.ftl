app-name = Mancala
you = You
pepper = Pepper
seeds = { $count ->
    [one] { $count } seed
   *[other] { $count } seeds
}
pearls = { $count ->
    [one] { $count } pearl
   *[other] { $count } pearls
}
