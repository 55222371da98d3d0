bosses = Mga boss
boss-rank = Boss { $rank } sa { $of }
boss-caption = Boss { $rank } · { name-of-board }
boss-stars = { $count } sa { $of ->
    [one] { $of } bituin
   *[other] { $of } na bituin
}
boss-locked = Sarado
boss-barred = Talunin muna si { name-of-boss }.
boss-meet = Harapin si { name-of-boss }
boss-play = Laro
boss-continue = Ituloy
boss-next = Sunod na boss
boss-tied = Walang panalo sa tabla. Isa pa!
boss-beaten = Tinalo mo si { name-of-boss }!
boss-new-star = { $count ->
    [1] Bagong bituin!
    [one] { $count } bagong bituin!
   *[other] { $count } na bagong bituin!
}
boss-champion = Natalo mo silang lahat!
boss-board = { name-of-board }, unahan sa { $target }. Ikaw ang una.
boss-conditions = Bituin
boss-condition-win = Manalo
boss-condition-unaided = Manalo nang walang bawi o tip
boss-condition-feat = { $kind ->
    [capture] Gawin iyon, at kumain ng { $count } o higit pa sa isang tira
    [chain] Gawin iyon, at kumuha ng { $count ->
        [one] { $count } sunod na libreng tira
       *[other] { $count } na sunod na libreng tira
    }
    [lead] Gawin iyon, at lumamang nang { $count } o higit pa sa dulo
   *[shield] Gawin iyon, at huwag makainan ng higit sa { $count } sa isang tira
}
boss-earned = Nakuha:

style-heaver = Mandadakot
style-heaver-about = Mahilig ihasik ang pinakapunong bahay. Tingnan kung saan ito babagsak, at mag-abang ng kain.
style-hoarder = Mang-iipon
style-hoarder-about = Ayaw bitawan ang perlas. Hindi nananalo sa karera ang tambak, at kaya itong kainin ng bakanteng katapat.
style-chainer = Tuloy-tuloy
style-chainer-about = Laging sunggab sa libreng tira, anuman ang iba. Isang sobrang perlas lang, sira na ang kadena.
style-raider = Mandarambong
style-raider-about = Hindi makatiis sa kain. Magpain ng maliit, at kumuha ng mas malaki.
style-guard = Bantay
style-guard-about = Umiiwas sa banta, gaano man kaliit. Laging magbanta, at ikaw ang pipili ng mga tira.

boss-pip-title = Pip, ang Sisiw
boss-pip-says = { $mood ->
    [pleased] Uy, may nakuha ako!
    [surprised] Siyap! Nasaan na?
    [won] Panalo ako? Panalo ako!
    [lost] Ang talino mo!
   *[idle] Ang dami! Akin! Siyap!
}

boss-hazel-title = Pili, ang Ardilya
boss-hazel-says = { $mood ->
    [pleased] Dagdag sa ipon!
    [surprised] Ang mahal kong ipon!
    [won] May isinuksok, may madudukot.
    [lost] Sobra yata ang ipon ko?
   *[idle] Para ito sa tag-ulan.
}

boss-lily-title = Kokak, ang Palaka
boss-lily-says = { $mood ->
    [pleased] Lunok. Ang sarap.
    [surprised] Ay, palaka!
    [won] Lamang ng isang talon!
    [lost] Nalundagan ko iyon, a.
   *[idle] Talon, talon, talon pa!
}

boss-bandit-title = Bandido, ang Raccoon
boss-bandit-says = { $mood ->
    [pleased] Napulot ko, akin na!
    [surprised] Hoy! Diskarte ko iyan!
    [won] Malinis na takas.
    [lost] Huli sa akto.
   *[idle] Gandang perlas. Walang bantay.
}

boss-bramble-title = Tinik, ang Hedgehog
boss-bramble-says = { $mood ->
    [pleased] Ay! Sa iyo ba iyon?
    [surprised] Ngii! Tayo, mga tinik!
    [won] Ligtas na ligtas.
    [lost] Mamamaluktot na lang ako.
   *[idle] Huwag masyadong lumapit.
}

boss-tusk-title = Pangil, ang Walrus
boss-tusk-says = { $mood ->
    [pleased] Ang gandang huli!
    [surprised] Anak ng pating!
    [won] Puno ang bangka, layag!
    [lost] Lubog pati bigote ko!
   *[idle] Hila! Mas marami, mas masaya.
}

boss-bruno-title = Bruno, ang Oso
boss-bruno-says = { $mood ->
    [pleased] Sintamis ng pulot.
    [surprised] Sino’ng pumasok sa bahay ko?
    [won] Makapagsiyesta nga.
    [lost] Huli mo na akong ginising.
   *[idle] Hinay lang. Ang akin ay akin.
}

boss-juniper-title = Kisap, ang Kuneho
boss-juniper-says = { $mood ->
    [pleased] Isang kurap, wala na.
    [surprised] Teka, teka, teka!
    [won] Ang bagal mo!
    [lost] Naunahan na naman ng pagong!
   *[idle] Ako na! Ay, ako ulit.
}

boss-moss-title = Lumot, ang Pagong
boss-moss-says = { $mood ->
    [pleased] May tiyaga, may nilaga.
    [surprised] Aba. Bago iyan, a.
    [won] Mabagal pero sigurado, apo.
    [lost] Natuto pa ako sa edad kong ito!
   *[idle] Sandaang taon, di nanakawan.
}

boss-vesper-title = Silim, ang Soro
boss-vesper-says = { $mood ->
    [pleased] Ang pabaya mo naman.
    [surprised] Aba, tuso ka rin.
    [won] Kay gandang gabi.
    [lost] Naisahan ako. Bago iyon.
   *[idle] Ipagtira mo naman ako.
}

boss-inky-title = Tinta, ang Pugita
boss-inky-says = { $mood ->
    [pleased] May sobra pa akong galamay.
    [surprised] Muntik na akong magtinta!
    [won] Galing ng mga galamay ko!
    [lost] Nagkabuhol-buhol ako.
   *[idle] Walong galamay, walong tira!
}

boss-ember-title = Liyab, ang Dragon
boss-ember-says = { $mood ->
    [pleased] Dagdag sa yaman ko.
    [surprised] Pangahas!
    [won] Bumalik ka paglaki mo.
    [lost] Iyo na ang korona, kampeon.
   *[idle] Sa huli, akin ang bawat perlas.
}

result-counted-boss = Nabilang na ang larong ito. Mananatili ang pinakamarami mong bituin.
