puzzles-all = Lahat ng puzzle
puzzles-solved = Nalutas: { $solved } sa { $all }
puzzle-game = { $variant ->
    [oware] Oware
    [toguz] Toguz
    [mangala] Mangala
   *[other] Klasiko, Karibal
}
puzzles-rated = Puzzle para sa iyo
puzzle-rating = Rating { $rating }
puzzle-rating-now = { $rating } ang rating mo sa puzzle.
puzzle-number = Puzzle { $number }
puzzle-daily = Puzzle ng araw
daily-solve = Lutasin
daily-again = Ulit
daily-done = Nalutas na. May bago bukas.
daily-stale = Puzzle ito ng nakaraang araw, kaya hindi ito dagdag sa streak mo.
streak = { $days ->
    [one] { $days } araw
   *[other] { $days } na araw
} na streak
streak-and-best = { $days ->
    [one] { $days } araw
   *[other] { $days } na araw
} na streak · rekord { $best }

grade-starter = Panimula
grade-easy = Madali
grade-medium = Sakto
grade-tricky = Nakakalito
grade-hard = Mahirap
puzzle-theme = Tema
theme-all = Lahat
theme-chain = Kadena
theme-capture = Kain
theme-defence = Depensa
theme-lap = Ikot
theme-race = Karera
theme-sweep = Hakot
theme-tuzdyk = Tuzdyk
theme-chain-point = Sunod-sunod na libreng tira.
theme-capture-point = Ang kain ang nagpasya.
theme-defence-point = Nasalag ang banta.
theme-lap-point = Isang buong ikot sa board.
theme-race-point = Karera hanggang dulo.
theme-sweep-point = { $variant ->
    [oware] Mauubos ang hanay niya, at iyo ang matitirang buto.
    [toguz] Maa-atsyrau siya, at iyo ang matitirang bola.
   *[other] Unang mauubos ang hanay mo, kaya iyo ang matitirang bato.
}
theme-tuzdyk-point = Ang tuzdyk ang nagpasya.

puzzle-task = { $found ->
    [0] { $goal ->
        [win] Iisang tira lang ang panalo. Hanapin ito.
       *[other] Iisang tira lang ang makakatabla. Hanapin ito.
    }
   *[other] Tama! { $left ->
        [one] { $left } tira
       *[other] { $left } na tira
    } na lang.
}
puzzle-solved = Nalutas!
puzzle-shown = Iyan ang sagot.
puzzle-holds = { $goal ->
    [win] Mula rito, panalo ka kung walang mali.
   *[other] Mula rito, hawak mo na ang tabla.
}
puzzle-ended = { $goal ->
    [win] Panalo ka.
   *[other] Naitabla mo.
}
puzzle-wrong = Hindi iyan
puzzle-says-solving = Huwag magmadali. Dedepensa ako.
puzzle-says-wrong = May sagot ako riyan!
puzzle-says-solved = Wala akong nagawa roon.
puzzle-next = Sunod
puzzle-skip = Laktaw
puzzle-refuted = Sa pinakamahusay na laro, ito ay { standing }.
