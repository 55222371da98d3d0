guide-chapter = Chapter
guide-next = Next: { name-of-chapter }
guide-rival = Rival
guide-sow = Sow
guide-play = Show me
guide-replay = Again
guide-games = Rules of the other games
guide-whole = The whole guide
guide-rest = Controls, levels and Classic

name-of-chapter = { $chapter ->
    [rules] Rules
    [playing] Playing
    [rivals] Rivals
    [strategy] Strategy
   *[mistakes] Mistakes
}

## Rules

guide-set-up-title = The board and the goal
guide-set-up = The gold pits and the gold store are yours; the blue ones are your rival’s. The small numbers that appear on the rim count each player’s pits toward their store. Whoever ends with more seeds in store wins.
guide-sowing-title = Sowing
guide-sowing = On your turn, lift all the seeds from one of your pits. They fall one by one, counterclockwise: along your row, into your store, then along your rival’s row.
guide-laps-title = Laps
guide-laps = A big handful comes round to your side again. It passes over your rival’s store, but not over the pit it came from.
guide-free-turns-title = Free turns
guide-free-turns = If your last seed falls in your store, you move again, as many times as you can manage it.
guide-captures-title = Captures
guide-captures = If your last seed falls in an empty pit of your own, it goes to your store with all the seeds across from it. Then your turn is over.
guide-capture-rules-title = When nothing lies across
guide-capture-rules = By the usual rule there is no capture, and the seed stays. With “Empty captures too”, which you choose when a game starts, it goes to your store alone.
guide-ending-title = The end
guide-ending = A Classic game ends the moment either row is empty, even in a run of free turns. The seeds that are left go to the owner of their row. Equal stores are a tie.

## Playing

guide-touch-title = Touch and mouse
guide-touch = Tap or click one of your pits to sow it. To see where its last seed will land, rest the pointer on it, or press and hold; letting go after a hold sows nothing.
guide-keys-title = Keys
guide-keys = The number keys sow your pits, counting toward your store. The arrows move among them, and Enter or Space sows. U undoes, H hints, and B reads the whole board to a screen reader.
guide-levels-title = How strong is Pepper?
guide-levels = Choose her level when you start a game, or any of twenty strengths: Gentle is 5, Steady 13, Sharp 19 and Master 20. With Match me, she finds your strength for you. The beginner here is a player who takes every free turn and capture in sight, but never looks ahead.
guide-level-gentle = Takes the free turns and captures that she notices, but often just plays a pit she likes. A beginner wins about three games in four.
guide-level-steady = Looks four sowings ahead and watches for your captures. She beats a beginner most of the time.
guide-level-sharp = Looks a dozen sowings ahead or more. A beginner hardly ever wins.
guide-level-master = Plays the very best move wherever she can work the game out to its end.

## Rivals

guide-race-title = A race to the target
guide-race = Rivals is sown like Classic, with pearls. The first store to hold more than half of them wins at once, and the ring round each store shows how near it is.
guide-lone-pearl-title = Every empty pit captures
guide-lone-pearl = A last pearl in your own empty pit always goes to your store, even with nothing across.
guide-skip-title = No pearls, no turn
guide-skip = An empty row does not end the game. A player with no pearls is skipped until some are sown their way.
guide-tie-title = A tie
guide-tie = If every pearl is in a store and nobody has reached the target, the game is tied.
guide-boards-title = The six boards
guide-boards = All six use these same rules. Sungka and Kalaha borrow the names of traditional games whose rules vary from region to region and differ from ours: traditional Sungka, for one, sows on in relays. To play it that way, choose Congkak.

## Strategy

