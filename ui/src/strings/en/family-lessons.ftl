## The five games' lessons, in the form of those in tutorial.ftl. What follows a move is short,
## because it shares three lines with the telling of that move. A title has room for ten letters.

tutorial-fell = { $pit ->
    [0] { $variant ->
        [mangala] It ended in your hazine.
        [congkak] It ended in your rumah.
       *[other] It ended in your store.
    }
   *[other] { $side ->
        [s] It ended in your pit { $pit }.
       *[n] It ended in Pepper’s pit { $pit }.
    }
}
tutorial-game-invitation = That is { name-of-variant }. Ready for a game with Pepper?
tutorial-game-play = Play now
tutorial-game-resume = Back to your game

## Oware

tutorial-owareSow-title = No store
tutorial-owareSow-task = Sow into Pepper’s row.
tutorial-owareSow = Sowing passes the stores by: they only keep captures. Choose a gold pit that reaches Pepper’s row.
tutorial-passed-owareSow = None fell in your store, and there are no free turns.
tutorial-missed-owareSow = { tutorial-fell } Choose a pit nearer her row.

tutorial-owareCapture-title = Capture
tutorial-owareCapture-task = Make 2 or 3 in her row.
tutorial-owareCapture = If your last seed makes 2 or 3 in a pit of Pepper’s, you capture them. Which pit does that?
tutorial-passed-owareCapture = Only captures score in Oware.
tutorial-missed-owareCapture = { tutorial-fell } Aim for her pit of 1.

tutorial-owareChain-title = Chain
tutorial-owareChain-task = Capture several pits.
tutorial-owareChain = A capture runs back through each pit of hers that now holds 2 or 3. Find the move that takes three pits.
tutorial-passed-owareChain = It stopped at her pit of 5.
tutorial-missed-owareChain = Aim for the far end of her small pits.

tutorial-owareFeed-title = Feeding
tutorial-owareFeed-task = Give Pepper a move.
tutorial-owareFeed = Pepper’s row is empty, so you must feed her. Only a pit that reaches her row may be played.
tutorial-passed-owareFeed = If no pit can feed her, the game ends and you keep your row.
tutorial-missed-owareFeed = { tutorial-comfort }

tutorial-owareSlam-title = Grand slam
tutorial-owareSlam-task = Reach { $target } in one move.
tutorial-owareSlam = { $target } wins, and you have { $store }. But a grand slam, which would take all her row, takes nothing. Leave her some.
tutorial-passed-owareSlam = You left her a move, reached { $target } and won!
tutorial-missed-owareSlam = Capture one of her pits, and leave the other.

## Toguz Kumalak

tutorial-toguzSow-title = One stays
tutorial-toguzSow-task = Choose any gold pit.
tutorial-toguzSow = Choose any of your gold pits. The first ball stays in it, and the rest fall one by one.
tutorial-passed-toguzSow = One ball stayed. Only a single ball leaves its pit empty.
tutorial-missed-toguzSow = { tutorial-comfort }

tutorial-toguzEven-title = Even pits
tutorial-toguzEven-task = Capture an odd pit.
tutorial-toguzEven = If your last ball makes a pit of Pepper’s even, you take it all. Which pit ends in an odd one of hers?
tutorial-passed-toguzEven = Your store is the kazan.
tutorial-missed-toguzEven = { tutorial-fell } Aim for her 11.

tutorial-toguzTuzdyk-title = Tuzdyk
tutorial-toguzTuzdyk-task = Make exactly 3.
tutorial-toguzTuzdyk = Make exactly 3 in a pit of Pepper’s, and it is yours for good: a tuzdyk. Her pit 9 can never be one.
tutorial-passed-toguzTuzdyk = You get only one in a game.
tutorial-missed-toguzTuzdyk = { tutorial-fell } Aim for the 2 in her pit 3.

tutorial-toguzCollect-title = Collect
tutorial-toguzCollect-task = Sow past your tuzdyk.
tutorial-toguzCollect = Every ball that falls in your tuzdyk, the X, goes to your kazan. Find the pit that gets that far.
tutorial-passed-toguzCollect = Pepper’s sowing pays you in the same way.
tutorial-missed-toguzCollect = { tutorial-fell } That is short of the X.

tutorial-toguzAtsyrau-title = Atsyrau
tutorial-toguzAtsyrau-task = Leave her no ball.
tutorial-toguzAtsyrau = { $target } wins. If Pepper has no ball to move, that is atsyrau, and your row goes to your kazan. Take her last pit.
tutorial-passed-toguzAtsyrau = Atsyrau! You won with { $store }.
tutorial-missed-toguzAtsyrau = { tutorial-fell } She can still move.

## Mangala

