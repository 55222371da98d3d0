tutorial-fell = { $pit ->
    [0] { $variant ->
        [mangala] Tu finis dans ton hazine.
        [congkak] Tu finis dans ton rumah.
       *[other] Tu finis dans ton grenier.
    }
   *[other] { $side ->
        [s] Tu finis dans ton trou { $pit }.
       *[n] Tu finis au trou { $pit } de Pepper.
    }
}
tutorial-game-invitation = { name-of-variant } : tu sais jouer ! Une partie avec Pepper ?
tutorial-game-play = Jouer
tutorial-game-resume = Retour à ta partie

tutorial-owareSow-title = Semer
tutorial-owareSow-task = Sème chez Pepper.
tutorial-owareSow = On ne sème pas dans les greniers : ils gardent les prises. Choisis un trou doré qui va jusque chez Pepper.
tutorial-passed-owareSow = Rien dans ton grenier, et jamais de tour bonus.
tutorial-missed-owareSow = { tutorial-fell } Pars plus près de son camp.

tutorial-owareCapture-title = Prise
tutorial-owareCapture-task = Fais 2 ou 3 chez elle.
tutorial-owareCapture = Si ta dernière graine fait 2 ou 3 dans un trou de Pepper, tu les prends. Quel trou jouer ?
tutorial-passed-owareCapture = À l’awalé, seules les prises comptent.
tutorial-missed-owareCapture = { tutorial-fell } Vise sa graine seule.

tutorial-owareChain-title = Chaîne
tutorial-owareChain-task = Prends plusieurs trous.
tutorial-owareChain = La prise continue à reculons tant que ses trous ont 2 ou 3 graines. Trouve le coup qui prend trois trous.
tutorial-passed-owareChain = Son trou de 5 arrête la chaîne.
tutorial-missed-owareChain = Vise le dernier de ses petits trous.

tutorial-owareFeed-title = Nourrir
tutorial-owareFeed-task = Nourris Pepper.
tutorial-owareFeed = Le camp de Pepper est vide : tu dois la nourrir. Tu ne peux jouer qu’un trou qui va jusque chez elle.
tutorial-passed-owareFeed = Si c’est impossible, la partie finit et tu gardes tes graines.
tutorial-missed-owareFeed = { tutorial-comfort }

tutorial-owareSlam-title = Chelem
tutorial-owareSlam-task = Atteins { $target } en un coup.
tutorial-owareSlam = Il faut { $target }, tu as { $store }. Mais un grand chelem, qui viderait son camp, ne prend rien. Ne l’affame pas.
tutorial-passed-owareSlam = Elle a de quoi jouer, et tu gagnes avec { $target } !
tutorial-missed-owareSlam = Prends un de ses trous, et laisse l’autre.

tutorial-toguzSow-title = Une reste
tutorial-toguzSow-task = Choisis un trou doré.
tutorial-toguzSow = Choisis un de tes trous dorés. La première boule y reste, et les autres tombent une à une.
tutorial-passed-toguzSow = Une boule reste. Seule une boule isolée vide son trou.
tutorial-missed-toguzSow = { tutorial-comfort }

tutorial-toguzEven-title = Trou pair
tutorial-toguzEven-task = Prends un trou impair.
tutorial-toguzEven = Si ta dernière boule rend pair un trou de Pepper, tu prends tout. Quel coup finit chez elle sur un impair ?
tutorial-passed-toguzEven = Ton grenier, c’est le kazan.
tutorial-missed-toguzEven = { tutorial-fell } Vise ses 11 boules.

tutorial-toguzTuzdyk-title = Tuzdyk
tutorial-toguzTuzdyk-task = Fais 3 tout juste.
tutorial-toguzTuzdyk = Fais juste 3 dans un trou de Pepper, et il est à toi pour de bon : c’est un tuzdyk. Jamais son trou 9.
tutorial-passed-toguzTuzdyk = Tu n’en as qu’un par partie.
tutorial-missed-toguzTuzdyk = { tutorial-fell } Vise les 2 de son trou 3.

tutorial-toguzCollect-title = Récolter
tutorial-toguzCollect-task = Passe par ton tuzdyk.
tutorial-toguzCollect = Toute boule qui tombe dans ton tuzdyk, le X, va dans ton kazan. Trouve le trou qui va jusque-là.
tutorial-passed-toguzCollect = Quand Pepper y sème, c’est aussi pour toi.
tutorial-missed-toguzCollect = { tutorial-fell } C’est avant le X.

tutorial-toguzAtsyrau-title = Atsyrau
tutorial-toguzAtsyrau-task = Ne lui laisse rien.
tutorial-toguzAtsyrau = Il faut { $target }. Si Pepper n’a rien à jouer, c’est l’atsyrau : ton camp va dans ton kazan. Prends son dernier trou.
tutorial-passed-toguzAtsyrau = Atsyrau ! Tu gagnes avec { $store }.
tutorial-missed-toguzAtsyrau = { tutorial-fell } Elle peut encore jouer.

tutorial-mangalaSow-title = Une reste
tutorial-mangalaSow-task = Choisis un trou doré.
tutorial-mangalaSow = Choisis un trou doré. Une pierre y reste. Les autres tombent une à une, même dans ton hazine, le grenier.
tutorial-passed-mangalaSow = Une pierre reste. Seule une pierre isolée vide son trou.
tutorial-missed-mangalaSow = { tutorial-comfort }

