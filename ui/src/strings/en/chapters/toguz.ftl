guide-toguz-about-title = The game and its home
guide-toguz-about = Toguz Kumalak, “nine pellets”, is a national sport in Kazakhstan, and in Kyrgyzstan as toguz korgool. Each player has nine pits, or otau, of nine balls, and a store called the kazan. The first to take 82 of the 162 balls wins. Your pits are the gold ones.
guide-toguz-sowing-title = The first ball stays
guide-toguz-sowing = Lift a pit and put the first ball back in it. Sow the rest one by one, counterclockwise. A single ball just moves to the next pit. A lap skips no pit, the kazans are not sown, and nobody moves twice.
guide-toguz-captures-title = Even captures
guide-toguz-captures = If your last ball makes a rival’s pit even, all its balls go to your kazan. Only that one pit is taken. The balls lie in pairs, so an odd pit shows one lying alone.
guide-toguz-tuzdyk-title = The tuzdyk
guide-toguz-tuzdyk = If your last ball makes exactly 3 in a rival’s pit, you take the three, and the pit is your tuzdyk for the rest of the game. It is marked with an X.
guide-toguz-limits-title = Three limits on a tuzdyk
guide-toguz-limits = You may have only one. It cannot be your rival’s pit 9. And it cannot have the same number as your rival’s tuzdyk. In each case the three balls stay where they are.
guide-toguz-collect-title = What a tuzdyk earns
guide-toguz-collect = Every ball that falls in a tuzdyk goes straight to its holder’s kazan, whoever sowed it. So your own move can give your rival the game.
guide-toguz-ending-title = Atsyrau, and the end
guide-toguz-ending = A kazan of 82 wins at once, and 81 each is a tie. A player with no ball to move on their turn is in atsyrau: the game ends, and the other takes the balls in their own row. Emptying your row does not end it, since your rival’s move may bring you a ball.
guide-toguz-guard-title = Count odd and even
guide-toguz-guard = Your odd pits can be captured, and a pit of 2 can become a tuzdyk. See where each of your rival’s pits ends. Then move the target, or drop a ball in it to make it even.
guide-toguz-tempo-title = Keep moves in hand
guide-toguz-tempo = Do not spend your one tuzdyk on a pit that few balls will pass. Late in the game, make small moves that keep your balls at home: the player who runs out first leaves the rest to the other.
guide-toguz-reading-title = Where the rules differ
guide-toguz-reading = Some programs leave out the balls on the board at atsyrau; here they count. If a position comes back with the same player to move, the game ends and each takes their own row. That rule is this app’s own, and cannot arise once there is a tuzdyk.

## The examples. A test checks every number and claim in these against the rules: one line each.

example-toguz-sowing = Pit 3 holds 5 balls and keeps 1. It ends in your pit 7.
example-toguz-single = Pit 7 holds 1 ball and keeps none. It ends in your pit 8.
example-toguz-even = Pit 7 ends in the rival’s pit 6, makes 10 and captures 10. A score sheet writes this move as 76.
example-toguz-tuzdyk = Pit 7 ends in the rival’s pit 3, makes 3 and wins a tuzdyk.
example-toguz-ninth = Pit 9 ends in the rival’s pit 9 and makes 3, but captures nothing.
example-toguz-collect = Pit 9 passes your tuzdyk, and your kazan goes from 38 to 39.
example-toguz-gift = Pit 2 passes the rival’s tuzdyk, and you lose 27 to 82.
example-toguz-atsyrau = Pit 9 captures 4 and leaves the rival no ball. You take the 14 balls left, and you win 88 to 74.
example-toguz-guard = You sow pit 6, and the rival’s pit 7 captures 12. Sowing pit 2 would have left no capture at all.