tutorial-mangalaSow-title = One stays
tutorial-mangalaSow-task = Choose any gold pit.
tutorial-mangalaSow = Choose any gold pit. One stone stays in it. The rest fall one by one, in your hazine, the store, too.
tutorial-passed-mangalaSow = One stone stayed. Only a single stone leaves its pit empty.
tutorial-missed-mangalaSow = { tutorial-comfort }

tutorial-mangalaFreeTurn-title = Free turn
tutorial-mangalaFreeTurn-task = End in your hazine.
tutorial-mangalaFreeTurn = If your last stone falls in your hazine, you move again. Remember the one that stays as you count.
tutorial-passed-mangalaFreeTurn = In a game, you would now move again.
tutorial-missed-mangalaFreeTurn = { tutorial-fell } One stays behind.

tutorial-mangalaEven-title = Even pits
tutorial-mangalaEven-task = Capture an odd pit.
tutorial-mangalaEven = If your last stone makes a pit of Pepper’s even, you take it all. Which pit ends in an odd one of hers?
tutorial-passed-mangalaEven = Odd pits are never safe.
tutorial-missed-mangalaEven = { tutorial-fell } Aim for her 5.

tutorial-mangalaEmpty-title = Empty pit
tutorial-mangalaEmpty-task = End in your empty pit.
tutorial-mangalaEmpty = A last stone in an empty pit of yours captures all that lies across. Which pit ends in your empty one?
tutorial-passed-mangalaEmpty = With none across, your stone would stay.
tutorial-missed-mangalaEmpty = { tutorial-fell } Aim for your empty pit.

tutorial-mangalaWin-title = Run out
tutorial-mangalaWin-task = Empty your row.
tutorial-mangalaWin = You are behind, but whoever empties their own row takes all of the other row. Sow your last stone.
tutorial-passed-mangalaWin = Her row became yours, and you won with { $store }!
tutorial-missed-mangalaWin = { tutorial-comfort }

## Avalanche

tutorial-avalancheRelay-title = Relay
tutorial-avalancheRelay-task = End in a pit with marbles.
tutorial-avalancheRelay = If your last marble falls among others, you lift them all and sow on. Which gold pit starts such a relay?
tutorial-passed-avalancheRelay = It ran on until it met an empty pit.
tutorial-missed-avalancheRelay = { tutorial-fell } That pit was empty.

tutorial-avalancheStop-title = No captures
tutorial-avalancheStop-task = End in your empty pit.
tutorial-avalancheStop = An empty pit ends your turn, and nothing is ever captured. Try it: end in an empty pit of your own.
tutorial-passed-avalancheStop = The marbles across stay hers. Only your store scores.
tutorial-missed-avalancheStop = { tutorial-fell } Aim for your pit 3.

tutorial-avalancheStore-title = Free turn
tutorial-avalancheStore-task = End in your store.
tutorial-avalancheStore = End in your store, and you move again. No pit gets there alone, so find the relay that does.
tutorial-passed-avalancheStore = Long runs of these win games.
tutorial-missed-avalancheStore = { tutorial-fell } Start a relay.

tutorial-avalancheWin-title = Win
tutorial-avalancheWin-task = Empty your row.
tutorial-avalancheWin = An empty row ends the game, and Pepper keeps what is in hers. You lead, so empty yours in one move.
tutorial-passed-avalancheWin = Your row is empty, and you won with { $store }!
tutorial-missed-avalancheWin = You have a marble left. Start a relay.

## Congkak

tutorial-congkakRelay-title = Relay
tutorial-congkakRelay-task = End in a pit with shells.
tutorial-congkakRelay = If your last shell falls among others, you lift them all and sow on. Which gold pit starts such a relay?
tutorial-passed-congkakRelay = It ran on until it met an empty pit.
tutorial-missed-congkakRelay = { tutorial-fell } That pit was empty.

tutorial-congkakStore-title = The rumah
tutorial-congkakStore-task = End in your rumah.
tutorial-congkakStore = End in your rumah, the store, and you move again. No pit gets there alone, so find the relay that does.
tutorial-passed-congkakStore = Long runs of these win games.
tutorial-missed-congkakStore = { tutorial-fell } Start a relay.

tutorial-congkakCapture-title = Tembak
tutorial-congkakCapture-task = Capture her 9.
tutorial-congkakCapture = A last shell in an empty pit of yours captures all that lies across. Find the relay that ends across from her 9.
tutorial-passed-congkakCapture = That shot is called tembak.
tutorial-missed-congkakCapture = { tutorial-fell } Aim for your pit 5.

tutorial-congkakSkip-title = No shells
tutorial-congkakSkip-task = Take her last shells.
tutorial-congkakSkip = With no shells Pepper is skipped, and you play on until the board is empty. Capture her last pit.
tutorial-passed-congkakSkip = With { $store } you cannot be caught!
tutorial-missed-congkakSkip = She still has shells. Aim for your pit 6.