guide-count-title = Count to the last seed
guide-count = Only the last seed earns a free turn or a capture, so find where it falls before you move.
guide-nearest-first-title = Take free turns nearest the store first
guide-nearest-first = A sowing changes only the pits ahead of it. Start beside the store, and the free turns behind stay ready.
guide-look-across-title = Look across the board
guide-look-across = An empty pit of yours is worth what lies across from it. Find your rival’s fullest pits, then see what faces them.
guide-plan-title = Plan a capture
guide-plan = A free turn empties a pit and leaves you the move, so you can land there before your rival can answer.
guide-reply-title = Check the reply
guide-reply = Your rival’s empty pits threaten the pits that face them. Before you move, count whether any of their seeds can get there.
guide-hoard-title = Hoard late in the game
guide-hoard = In Classic, the seeds left in your row are yours at the end. Make small moves that keep them at home while your rival runs out.
guide-grow-title = Let one pit grow
guide-grow = A pit that holds exactly one lap ends where it began, and always captures. With one seed more, it never does.
guide-bad-choices-title = Leave bad choices
guide-bad-choices = Nobody may pass. When your rival has few pits to choose from, a quiet move can force them to play one that helps you.
guide-watch-target-title = Watch the target
guide-watch-target = In Rivals, work out how many pearls each of you still needs. A threat to reach the target matters more than any capture that falls short.
guide-practise-title = Learn with undo and hint
guide-practise = When Pepper surprises you, undo and look for what you missed. Choose a move before you ask for a hint, then compare the two.

## Mistakes

guide-feeding-title = Feeding your rival
guide-feeding = Seeds that pass your store are your rival’s to use. A full pit near the store gives most of itself away.
guide-spoiling-title = Spoiling a free turn
guide-spoiling = One more seed in a pit that was just right makes it overshoot the store.
guide-emptying-title = Emptying your row too early
guide-emptying = In Classic, an empty row ends the game, and your rival keeps everything on their side.
guide-skipped-store-title = Forgetting which store is skipped
guide-skipped-store = Count your own store, and never your rival’s.

## The examples. A test checks every number and claim in these against the rules: one line each.

example-set-up = With 4 seeds in each of the 12 pits there are 48 in all, so 25 are enough to win.
example-sowing = Pit 5 holds 4 seeds. They fall in your pit 6, your store, the rival’s pit 1 and the rival’s pit 2.
example-lap = Pit 6 holds 10 seeds. They pass over the rival’s store, which stays at 7, and the last falls in your pit 3.
example-free-turn = Pit 3 ends in your store, so you go again and sow pit 6.
example-capture = Pit 2 ends in your pit 4, which was empty. With the 6 seeds across, it captures 7.
example-nothing-across = The usual rule: pit 2 ends in your pit 4, and the seed stays there.
example-empty-captures = With “Empty captures too”, the same move captures 1.
example-ending = Pit 6 empties your row. The rival keeps the 4 seeds left, and you win 26 to 22.
example-target = The target is 25. Pit 1 captures 4 and wins, with 8 pearls still on the board.
example-lone-pearl = Pit 1 ends in your pit 2. Nothing lies across, so it captures 1.
example-skip = Pit 2 captures the rival’s last pearls, so you move again. Pit 4 feeds them, and their turn comes back.
example-tie = The last pearl makes it 12 to 12, short of the target of 13.
example-count = Pit 2 is 5 places from your store and holds 5 seeds: a free turn.
example-nearest-first = Pits 6, 5, 6, 4, 6 earn 5 free turns in a row.
example-look-across = Pit 1 would capture 2. Pit 3 ends across from a fuller pit, and captures 9.
example-plan = Pit 6 earns a free turn and is left empty. Then pit 4 ends there and captures 8.
example-reply = You sow pit 1, and the rival’s pit 3 captures 10. Sowing your pit 3 first would have left no capture at all.
example-hoard = Pit 6 would hand over 3 seeds. Pit 2 keeps them all, the rival runs out, and you win 28 to 20.
example-one-lap = A lap of this board is 13 places. Pit 3 holds 13 seeds, and captures 7.
example-over-a-lap = With 14 seeds, the same pit ends in your pit 4 and captures nothing.
example-bad-choices = After your pit 1, the rival’s only move is pit 6. It brings you 4 seeds, and you win 26 to 22.
example-watch-target = The rival needs 3 more. Your pit 5 captures 2, but the rival’s pit 4 captures 5 and wins. Sowing pit 2 would have stopped that.
example-feeding = The rival is down to 1 seed. Pit 6 banks 1 and hands over 6.
example-spoiling = This row could earn 5 free turns. Pit 4 earns 1, and leaves no other.
example-emptying = Pit 6 and then pit 4 empty your row, and you lose 22 to 26. Starting with pit 4 wins against any defence.
example-skipped-store = Counting the rival’s store, pit 6 seems to end in your empty pit 2. It really ends in your pit 3 and captures nothing.
