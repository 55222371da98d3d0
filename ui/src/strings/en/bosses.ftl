## Boss Battle

bosses = Bosses
boss-rank = Boss { $rank } of { $of }
boss-caption = Boss { $rank } · { name-of-board }
boss-stars = { $count } of { $of } stars
boss-locked = Locked
boss-barred = Beat { name-of-boss } first.
boss-meet = Meet { name-of-boss }
boss-play = Play
boss-continue = Continue
boss-next = Next boss
boss-tied = A tie settles nothing. Again!
boss-beaten = You beat { name-of-boss }!
boss-new-star = { $count ->
    [one] A new star!
   *[other] { $count } new stars!
}
boss-champion = You have beaten them all!
boss-board = { name-of-board }, first to { $target }. You start.
boss-conditions = Stars
boss-condition-win = Win
boss-condition-unaided = Win without undo or hint
boss-condition-feat = { $kind ->
    [capture] Do that, and capture { $count } or more at once
    [chain] Do that, and earn { $count } free turns in a row
    [lead] Do that, and lead by { $count } or more at the end
   *[shield] Do that, and never lose more than { $count } at once
}
boss-earned = Earned:

style-heaver = Heaver
style-heaver-about = Loves to sow the fullest pit. See where it will land, and have a capture waiting.
style-hoarder = Hoarder
style-hoarder-about = Hates to part with pearls. Heaps win no race, and an empty pit across can take one.
style-chainer = Chainer
style-chainer-about = Grabs a free turn, whatever else is on offer. One pearl too many spoils a chain.
style-raider = Raider
style-raider-about = Cannot resist a capture. Leave a small one as bait, and take something bigger.
style-guard = Guard
style-guard-about = Runs from threats, however small. Keep threatening, and you choose the moves.

## Each boss's title and lines. A line must fit beside the portrait on a phone.

boss-pip-title = Pip the Chick
boss-pip-says = { $mood ->
    [pleased] Ooh, I got some!
    [surprised] Peep! Where’d they go?
    [won] I won? I won!
    [lost] You’re so clever!
   *[idle] Big pile! Mine! Peep!
}

boss-hazel-title = Hazel the Squirrel
boss-hazel-says = { $mood ->
    [pleased] More for the larder!
    [surprised] My lovely stash!
    [won] Waste not, want not.
    [lost] I saved too many, didn’t I?
   *[idle] I’m saving these for winter.
}

boss-lily-title = Lily the Frog
boss-lily-says = { $mood ->
    [pleased] Gulp. Delicious.
    [surprised] Well, I’ll be hopped!
    [won] One leap ahead!
    [lost] I hopped right past that.
   *[idle] Hop, hop, and hop again!
}

boss-bandit-title = Bandit the Raccoon
boss-bandit-says = { $mood ->
    [pleased] Finders keepers!
    [surprised] Hey! That’s my trick!
    [won] A clean getaway.
    [lost] Caught red-pawed.
   *[idle] Nice pearls. Unguarded, too.
}

boss-bramble-title = Bramble the Hedgehog
boss-bramble-says = { $mood ->
    [pleased] Oh! Was that yours?
    [surprised] Eek! Spines up!
    [won] Safe and sound.
    [lost] I’ll just curl up now.
   *[idle] Not too close, please.
}

boss-tusk-title = Tusk the Walrus
boss-tusk-says = { $mood ->
    [pleased] A fine haul!
    [surprised] Blow me down!
    [won] Full hold, fair wind!
    [lost] Sunk, by my whiskers!
   *[idle] Heave ho! The more the better.
}

boss-bruno-title = Bruno the Bear
boss-bruno-says = { $mood ->
    [pleased] Sweet as honey.
    [surprised] Who’s been in my pit?
    [won] Now for a long nap.
    [lost] You woke me too late.
   *[idle] No hurry. I keep what I have.
}

boss-juniper-title = Juniper the Hare
boss-juniper-says = { $mood ->
    [pleased] Blink and they’re gone.
    [surprised] Wait, wait, wait!
    [won] Too slow!
    [lost] Not the tortoise trick again!
   *[idle] My turn! Oh, and mine again.
}

boss-moss-title = Moss the Tortoise
boss-moss-says = { $mood ->
    [pleased] Patience pays.
    [surprised] Well. That is new.
    [won] Slow and steady, dear.
    [lost] A lesson, at my age!
   *[idle] A century, and never robbed.
}

boss-vesper-title = Vesper the Fox
boss-vesper-says = { $mood ->
    [pleased] How careless of you.
    [surprised] Oh, you are sly.
    [won] A delightful evening.
    [lost] Outfoxed. How novel.
   *[idle] Do leave something out for me.
}

boss-inky-title = Inky the Octopus
boss-inky-says = { $mood ->
    [pleased] I had an arm to spare.
    [surprised] I nearly inked!
    [won] All hands did well!
    [lost] You’ve tied me in knots.
   *[idle] Eight arms, eight turns. Ready?
}

boss-ember-title = Ember the Dragon
boss-ember-says = { $mood ->
    [pleased] Into the hoard.
    [surprised] You dare?
    [won] Come back when you’re older.
    [lost] The crown is yours, champion.
   *[idle] Every pearl is mine in the end.
}

result-counted-boss = This game has already counted. Your best stars are kept.
