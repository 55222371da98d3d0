## The coach's sheet

coach = Coach
course = The course: { $learned } of { $count } learned
course-next = Next lesson
course-begin = Begin the course
course-continue = Go on with the course
course-done = Learned
mistakes-practise = Practise your mistakes
mistakes-due = { $count ->
    [one] One position is waiting
   *[other] { $count } positions are waiting
}
mistakes-none = Review a game of yours, and its mistakes come back here as puzzles.
mistakes-wait-minutes = { $count ->
    [one] Your next mistake comes back in a minute.
   *[other] Your next mistake comes back in { $count } minutes.
}
mistakes-wait-hours = { $count ->
    [one] Your next mistake comes back in an hour.
   *[other] Your next mistake comes back in { $count } hours.
}
mistakes-wait-days = Your next mistake comes back in { $count } days.

## On the board

practice-game = { $game }.
course-position = Position { $number } of { $count }.
course-go-on = Good. Find the next move.
course-learned = Lesson learned!
mistake-title = From your game
mistakes-left = { $count ->
    [0] The last for now.
   *[other] { $count } more after this.
}
mistake-task = In your game you sowed pit { $pit } here. Find a better move.
mistake-mended = That is much better than pit { $pit }.
practice-answer = The answer is pit { $pit }. Sow it, and watch why.
practice-right = That’s it!
practice-checking = Pepper is checking that move…
practice-wrong = Not that one
practice-better = There is a better move.
practice-leads-to = This one leads to { standing }.
practice-next = Next
practice-skip = Skip

## Progress

progress = Your progress
progress-about = Rating, accuracy and your commonest mistake
progress-rating = Rating in { name-of-variant }
progress-rating-about = { $count ->
    [one] The strength at which you would hold your own against Pepper. After one game it is a rough guess.
   *[other] The strength at which you would hold your own against Pepper. It was { $first } at the first of these { $count } games.
}
progress-no-rating = Finish a game against Pepper without undo or hints, and you have a rating.
progress-accuracy = Accuracy
progress-accuracy-about = { $count ->
    [one] How near your moves came to the best, in the one game that you have reviewed.
   *[other] How near your moves came to the best. Over { $count } reviewed games it averages { $mean }.
}
progress-no-review = Review a game of yours to see your accuracy and your commonest mistake.
progress-commonest = Your commonest mistake
progress-times = { $games ->
    [one] { $times ->
        [one] Once, in your one reviewed game.
       *[other] { $times } times, in your one reviewed game.
    }
   *[other] { $times ->
        [one] Once, in your last { $games } reviewed games.
       *[other] { $times } times, in your last { $games } reviewed games.
    }
}
progress-practise = Practise it
progress-lesson = Take the lesson
name-of-habit = { $cause ->
    [leavesSeeds] Leaving seeds across from an empty pit
    [allowsCapture] Allowing a capture
    [ignoresThreat] Overlooking a threat
    [greedyCapture] A capture that costs more than it takes
    [losesSeeds] Losing seeds a few turns later
    [allowsFreeTurns] Allowing a run of free turns
    [givesFreeTurns] Giving free turns a little later
    [allowsTarget] Letting your rival reach the target
    [missesWin] Missing a win on the spot
    [missesCapture] Missing a capture
    [capturesFewer] Not preparing captures
    [missesFreeTurns] Missing free turns
    [earnsFewerTurns] Not preparing free turns
    [wrongOrder] Free turns in the wrong order
    [spoilsFreeTurn] Spoiling your own free turn
    [banksFewer] Ending a turn too soon
    [feedsRival] Feeding your rival
    [feedsLater] Being forced to feed your rival
    [breaksHoard] Breaking your hoard
    [letsRivalHoard] Letting your rival hoard
    [runsDry] Running dry
    [emptiesRow] Running dry too soon
    [rivalRunsOut] Letting your rival run out first
    [grandSlam] A grand slam that takes nothing
    [allowsTuzdyk] Allowing a tuzdyk
    [missesTuzdyk] Missing a tuzdyk
    [repeats] Bringing a position back
    [allowsRepetition] Allowing a repetition
   *[missesRepetition] Missing a repetition
}
