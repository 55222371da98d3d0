mode-classic = Classic
mode-classic-about = Most seeds wins
mode-classic-gist = Land your last seed in your store to move again, or in an empty pit of yours to capture. The most seeds wins.
mode-rivals = Rivals
mode-rivals-about = A race, on six boards
mode-online = Online
mode-friend = Play a friend

## The five games beyond Classic and Rivals: where each is played, and its rules in a breath

mode-oware = Oware
mode-oware-about = Ghana, West Africa and the Caribbean
mode-oware-gist = Capture a rival’s pit when your last seed makes it two or three. The first to 25 wins.
mode-toguz = Toguz Kumalak
mode-toguz-about = Kazakhstan and Kyrgyzstan
mode-toguz-gist = Make a rival’s pit even to take it, or three to own it for good. The first to 82 wins.
mode-mangala = Mangala
mode-mangala-about = Türkiye, at home and in school tournaments
mode-mangala-gist = Make a rival’s pit even to take it. Whoever’s row empties first takes the rest.
mode-avalanche = Avalanche
mode-avalanche-about = Played on phones, by text message
mode-avalanche-gist = End among other marbles, and you lift them all and sow on. There are no captures.
mode-congkak = Congkak
mode-congkak-about = Malaysia, Indonesia; Sungka in the Philippines
mode-congkak-gist = End among other shells, and you lift them all and sow on. End in your empty pit to capture.
# Where the whole name has no room.
toguz-for-short = Toguz

## The boards of Rivals

to-congkak = Traditional Sungka
to-congkak-about = To sow on and on, as in the Philippines, play Congkak.

## Starting a game

learn-offer = New to { name-of-variant }?
learn-rules = Rules
avalanche-start = Start
avalanche-even = Even
avalanche-even-about = Four marbles a pit. Whoever goes first can force a win.
avalanche-deal = From a deal
avalanche-deal-about = Uneven pits, new each game. Nobody can win on the first turn.
from-a-deal = from a deal
mangala-length = Play
mangala-single = One game
mangala-match = Match of five
mangala-match-about = A win is 1 point and a tie ½. You take turns to go first.
start-match = Start match

## Pepper’s levels, Classic’s rules and the boards of Rivals

level = Pepper’s level
seeds-a-pit = Seeds in each Classic pit
empty-captures = Empty captures too
empty-captures-about = A last seed in your own empty pit goes to your store, even with nothing across.
level-gentle-about = She often just plays a pit she likes. Good for a first game.
level-steady-about = She looks four moves ahead and watches for captures.
level-sharp-about = She sees a dozen moves ahead and more. Bring a plan.
level-master-perfect = Perfect from an even start: she never lets a win or a tie slip.
level-master-about = { $variant ->
    [kalah] { level-master-perfect }
    [kalah-empty] { level-master-perfect }
    [mangala] { level-master-perfect }
    [rivals] Perfect on the solved boards, and as strong as a second allows on the rest.
   *[other] As strong as a second’s thought allows, but not perfect in this game.
}
level-sharp-unsolved = She looks many moves ahead and misses little. Bring a plan.
strength-more = More strengths, and a head start
strength-of-twenty = Strength { $strength } of { $most }
strength-about = { $level ->
    [gentle] She sees short moves and plain captures, and misses what takes more counting.
   *[other] She looks further ahead than Steady, but not as far as Sharp.
}
match-me = Match me
match-me-about = She picks her strength between games, from your results without undo or hints.
match-me-next = Your rating in this game is { $rating }, so next she plays at strength { $strength }.
handicap = Head start
handicap-none = None
handicap-seeds = { $count ->
    [one] { $count } seed for { $name }
   *[other] { $count } seeds for { $name }
}
handicap-seeds-yours = { $count ->
    [one] { $count } seed for you
   *[other] { $count } seeds for you
}
handicap-about = They go from the other row straight to the store.
handicap-uncounted = Such a game does not count in your statistics or rating.
board-sungka-about = Seven pits of seven. Big handfuls, and long laps.
board-kalaha-about = Six pits of four. The Classic board, now a race.
board-sprint-about = Four pits of three. Over in a minute; every pearl counts.
board-pyramid-about = Pits of one to six. Lopsided, with early traps.
board-heavy-about = Five pits of six. Crowded: every move feeds the rival.
board-grand-about = Eight pits of six. Room for long chains and slow plans.
board-target = First to { $target }

## Results so far

tally-won = Won
tally-tied = Tied
tally-lost = Lost
