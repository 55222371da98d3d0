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
list = { $most } and { $last }
back = Back
close = Close
cancel = Cancel
dismiss = Dismiss

level-gentle = Gentle
level-gentle-about = She often just plays a pit she likes. Good for a first game.
level-steady = Steady
level-steady-about = She looks four sowings ahead and watches for captures.
level-sharp = Sharp
level-sharp-about = She sees a dozen sowings ahead and more. Bring a plan.
level-master = Master
level-master-about = Perfect on the solved boards, and as strong as a second allows on the rest.

board-classic = Classic
board-sungka = Sungka
board-sungka-about = Seven pits of seven. Long laps and sudden fortunes.
board-kalaha = Kalaha
board-kalaha-about = Six pits of four. The board you know, now a race.
board-sprint = Sprint
board-sprint-about = Four pits of three. Over in a minute; every pearl counts.
board-pyramid = Pyramid
board-pyramid-about = Pits of one to six. Lopsided, with early traps.
board-heavy = Heavy
board-heavy-about = Five pits of six. Crowded: every move feeds the rival.
board-grand = Grand
board-grand-about = Eight pits of six. Room for long chains and slow plans.
board-target = First to { $target }
