bosses = Boss
boss-rank = Boss { $rank } sur { $of }
boss-caption = Boss { $rank } · { name-of-board }
boss-stars = { $count ->
    [one] { $count } étoile sur { $of }
   *[other] { $count } étoiles sur { $of }
}
boss-locked = Bloqué
boss-barred = Bats d’abord { name-of-boss }.
boss-meet = Voir { name-of-boss }
boss-play = Jouer
boss-continue = Continuer
boss-next = Boss suivant
boss-tied = Une égalité ne règle rien. On rejoue !
boss-beaten = Tu as battu { name-of-boss } !
boss-new-star = { $count ->
    [one] Une étoile de plus !
   *[other] { $count } étoiles de plus !
}
boss-champion = Tu les as tous battus !
boss-board = { name-of-board }, objectif { $target }. Tu commences.
boss-conditions = Étoiles
boss-condition-win = Gagner
boss-condition-unaided = Gagner sans annuler, sans indice
boss-condition-feat = { $kind ->
    [capture] Pareil, avec une prise de { $count } ou plus
    [chain] Pareil, avec { $count } tours bonus de suite
    [lead] Pareil, avec au moins { $count } d’avance à la fin
   *[shield] Pareil, sans jamais perdre plus de { $count } d’un coup
}
boss-earned = Obtenue :

style-heaver = Gros bras
style-heaver-about = Adore semer le trou le plus plein. Regarde où il finira, et prépare une prise.
style-hoarder = Avare
style-hoarder-about = Déteste lâcher ses perles. Un tas ne gagne pas la course, et un trou vide en face peut le prendre.
style-chainer = Acrobate
style-chainer-about = Saute sur chaque tour bonus, même s’il y a mieux. Une perle de trop casse la chaîne.
style-raider = Pillard
style-raider-about = Ne résiste à aucune prise. Laisse-lui un petit appât, et prends plus gros.
style-guard = Gardien
style-guard-about = Fuit la moindre menace. Menace sans cesse, et c’est toi qui mènes le jeu.

boss-pip-title = Piou le Poussin
boss-pip-says = { $mood ->
    [pleased] Oh, j’en ai eu !
    [surprised] Piou ! Où sont-elles ?
    [won] J’ai gagné ? J’ai gagné !
    [lost] Tu en sais, des choses !
   *[idle] Gros tas ! À moi ! Piou !
}

boss-hazel-title = Noisette l’Écureuil
boss-hazel-says = { $mood ->
    [pleased] Hop, au garde-manger !
    [surprised] Mes belles provisions !
    [won] Qui épargne gagne.
    [lost] J’en ai trop gardé, hein ?
   *[idle] Je les garde pour l’hiver.
}

boss-lily-title = Lili la Grenouille
boss-lily-says = { $mood ->
    [pleased] Gloups. Délicieux.
    [surprised] Coâ ? Ça alors !
    [won] Un bond d’avance !
    [lost] J’ai sauté trop loin.
   *[idle] Hop, hop, et encore hop !
}

boss-bandit-title = Filou le Raton laveur
boss-bandit-says = { $mood ->
    [pleased] Qui trouve garde !
    [surprised] Hé ! C’est ma ruse !
    [won] Ni vu ni connu.
    [lost] Pris la patte dans le sac.
   *[idle] Jolies perles. Et sans gardien.
}

boss-bramble-title = Picot le Hérisson
boss-bramble-says = { $mood ->
    [pleased] Oh ! C’était à toi ?
    [surprised] Aïe ! Je me hérisse !
    [won] Sain et sauf.
    [lost] Je me roule en boule.
   *[idle] Pas trop près, merci.
}

boss-tusk-title = Matelot le Morse
boss-tusk-says = { $mood ->
    [pleased] Belle pêche !
    [surprised] Mille sabords !
    [won] Cale pleine et bon vent !
    [lost] Coulé, par ma moustache !
   *[idle] Oh hisse ! Toujours plus !
}

boss-bruno-title = Bruno l’Ours
boss-bruno-says = { $mood ->
    [pleased] Doux comme le miel.
    [surprised] Qui a touché à mon miel ?
    [won] Place à la sieste.
    [lost] Tu m’as réveillé trop tard.
   *[idle] Rien ne presse. Je garde tout.
}

boss-juniper-title = Zigzag le Lièvre
boss-juniper-says = { $mood ->
    [pleased] Pfuit ! Disparues.
    [surprised] Attends, attends !
    [won] Rattrape-moi !
    [lost] Encore le coup de la tortue !
   *[idle] À moi ! Oh, et encore à moi.
}

boss-moss-title = Mousse la Tortue
boss-moss-says = { $mood ->
    [pleased] La patience paie.
    [surprised] Tiens. C’est nouveau.
    [won] Rien ne sert de courir.
    [lost] Une leçon, à mon âge !
   *[idle] Cent ans, et jamais volée.
}

boss-vesper-title = Vesper le Renard
boss-vesper-says = { $mood ->
    [pleased] Quelle imprudence !
    [surprised] Oh, quelle ruse !
    [won] Charmante soirée.
    [lost] Moi, berné ? C’est inédit.
   *[idle] Laisse donc traîner une perle.
}

boss-inky-title = Sépia la Pieuvre
boss-inky-says = { $mood ->
    [pleased] J’avais un bras de libre.
    [surprised] J’en perds mon encre !
    [won] Bravo, mes bras !
    [lost] J’ai les bras tout emmêlés.
   *[idle] Huit bras, huit tours. On y va ?
}

boss-ember-title = Braise le Dragon
boss-ember-says = { $mood ->
    [pleased] Pour mon trésor.
    [surprised] Tu oses ?
    [won] Reviens dans cent ans.
    [lost] La couronne est à toi.
   *[idle] Toute perle finit chez moi.
}

result-counted-boss = Cette partie a déjà compté. Tu gardes ton record d’étoiles.
