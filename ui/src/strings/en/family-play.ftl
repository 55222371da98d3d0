## Oware, Toguz Kumalak, Mangala, Avalanche and Congkak in play. $who is "you" for a lone player.

store-noun = { $variant ->
    [toguz] kazan
    [mangala] hazine
    [congkak] rumah
   *[other] store
}

## What a screen reader hears. $place and $store are whole names, such as "Your pit 3: 9 balls".

tuzdyk = tuzdyk
family-store = { $who ->
    [you] { $target ->
        [0] Your { store-noun }: { counters }
       *[other] Your { store-noun }: { counters }, target { $target }
    }
   *[name] { $target ->
        [0] { $name }, { store-noun }: { counters }
       *[other] { $name }, { store-noun }: { counters }, target { $target }
    }
}
# $whose and $holder are the player to whom it belongs.
tuzdyk-name = { $who ->
    [you] Your pit { $pit }: { $holder }’s tuzdyk
   *[name] { $whose ->
        [you] { $name }, pit { $pit }: your tuzdyk
       *[name] { $name }, pit { $pit }: { $holder }’s tuzdyk
    }
}
pit-odd = { $place }, odd
pit-even = { $place }, even
pit-barred = { $place }, cannot be played: too few to feed the empty row
pits-barred = { $sown ->
    [one] Pit { $pits } cannot be played: it does not feed the empty row.
   *[other] Pits { $pits } cannot be played: they do not feed the empty row.
}
family-row = { $who ->
    [you] Your pits, from pit 1: { $counts }. { $store }.
   *[name] { $name }, from pit 1: { $counts }. { $store }.
}

## Called out over the board for a moment: there is room for about thirty letters.

call-gain = +{ $count }
call-chain = Chain of { $chain }! +{ $count }
call-even = Even! +{ $count }
# The last seed took one of the rival's pits.
call-pit-taken = { $variant ->
    [toguz] { call-even }
    [mangala] { call-even }
   *[other] { board-captured }
}
call-grand-slam = Grand slam: nothing taken
call-passed = Skipped
call-barred = Too few to feed
call-tuzdyk = Tuzdyk!
call-tuzdyk-of = { $who ->
    [you] Your tuzdyk
   *[name] { $name }’s tuzdyk
}
call-relay = Relay!
call-repetition = Same position again
call-majority = More than half!
call-row-empty = { $variant ->
    [oware] No move can feed
    [toguz] Atsyrau!
    [mangala] The empty row takes the rest
   *[other] A row is empty
}

## The button that skips a long move.

skip-by-touch = Tap to skip
skip-by-key = Click or Space to skip
skip-move = { $relays ->
    [0] { $how }
   *[other] Relay { $relays } · { $how }
}

## The message line. $sowed is family-sowed.

family-sowed = { $who ->
    [you] { $sown ->
        [one] You sowed pit { $pits }
       *[other] You sowed pits { $pits }
    }
   *[name] { $sown ->
        [one] { $name } sowed pit { $pits }
       *[other] { $name } sowed pits { $pits }
    }
}
sowed-into-store = { $sowed } into the { store-noun }: a free turn!
sowed-chain = { $sowed } and captured { counters } in a chain of { $chain } pits!
sowed-even = { $sowed }, made a pit even and captured { counters }!
sowed-pit-taken = { $variant ->
    [toguz] { sowed-even }
    [mangala] { sowed-even }
   *[other] { sowed-and-captured }
}
sowed-tuzdyk = { $sowed } and won pit { $landing } as a tuzdyk, with its { counters }!
relay-count = { $relays ->
    [one] a relay
   *[other] { $relays } relays
}
sowed-relays = { $outcome ->
    [capture] { $sowed }, with { relay-count }, and captured { counters }!
    [again] { $sowed }, with { relay-count }: a free turn!
   *[none] { $sowed }, with { relay-count }.
}
lap-skipped = The lap skipped pit { $pit }.
grand-slam = A grand slam takes nothing.
fell-through = { $who ->
    [you] Your tuzdyk took { $count }.
   *[name] { $name }’s tuzdyk took { $count }.
}
must-feed = { $who ->
    [you] Your empty row must be fed.
   *[name] { $name }’s empty row must be fed.
}
refused-barred = { $who ->
    [you] Pit { $pit } cannot be played. Your row is empty and must be fed, and this pit does not reach it.
   *[name] Pit { $pit } cannot be played. { $name }’s row is empty and must be fed, and this pit does not reach it.
}
refused-tuzdyk = { $who ->
    [you] That pit is your tuzdyk. Every ball that falls in it goes to your kazan.
   *[name] That pit is { $name }’s tuzdyk. Every ball that falls in it goes to { $name }’s kazan.
}

## Previews. $landing is 0 for a store.

family-lands-in-store = { $who ->
    [you] Pit { $pit } ends in your { store-noun }.
   *[name] Pit { $pit } ends in { $name }’s { store-noun }.
}
lands-after-relays = { $who ->
    [you] { $landing ->
        [0] After { relay-count }, pit { $pit } ends in your { store-noun }.
       *[other] After { relay-count }, pit { $pit } ends in your pit { $landing }.
    }
   *[name] { $landing ->
        [0] After { relay-count }, pit { $pit } ends in { $name }’s { store-noun }.
       *[other] After { relay-count }, pit { $pit } ends in { $name }’s pit { $landing }.
    }
}
lands-in-tuzdyk = { $who ->
    [you] Pit { $pit } ends in your tuzdyk.
   *[name] Pit { $pit } ends in { $name }’s tuzdyk.
}
lands-toll = { $who ->
    [you] Your tuzdyk: +{ $count }.
   *[name] { $name }’s tuzdyk: +{ $count }.
}
lands-chain = A chain captures { counters }!
lands-repeats = It repeats a position, which ends the game.
lands-tuzdyk = It wins a tuzdyk and { counters }!

## Why the game ended, on the message line and the result card.

ended-by-repetition = The same position came back, so each player takes their own row.
ended-by-majority = { $who ->
    [you] You have more than half: { $held } of the { counters }.
   *[name] { $name } has more than half: { $held } of the { counters }.
}
ended-board-empty = Every { counter-singular } is in a { store-noun }, so the game ends.
ended-row-empty = { $variant ->
    [oware] { ended-unfed }
    [toguz] { ended-by-atsyrau }
   *[other] { end-row-empty }
}
ended-unfed = { $who ->
    [you] Your row is empty and cannot be fed.
   *[name] { $name }’s row is empty and cannot be fed.
}
ended-by-atsyrau = { $who ->
    [you] Atsyrau: you have no ball to move.
   *[name] Atsyrau: { $name } has no ball to move.
}
ended-swept = { $who ->
    [you] { $count ->
        [one] The { counter-singular } left went to your { store-noun }.
       *[other] The { counters } left went to your { store-noun }.
    }
   *[name] { $count ->
        [one] The { counter-singular } left went to { $name }’s { store-noun }.
       *[other] The { counters } left went to { $name }’s { store-noun }.
    }
}
ended-reverse-sweep = { $who ->
    [you] Your row is empty, so you take { counters-left } in the other row.
   *[name] { $name }’s row is empty, so { $name } takes { counters-left } in the other row.
}
counters-left = { $count ->
    [one] the { counter-singular } left
   *[other] the { counters } left
}
