set-up-pit = { $side ->
    [s] Trou { $pit } de Sud
   *[n] Trou { $pit } de Nord
}
set-up-store = { $side ->
    [s] Grenier de Sud
   *[n] Grenier de Nord
}
set-up-keypad = Remplir l’emplacement marqué, puis passer au suivant
set-up-back = Emplacement précédent
set-up-tuzdyk = Faire de ce trou un tuzdyk
set-up-mover = Qui joue
set-up-total = Cela fait { $count } en tout. Une partie commence avec { $usual }.
set-up-play = Jouer
set-up-share = Partager
set-up-fault = { $fault ->
    [seeds] C’est trop. Un plateau en contient 127 au plus, ou 162 au Toguz Kumalak.
    [mover] Personne ne peut jouer ici : un camp est vide, ou un grenier a déjà de quoi gagner. Vérifie les nombres, et qui joue.
   *[form] Chaque nombre doit être entier.
}
