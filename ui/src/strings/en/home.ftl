## Home

home-waiting = Waiting for you
home-in-play = In play
home-today = Today
home-games = Games from round the world
home-ways = Ways to play
home-more = More
home-show-more = Show { $count } more
home-continue = Continue
home-puzzle = A puzzle
home-your-turn = Your turn
home-score = { $own }–{ $rival }
continue-game = Continue · { home-score }
continue-match = Continue · game { $game }
review-resume = Back to the review

mode-twoPlayers = Two players
mode-boss = Boss Battle
mode-puzzle = Puzzles
set-up = Set up a position
guide = Guide
history = History
settings = Settings
statistics = Statistics
keys = Keys

## Today

today-puzzle = Today’s puzzle
today-solved = Solved!
today-no-streak = Start a streak
today-boss = Next boss
today-champion = All beaten!
today-course = { $learned } of { $count } learned
today-course-done = All learned!
today-rating = Your rating
today-no-rating = None yet
today-trend = { $change } in { $count ->
    [one] a game
   *[other] { $count } games
}
