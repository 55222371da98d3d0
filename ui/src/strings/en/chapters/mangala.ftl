guide-mangala-about-title = The game and its home
guide-mangala-about = Mangala was played in the coffee houses of the Ottoman Empire, and is played today in schools and tournaments all over Türkiye. Each player has six pits, or kuyu, of four stones, and a store called the hazine. The fuller hazine wins. Your pits are the gold ones.
guide-mangala-sowing-title = One stone stays
guide-mangala-sowing = Lift a pit and leave one stone in it. Sow the rest counterclockwise, into your own hazine but never your rival’s. A single stone just moves on.
guide-mangala-free-turns-title = Free turns
guide-mangala-free-turns = If your last stone falls in your hazine, you move again.
guide-mangala-even-title = Even captures
guide-mangala-even = If your last stone makes a rival’s pit even, you capture all its stones, and your turn is over.
guide-mangala-empty-title = Captures from an empty pit
guide-mangala-empty = If your last stone falls in an empty pit of your own, it goes to your hazine with all the stones across from it. With none across, it stays.
guide-mangala-ending-title = The empty row takes the rest
guide-mangala-ending = The game ends the moment either row is empty, and that row’s owner takes all the stones in the other row. This is the reverse of Classic. Equal stores are a tie.
guide-mangala-match-title = A match of five
guide-mangala-match = A match is five games, or sets, and the players take turns to start. A win scores 1, a tie ½ and a loss 0.
guide-mangala-run-title = Run for home
guide-mangala-run = Hoarding loses here: stones left in your row can go to your rival. Take free turns nearest the hazine first, and watch your odd pits. A single stone in pit 6 is always a free turn.
guide-mangala-reading-title = Where the rules differ
guide-mangala-reading = Programs disagree about a capture that empties the rival’s row. Here the rule is the same as ever: the row is theirs, so they take what is left in yours.

## The examples. A test checks every number and claim in these against the rules: one line each.

example-mangala-sowing = Pit 2 holds 4 stones and keeps 1. It ends in your pit 5.
example-mangala-free-turn = Pit 4 holds 4 stones and ends in your hazine, so you move again.
example-mangala-even = Pit 5 ends in the rival’s pit 2, makes 6 and captures 6.
example-mangala-empty = Pit 2 ends in your pit 4, which was empty. With the 6 stones across, it captures 7.
example-mangala-ending = Pit 6 empties your row. You take the 10 stones left, and you win 28 to 20.
example-mangala-run = Pits 6, 5, 6, 4, 6 earn 5 free turns in a row.
example-mangala-greed = Pit 6 captures 2 and leaves the rival no stone. The rival takes the 7 stones left, and you lose 22 to 26.
