home-waiting = Naghihintay sa iyo
home-in-play = Nilalaro
home-today = Ngayon
home-games = Mga laro sa buong mundo
home-ways = Paraan ng laro
home-more = Iba pa
home-show-more = Ipakita ang { $count } pa
home-continue = Ituloy
home-puzzle = Puzzle
home-your-turn = Ikaw na
home-score = { $own }–{ $rival }
continue-game = Ituloy · { home-score }
continue-match = Ituloy · laro { $game }
review-resume = Balik sa pagsusuri

mode-twoPlayers = Dalawahan
mode-boss = Laban sa Boss
mode-puzzle = Puzzle
set-up = Bumuo ng posisyon
guide = Gabay
history = History
settings = Setting
statistics = Estadistika
keys = Mga key

today-puzzle = Puzzle ngayon
today-solved = Nalutas!
today-no-streak = Mag-streak na
today-boss = Sunod na boss
today-champion = Natalo lahat!
today-course = Tapos: { $learned } sa { $count }
today-course-done = Tapos lahat!
today-rating = Rating mo
today-no-rating = Wala pa
today-trend = { $change } sa { $count ->
    [one] { $count } laro
   *[other] { $count } na laro
}
