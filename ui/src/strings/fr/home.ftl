home-waiting = On t’attend
home-in-play = En cours
home-today = Aujourd’hui
home-games = Jeux du monde entier
home-ways = Façons de jouer
home-more = Plus
home-show-more = Voir { $count } de plus
home-continue = Continuer
home-puzzle = Une énigme
home-your-turn = À toi
home-score = { $own }–{ $rival }
continue-game = Continuer · { home-score }
continue-match = Continuer · partie { $game }
review-resume = Retour à l’analyse

mode-twoPlayers = À deux
mode-boss = Duel de boss
mode-puzzle = Énigmes
set-up = Créer une position
guide = Guide
history = Historique
settings = Réglages
statistics = Statistiques
keys = Touches

today-puzzle = Énigme du jour
today-solved = Résolue !
today-no-streak = Lance une série
today-boss = Boss suivant
today-champion = Tous battus !
today-course = Leçons : { $learned } sur { $count }
today-course-done = Tout est appris !
today-rating = Ta cote
today-no-rating = Pas encore
today-trend = { $change } en { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
