## The menu

mode-resume = Continue your game
games-waiting = { $count ->
    [one] A game is waiting for you
   *[other] { $count } games are waiting for you
}
mode-review = Review
review-resume = Back to the review
mode-classic = Classic
mode-classic-about = Kalah against Pepper
mode-rivals = Rivals
mode-rivals-about = A race, on six boards
mode-games = All games
mode-games-about = Oware, Congkak and three more
mode-twoPlayers = Two players
mode-twoPlayers-about = Share this device
mode-friend = Play a friend
mode-friend-about = Send a link, or show a code
mode-boss = Boss Battle
mode-boss-about = Twelve rivals, 36 stars
mode-online = Online
mode-online-about = Rated, against people
mode-puzzle = Puzzles
mode-puzzle-about = Find the only way
coach = Coach
set-up = Set up a position
guide = Guide
history = History
settings = Settings
statistics = Statistics
keys = Keys
