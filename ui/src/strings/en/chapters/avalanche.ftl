guide-avalanche-about-title = The game and its home
guide-avalanche-about = Avalanche is a modern game for the Classic board, best known on phones, where it is played by text message. It borrows the relays of much older games. There are 48 marbles, and the fuller store wins. Your pits are the gold ones.
guide-avalanche-relays-title = Relays
guide-avalanche-relays = Sow counterclockwise, into your own store but never your rival’s. If the last marble falls in a pit that holds any, on either side, lift them all and sow on. You may not stop a relay.
guide-avalanche-store-title = Ending in your store
guide-avalanche-store = If the last marble falls in your store, you choose a pit again.
guide-avalanche-stop-title = Ending in an empty pit
guide-avalanche-stop = If the last marble falls in an empty pit, on either side, the turn passes. There are no captures.
guide-avalanche-ending-title = The end
guide-avalanche-ending = When a move has ended with either row empty, the game is over. The marbles that are left go to the owner of their row. Equal stores are a tie.
guide-avalanche-run-title = Keep the turn
guide-avalanche-run = Marbles are won only by passing your store, so look for the move that ends there, and then for the next. To see where a move really ends, rest the pointer on its pit, or press and hold.
guide-avalanche-first-turn-title = The first player can force a win
guide-avalanche-first-turn = From the even start of four marbles a pit, the first player can win before the rival has moved. Against Pepper you start, unless you choose otherwise. Gentle and Steady never play such a line. Sharp and Master do, if they start and find one.
guide-avalanche-deals-title = Fair deals
guide-avalanche-deals = For a real contest, start from a deal: 1 to 5 marbles a pit, with unequal rows. Most random deals have a first-turn win too, so the app tries every possible first turn, and gives you only a deal that has none. One side may still have the better game.
guide-avalanche-reading-title = Where the rules differ
guide-avalanche-reading = Avalanche has no official rules. Here relays go on in both rows, nothing is ever captured, and a row that is empty only in the middle of a move does not end the game.

## The examples. A test checks every number and claim in these against the rules: one line each.

example-avalanche-relay = Pit 3 relays from your pit 5, the rival’s pit 2 and your pit 1. It ends in your pit 3, which was empty.
example-avalanche-store = Pit 3 relays from your pit 5 and ends in your store, so you move again.
example-avalanche-stop = Pit 1 ends in your pit 3, which was empty. With 6 marbles across, it captures nothing.
example-avalanche-ending = Pit 5 empties your row. The rival takes the 6 marbles left, and you win 25 to 23.
example-avalanche-run = Pits 6, 3, 6 earn 3 free turns in a row.
example-avalanche-first-turn = Pits 2, 1, 4, 6, 4, 5, 2, 4, 6 bank 25 of the 48 marbles before the rival moves.
