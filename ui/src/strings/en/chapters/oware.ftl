guide-oware-about-title = The game and its home
guide-oware-about = Oware comes from the Akan of Ghana. It is played all over West Africa and the Caribbean, as awalé, ouril or warri. These are the abapa rules of tournaments. The grey seeds are called nickernuts, and the first to capture 25 of the 48 wins.
guide-oware-sowing-title = Sowing
guide-oware-sowing = The gold pits, or houses, are yours. Lift all the seeds from one and sow them one by one, counterclockwise. No seed is sown into a store, which only keeps what you capture, and nobody ever moves twice.
guide-oware-laps-title = Laps
guide-oware-laps = Twelve seeds or more go all the way round. The pit they came from is skipped on every lap.
guide-oware-captures-title = Capture at 2 or 3
guide-oware-captures = If your last seed makes 2 or 3 in a rival’s pit, you capture them. You never capture in your own row.
guide-oware-chains-title = Chains
guide-oware-chains = After a capture, look at the pit before it. If that is your rival’s and holds 2 or 3, take it too, and so on back until one does not.
guide-oware-slam-title = The grand slam
guide-oware-slam = A move that would capture every seed in your rival’s row is a grand slam, even if they all lie in one pit. You may play it, but it takes nothing.
guide-oware-feeding-title = Feeding
guide-oware-feeding = If your rival’s row is empty, you must play a move that reaches it. If you have none, the game ends and you take the seeds in your own row.
guide-oware-ending-title = The end
guide-oware-ending = A store of 25 wins at once, and the seeds on the board stay there. The game also ends the first time a position comes back with the same player to move: each then takes their own row. 24 each is a tie.
guide-oware-guard-title = Guard your ones and twos
guide-oware-guard = A pit of 1 or 2 is one seed from being captured, and several side by side invite a chain. Count which of your rival’s pits reach them. Then move the target, or add a seed so that the count no longer fits.
guide-oware-kroo-title = Build a kroo
guide-oware-kroo = A kroo is a pit with enough seeds to go right round. Its first lap puts a seed in each of your rival’s empty pits, and its second can capture them. While it grows, make small moves that keep your seeds at home.
guide-oware-reading-title = Where the rules differ
guide-oware-reading = Some tables forbid the grand slam, or let it capture. Here it is legal and takes nothing. Across a real board, players agree when the seeds are only going round; here the first repetition settles it. The solved game Awari has other rules for both.

## The examples. A test checks every number and claim in these against the rules: one line each.

example-oware-sowing = Pit 5 holds 4 seeds and ends in the rival’s pit 3. Your store stays at 0.
example-oware-lap = Pit 3 holds 12 seeds and ends in your pit 4. The lap leaves pit 3 empty.
example-oware-capture = Pit 5 ends in the rival’s pit 3, makes 2 and captures 2.
example-oware-chain = Pit 6 ends in the rival’s pit 4. The chain takes 2, 3 and 2, and stops at a pit of 5.
example-oware-slam = Pit 6 would take all 5 seeds in the rival’s row, so it captures nothing.
example-oware-feeding = The rival’s row is empty. Only pit 3 reaches it, so no other may be played.
example-oware-unfed = Pit 6 empties your row, and no reply reaches it. The rival takes the 4 seeds left, and you lose 23 to 25.
example-oware-majority = Pit 5 captures 2, and you win 25 to 14 with 9 seeds still on the board.
example-oware-repetition = After 12 moves the position is back. Each takes 1 seed, and you win 25 to 23.
example-oware-guard = You sow pit 4, and the rival’s pit 4 captures 3. Sowing pit 2 would have left no capture at all.
example-oware-kroo = Pit 6 holds 15 seeds and ends in the rival’s pit 4. The chain takes 2, 3 and 2.
