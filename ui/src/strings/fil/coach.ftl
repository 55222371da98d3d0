coach = Coach
course = Ang kurso: { $learned } sa { $count } ang natutuhan
course-next = Sunod na aralin
course-begin = Simulan ang kurso
course-continue = Ituloy ang kurso
course-done = Alam na
mistakes-practise = Magsanay sa mga mali mo
mistakes-due = { $count ->
    [one] { $count } posisyon
   *[other] { $count } na posisyon
} ang naghihintay
mistakes-none = Suriin ang isang laro mo, at babalik dito bilang puzzle ang mga mali roon.
mistakes-wait-minutes = Babalik ang susunod mong mali pagkalipas ng { $count ->
    [one] { $count } minuto
   *[other] { $count } na minuto
}.
mistakes-wait-hours = Babalik ang susunod mong mali pagkalipas ng { $count ->
    [one] { $count } oras
   *[other] { $count } na oras
}.
mistakes-wait-days = Babalik ang susunod mong mali pagkalipas ng { $count ->
    [one] { $count } araw
   *[other] { $count } na araw
}.

practice-game = { $game }.
course-position = Posisyon { $number } sa { $count }.
course-go-on = Magaling. Hanapin ang susunod na tira.
course-learned = Natutuhan mo na!
mistake-title = Mula sa laro mo
mistakes-left = { $count ->
    [0] Huli na ito sa ngayon.
   *[other] { $count } pa pagkatapos nito.
}
mistake-task = Sa laro mo, bahay { $pit } ang inihasik mo rito. Humanap ng mas mahusay na tira.
mistake-mended = Di-hamak na mas mahusay iyan kaysa bahay { $pit }.
practice-answer = Bahay { $pit } ang sagot. Ihasik ito, at tingnan kung bakit.
practice-right = Iyan nga!
practice-checking = Sinusuri ni Pepper ang tirang iyan…
practice-wrong = Hindi iyan
practice-better = May mas mahusay na tira.
practice-leads-to = Ang kalalabasan nito ay { standing }.
practice-next = Sunod
practice-skip = Laktaw

progress = Progreso mo
progress-about = Rating, katumpakan at pinakamadalas mong mali
progress-rating = Rating sa { name-of-variant }
progress-rating-about = Ang lakas ni Pepper na kaya mong sabayan. { $count ->
    [1] Tantiya pa lang ito dahil iisa pa ang laro.
    [one] { $first } ito noong una sa { $count } larong ito.
   *[other] { $first } ito noong una sa { $count } na larong ito.
}
progress-no-rating = Tumapos ng laro laban kay Pepper nang walang bawi o tip para magka-rating.
progress-accuracy = Katumpakan
progress-accuracy-about = Kung gaano kalapit sa pinakamahusay ang mga tira { $count ->
    [1] mo, sa iisang larong nasuri mo.
    [one] mo. { $mean } ang average sa { $count } larong nasuri.
   *[other] mo. { $mean } ang average sa { $count } na larong nasuri.
}
progress-no-review = Suriin ang isang laro mo para makita ang katumpakan at pinakamadalas mong mali.
progress-commonest = Pinakamadalas mong mali
progress-times = { $times ->
    [one] { $times } beses
   *[other] { $times } na beses
}, sa { $games ->
    [1] iisang larong
    [one] huling { $games } larong
   *[other] huling { $games } na larong
} nasuri mo.
progress-practise = Magsanay
progress-lesson = Pag-aralan
name-of-habit = { $cause ->
    [leavesSeeds] Pag-iwan ng buto sa tapat ng bakanteng bahay
    [allowsCapture] Pagpapakain sa kalaban
    [ignoresThreat] Hindi pagpansin sa banta
    [greedyCapture] Kain na lugi sa kapalit
    [losesSeeds] Pagkawala ng buto makalipas ang ilang turno
    [allowsFreeTurns] Pagbibigay ng sunod-sunod na libreng tira
    [givesFreeTurns] Pagbibigay ng libreng tira kalaunan
    [allowsTarget] Pagpapaabot sa kalaban sa target
    [missesWin] Napalampas na agarang panalo
    [missesCapture] Napalampas na kain
    [capturesFewer] Hindi paghahanda ng kain
    [missesFreeTurns] Napalampas na libreng tira
    [earnsFewerTurns] Hindi paghahanda ng libreng tira
    [wrongOrder] Maling ayos ng mga libreng tira
    [spoilsFreeTurn] Pagsira sa sariling libreng tira
    [banksFewer] Maagang pagtapos ng turno
    [feedsRival] Pagbibigay ng buto sa kalaban
    [feedsLater] Napipilitang magbigay sa kalaban
    [breaksHoard] Paggalaw sa sariling ipon
    [letsRivalHoard] Hinahayaang mag-ipon ang kalaban
    [runsDry] Nauubusan
    [emptiesRow] Maagang nauubusan
    [rivalRunsOut] Hinahayaang unang maubusan ang kalaban
    [grandSlam] Grand slam na walang kain
    [allowsTuzdyk] Pagbibigay ng tuzdyk
    [missesTuzdyk] Napalampas na tuzdyk
    [repeats] Pag-ulit ng posisyon
    [allowsRepetition] Hinahayaang maulit ang posisyon
   *[missesRepetition] Napalampas na pag-ulit ng posisyon
}
