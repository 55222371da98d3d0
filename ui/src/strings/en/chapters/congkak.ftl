guide-congkak-about-title = The game and its home
guide-congkak-about = Congkak is played on a boat-shaped board in Malaysia, Singapore and Brunei, in Indonesia as congklak or dakon, and in the Philippines as sungka. Each player has seven pits, the kampung, of seven shells, and a store called the rumah. The fuller rumah wins. Your pits are the gold ones.
guide-congkak-relays-title = Relays
guide-congkak-relays = Sow along your row, into your own rumah but never your rival’s. If the last shell falls in a pit that holds any, on either side, you must lift them all and sow on. If it falls in an empty pit, your turn is mati, or dead.
guide-congkak-store-title = Ending in your rumah
guide-congkak-store = If the last shell falls in your rumah, you choose a pit again.
guide-congkak-captures-title = Tembak: the capture
guide-congkak-captures = If the last shell falls in an empty pit of your own, it goes to your rumah with all the shells across from it. With none across, it stays. Either way the turn passes.
guide-congkak-skip-title = No shells, no turn
guide-congkak-skip = An empty row does not end the game. A player with no shells is skipped until some are sown their way.
guide-congkak-ending-title = The end
guide-congkak-ending = The game goes on until the board is empty. Of the 98 shells, 50 are enough to win, and 49 each is a tie.
guide-congkak-run-title = Keep the turn, then shoot
guide-congkak-run = Take the moves that end in your rumah first. When none is left, look for a tembak across from a full pit, and see which of your own full pits face an empty one. To see where a move really ends, rest the pointer on its pit, or press and hold.
guide-congkak-first-turn-title = The first player can force a win
guide-congkak-first-turn = Played in turns, as here, the first player can win from the even start before the rival has moved. Against Pepper you start, unless you choose otherwise. Gentle and Steady never play such a line. Sharp and Master do, if they start and find one.
guide-congkak-reading-title = Where the rules differ
guide-congkak-reading = By tradition both players start at once, which makes the start fair. Further rounds follow, in which any pit that the loser cannot fill is “burnt” and left out. The app plays one round, in turns. Many tables sow clockwise, which is the same game in a mirror, and some allow a tembak only after a lap; here none is needed.

## The examples. A test checks every number and claim in these against the rules: one line each.

example-congkak-relay = Pit 3 relays from your pit 5 and the rival’s pit 2. It ends in the rival’s pit 7, which was empty.
example-congkak-store = Pit 3 relays from your pit 5 and ends in your rumah, so you move again.
example-congkak-capture = Pit 1 relays from your pit 3 and ends in your pit 5, which was empty. With the 9 shells across, it captures 10.
example-congkak-nothing-across = Pit 3 ends in your pit 4. With no shells across, it captures nothing.
example-congkak-skip = Pit 4 captures 5 and leaves the rival no shell, so you move again.
example-congkak-ending = Pit 7 empties the board, and you win 53 to 45.
example-congkak-first-turn = Pits 1, 2, 7, 7, 1, 3, 5, 1, 2, 2, 5 bank 52 of the 98 shells before the rival moves.
