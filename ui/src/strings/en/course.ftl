## The course. Each lesson has a title, a task, and the point to keep. A test holds its positions to the task.

course-count-title = Count to the last seed
course-count = A last seed in your store earns another turn. Which pit ends there?
course-count-point = Only the last seed matters, so count to it before you sow.

course-again-title = One free turn makes another
course-again = Take a free turn, then look again. Its seeds may have readied another pit.
course-again-point = Every sowing changes the pits ahead of it. Count again after each.

course-capture-title = Land in an empty pit
course-capture = A last seed in your own empty pit takes all that lies across. Find the capture.
course-capture-point = Your empty pits are weapons. See which pit can reach each one.

course-lookAcross-title = Look across the board
course-lookAcross = More than one pit captures here. Look across, and take the most.
course-lookAcross-point = An empty pit is worth what lies across from it.

course-nearestFirst-title = Nearest the store first
course-nearestFirst = Several pits are just right. Earn three free turns in a row.
course-nearestFirst-point = Start beside the store, and the free turns behind it stay ready.

course-plan-title = Plan a capture
course-plan = A free turn leaves its pit empty. Take one, then land in that pit.
course-plan-point = Two moves in a row give Pepper no time to defend.

course-dodge-title = Move out of danger
course-dodge = Pepper threatens to capture one of your pits. Get its seeds out of the way.
course-dodge-point = Before every move, see what faces your rival’s empty pits.

course-block-title = Fill the empty pit
course-block = Pepper threatens a capture. Drop a seed into the pit where she would land.
course-block-point = A pit that holds even one seed cannot capture.

course-upset-title = Spoil her count
course-upset = Pepper threatens a capture. Add a seed to the pit that she would sow.
course-upset-point = One seed more, and her last seed falls somewhere else.

course-strikeFirst-title = Strike first
course-strikeFirst = Pepper threatens a capture. Take the very pit that she would sow.
course-strikeFirst-point = The best defence also wins seeds.

course-bait-title = Refuse the bait
course-bait = You can capture, but then Pepper takes more. Find the move that leaves her no capture.
course-bait-point = Before you capture, check the reply.

course-roundTheCorner-title = Round the corner
course-roundTheCorner = A big pit goes through Pepper’s row and comes home. Use it to capture.
course-roundTheCorner-point = It drops a seed across from your empty pit on the way, so it always takes something.

course-oneLap-title = Exactly one lap
course-oneLap = A lap of this board is 13 places. Where does a pit of 13 end?
course-oneLap-point = It ends in its own pit, which is then empty, so it always captures.

course-spoil-title = Spoil her free turns
course-spoil = Some of Pepper’s pits are just right for free turns. Overfill them all.
course-spoil-point = A few seeds are a small price for stopping a run.

course-starve-title = Do not feed her
course-starve = Pepper is running short. Make a move that gives her no seed.
course-starve-point = Seeds that pass your store are your rival’s to use.

course-wait-title = A free turn can wait
course-wait = Near the end, spare moves matter more than a quick seed. Skip the free turn, and give her no seed.
course-wait-point = That seed will still be there, and so will the move.

course-stayAlive-title = Do not run dry
course-stayAlive = One way empties your row in this very turn, and throws away the win. Find the other.
course-stayAlive-point = The other way used up every move in one turn. Keep one in hand.

course-squeeze-title = Leave a bad choice
course-squeeze = Pepper has one move, and it feeds you. Give her no seed, so that she must play it.
course-squeeze-point = Nobody may pass, so a rival with no good move must make a bad one.

course-finish-title = Take her last seeds
course-finish = When Pepper’s row is empty, you keep all of yours. Empty it now.
course-finish-point = The game ends at once, and your whole row goes to your store.

course-reachTarget-title = Reach the target
course-reachTarget = In Rivals the first to 25 wins at once. Get there in this turn.
course-reachTarget-point = Count what you still need before you look for anything else.

course-stopTarget-title = Stop her short
course-stopTarget = Pepper can reach 25 with her next move. Stop her.
course-stopTarget-point = When your rival is one move from the target, that comes before all else.

course-hoard-title = The race at the end
course-hoard = You are behind, but your row is yours at the end. Keep it home until she runs out.
course-hoard-point = Small moves that stay in your row outlast a rival who has few.