tutorial-mangalaFreeTurn-title = Tour bonus
tutorial-mangalaFreeTurn-task = Finis dans ton hazine.
tutorial-mangalaFreeTurn = Si ta dernière pierre tombe dans ton hazine, tu rejoues. En comptant, pense à celle qui reste.
tutorial-passed-mangalaFreeTurn = Dans une vraie partie, tu rejouerais.
tutorial-missed-mangalaFreeTurn = { tutorial-fell } Une reste sur place.

tutorial-mangalaEven-title = Trou pair
tutorial-mangalaEven-task = Prends un trou impair.
tutorial-mangalaEven = Si ta dernière pierre rend pair un trou de Pepper, tu prends tout. Quel coup finit chez elle sur un impair ?
tutorial-passed-mangalaEven = Un trou impair est en danger.
tutorial-missed-mangalaEven = { tutorial-fell } Vise ses 5 pierres.

tutorial-mangalaEmpty-title = Trou vide
tutorial-mangalaEmpty-task = Finis dans ton trou vide.
tutorial-mangalaEmpty = Ta dernière pierre tombe chez toi dans un trou vide ? Tu prends tout en face. Quel trou jouer ?
tutorial-passed-mangalaEmpty = Sans rien en face, ta pierre resterait.
tutorial-missed-mangalaEmpty = { tutorial-fell } Vise ton trou vide.

tutorial-mangalaWin-title = Tout vider
tutorial-mangalaWin-task = Vide ton camp.
tutorial-mangalaWin = Pepper mène, mais qui vide son propre camp prend tout l’autre camp. Sème ta dernière pierre.
tutorial-passed-mangalaWin = Son camp est à toi : tu gagnes avec { $store } !
tutorial-missed-mangalaWin = { tutorial-comfort }

tutorial-avalancheRelay-title = Relais
tutorial-avalancheRelay-task = Finis dans un trou occupé.
tutorial-avalancheRelay = Si ta dernière bille tombe sur d’autres, tu ramasses tout et tu sèmes encore. Quel trou doré lance ce relais ?
tutorial-passed-avalancheRelay = Il continue jusqu’à un trou vide.
tutorial-missed-avalancheRelay = { tutorial-fell } Il était vide.

tutorial-avalancheStop-title = Sans prise
tutorial-avalancheStop-task = Finis dans ton trou vide.
tutorial-avalancheStop = Un trou vide arrête ton tour, et on ne capture jamais rien. Essaie : finis dans un trou vide de ton camp.
tutorial-passed-avalancheStop = Elle garde les billes d’en face. Seul ton grenier compte.
tutorial-missed-avalancheStop = { tutorial-fell } Vise ton trou 3.

tutorial-avalancheStore-title = Tour bonus
tutorial-avalancheStore-task = Finis dans ton grenier.
tutorial-avalancheStore = Finis dans ton grenier, et tu rejoues. Aucun trou n’y arrive seul : trouve le bon relais.
tutorial-passed-avalancheStore = Enchaîne-les pour gagner.
tutorial-missed-avalancheStore = { tutorial-fell } Lance un relais.

tutorial-avalancheWin-title = Gagner
tutorial-avalancheWin-task = Vide ton camp.
tutorial-avalancheWin = Un camp vide finit la partie, et Pepper garde ses billes. Tu mènes : vide ton camp en un coup.
tutorial-passed-avalancheWin = Ton camp est vide : tu gagnes avec { $store } !
tutorial-missed-avalancheWin = Il te reste une bille. Lance un relais.

tutorial-congkakRelay-title = Relais
tutorial-congkakRelay-task = Finis dans un trou occupé.
tutorial-congkakRelay = Si ton dernier coquillage tombe sur d’autres, tu ramasses tout et sèmes encore. Quel trou lance ce relais ?
tutorial-passed-congkakRelay = Il continue jusqu’à un trou vide.
tutorial-missed-congkakRelay = { tutorial-fell } Il était vide.

tutorial-congkakStore-title = Le rumah
tutorial-congkakStore-task = Finis dans ton rumah.
tutorial-congkakStore = Finis dans ton rumah, le grenier, et tu rejoues. Aucun trou n’y arrive seul : trouve le bon relais.
tutorial-passed-congkakStore = Enchaîne ces coups pour gagner.
tutorial-missed-congkakStore = { tutorial-fell } Lance un relais.

tutorial-congkakCapture-title = Tembak
tutorial-congkakCapture-task = Prends son tas de 9.
tutorial-congkakCapture = Finis chez toi dans un trou vide, et tu prends tout en face. Trouve le relais qui finit face à son tas de 9.
tutorial-passed-congkakCapture = Ce tir s’appelle un tembak.
tutorial-missed-congkakCapture = { tutorial-fell } Vise ton trou 5.

tutorial-congkakSkip-title = Camp vide
tutorial-congkakSkip-task = Prends tout ce qui lui reste.
tutorial-congkakSkip = Sans coquillages, Pepper passe son tour, et tu joues jusqu’à vider le plateau. Prends son dernier trou.
tutorial-passed-congkakSkip = Avec { $store }, on ne te rattrape plus !
tutorial-missed-congkakSkip = Il lui en reste. Vise ton trou 6.
