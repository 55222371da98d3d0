## What Pepper says. $variant is 0, 1 or 2.

pepper-greets = Hello! Shall we play?
pepper-greets-sungka = Big handfuls! Shall we race?
pepper-greets-solved = I play this board perfectly.
pepper-greets-unsolved = Even I can slip on this one.
pepper-idle = { $variant ->
    [0] Take your time.
    [1] What a lovely game.
   *[2] I wonder what you’ll do.
}
pepper-thinking = { $variant ->
    [0] Let me see…
    [1] Hmm, counting…
   *[2] One moment…
}
pepper-admires = { $variant ->
    [0] Nicely counted!
    [1] Right on the mark!
   *[2] Go on, again!
}
pepper-surprised = { $variant ->
    [0] Ooh, well spotted!
    [1] I was saving those!
   *[2] What a capture!
}
pepper-pleased = { $variant ->
    [0] I’ll look after these.
    [1] Sorry, couldn’t resist.
   *[2] A little harvest for me.
}
pepper-won = { $variant ->
    [0] Good game! Another?
    [1] That was fun. Again?
   *[2] You’ll get me next time.
}
pepper-lost = { $variant ->
    [0] Beautifully played!
    [1] You earned that one!
   *[2] Bravo! One more?
}
pepper-tied = Perfectly matched!
