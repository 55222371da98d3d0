tutorial-step = Étape { $number } sur { $lessons }
tutorial-leave = Quitter
tutorial-next = Suite
tutorial-retry = Réessayer

tutorial-sow-title = Semer
tutorial-sow-task = Choisis un trou doré.
tutorial-sow = Choisis un trou doré. Ses perles tombent une à une, dans le sens des flèches. Ton grenier, c’est ton score.
tutorial-freeTurn-title = Tour bonus
tutorial-freeTurn-task = Finis dans ton grenier.
tutorial-freeTurn = Si ta dernière perle tombe dans ton grenier, tu rejoues. Trouve le trou qui a juste ce qu’il faut.
tutorial-capture-title = Prise
tutorial-capture-task = Finis dans ton trou vide.
tutorial-capture = Ta dernière perle tombe chez toi dans un trou vide ? Tu prends tout en face. Quel trou jouer ?
tutorial-win-title = Gagner
tutorial-win-task = Atteins { $target } en un coup.
tutorial-win = Le premier grenier à { $target } gagne. Tu as { $store }. Trouve le seul coup qui gagne tout de suite.
tutorial-classicSow-title = { tutorial-sow-title }
tutorial-classicSow-task = { tutorial-sow-task }
tutorial-classicSow = Choisis un trou doré. Ses graines tombent une à une en suivant les flèches. Le grenier doré, c’est ton score.
tutorial-classicFreeTurn-title = { tutorial-freeTurn-title }
tutorial-classicFreeTurn-task = { tutorial-freeTurn-task }
tutorial-classicFreeTurn = Si ta dernière graine tombe dans ton grenier, tu rejoues. Trouve le trou qui a juste ce qu’il faut.
tutorial-classicCapture-title = { tutorial-capture-title }
tutorial-classicCapture-task = { tutorial-capture-task }
tutorial-classicCapture = Ta dernière graine tombe chez toi dans un trou vide ? Tu prends tout en face. Quel trou jouer ?
tutorial-classicEnd-title = La fin
tutorial-classicEnd-task = Sème ta dernière graine.
tutorial-classicEnd = La partie finit quand un camp est vide. Sème ta dernière graine, et regarde où vont celles de Pepper.
tutorial-classicWin-title = { tutorial-win-title }
tutorial-classicWin-task = Vide le camp de Pepper.
tutorial-classicWin = Pepper mène, mais les graines de ton camp seront à toi. Prends ses deux dernières pour finir la partie.
tutorial-answer = Essaie le trou { $pit }, et compte les { counter-plural } qui tombent.

tutorial-passed-sow = Tu sais semer ! Elles peuvent tomber dans ton grenier, jamais dans celui de Pepper.
tutorial-passed-freeTurn = Dans une vraie partie, tu rejouerais.
tutorial-passed-capture = Ta dernière perle va au grenier, avec toutes celles d’en face.
tutorial-passed-win = Tu as atteint { $target } : gagné !
tutorial-missed-sow = { tutorial-comfort }
tutorial-missed-freeTurn = { $side ->
    [s] La dernière perle a fini dans ton trou { $pit }, pas dans ton grenier.
   *[n] La dernière perle a fini au trou { $pit } de Pepper, pas dans ton grenier.
}
tutorial-missed-capture = { $side ->
    [s] La dernière perle a fini dans ton trou { $pit }, pas dans ton trou vide.
   *[n] La dernière perle a fini au trou { $pit } de Pepper, pas dans ton trou vide.
}
tutorial-missed-win = Tu as { $store }, il en faut { $target }. Cherche une prise.
tutorial-passed-classicSow = { tutorial-passed-sow }
tutorial-passed-classicFreeTurn = { tutorial-passed-freeTurn }
tutorial-passed-classicCapture = Ta dernière graine va au grenier, avec toutes celles d’en face.
tutorial-passed-classicEnd = Pepper garde les graines de son camp. Ton grenier est plus plein : tu gagnes !
tutorial-passed-classicWin = Son camp est vide : tu gardes toutes tes graines, et tu gagnes !
tutorial-missed-classicSow = { tutorial-comfort }
tutorial-missed-classicFreeTurn = { $side ->
    [s] La dernière graine a fini dans ton trou { $pit }, pas dans ton grenier.
   *[n] La dernière graine a fini au trou { $pit } de Pepper, pas dans ton grenier.
}
tutorial-missed-classicCapture = { $side ->
    [s] La dernière graine a fini dans ton trou { $pit }, pas dans ton trou vide.
   *[n] La dernière graine a fini au trou { $pit } de Pepper, pas dans ton trou vide.
}
tutorial-missed-classicEnd = { tutorial-comfort }
tutorial-missed-classicWin = Pepper a encore des graines. Finis dans ton trou vide, juste en face.
tutorial-praise = Parfait !
tutorial-comfort = Pas tout à fait. Réessaie !

tutorial-done = Bien joué !
tutorial-invitation = Douze boss t’attendent. Tu affrontes le premier ?
tutorial-boss = Voir le premier boss
