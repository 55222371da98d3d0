south = الجنوب
north = الشمال
rival-gone = لاعب سابق
pepper-at-level = بيبر ({ name-of-level })
pepper-at-strength = بيبر (القوة { $strength })
rules-kalah = الكلاسيكية
rules-kalah-empty = الكلاسيكية، مع الأسر بلا مقابل
rules-rivals = المنافسة
rules-mangala = مانغالا
rules-oware = أواري
rules-toguz = توغوز كومالاك
rules-avalanche = الانهيار
rules-congkak = تشونغكاك
rules-board = المنافسة: { name-of-board }
forfeit-resigned = { $you ->
    [loser] استسلمتَ، فكان الفوز من نصيب { $winner }.
    [winner] فزتَ بعد استسلام { $loser }.
   *[neither] فوز { $winner } بعد استسلام { $loser }.
}
forfeit-timeout = { $you ->
    [loser] نفد وقتك، فكان الفوز من نصيب { $winner }.
    [winner] نفد وقت { $loser }، ففزتَ.
   *[neither] نفد وقت { $loser }، فكان الفوز من نصيب { $winner }.
}
forfeit-unexplained = { $you ->
    [winner] ينسب السجل الفوز إليك.
   *[other] ينسب السجل الفوز إلى { $winner }.
}
standing = { $standing ->
    [winBy] فوز بفارق { $lead }
    [lossBy] خسارة بفارق { $lead }
    [win] فوز
    [loss] خسارة
    [tie] تعادل
    [ahead] تقدّم بنحو { $lead }
    [behind] تأخّر بنحو { $lead }
   *[level] وضع متكافئ
}
outcome-win = فوز
outcome-tie = تعادل
outcome-loss = خسارة
turn-goes-on = يستمر الدور، لكن لا نقلة بعدها تعوّض ذلك.
the-better = { $best ->
    [0] النقلة الأفضل
   *[other] الحفرة { $best }
}
the-better-first = { $best ->
    [0] النقلة الأفضل
   *[other] الحفرة { $best }
}
run-of-pits = { $sown ->
    [1] الحفرة { $first }
   *[other] { $sown ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $sown } نقلات
        [many] { $sown } نقلة
       *[other] { $sown } نقلة
    } على التوالي، بدءًا بالحفرة { $first }
}
cause-leavesSeeds = { $you ->
    [rival] تترك هذه النقلة { counters } أمام حفرتك الفارغة { $facing }، لتأسرها حفرتك { $pit }.
   *[other] تترك هذه النقلة { counters } أمام الحفرة الفارغة { $facing } لدى { $rival }، لتأسرها الحفرة { $pit } من الصف نفسه.
}
cause-allowsCapture = { $you ->
    [rival] تتيح لك هذه النقلة أسر { counters } عبر { run-of-pits }.
   *[other] تفتح هذه النقلة أمام { $rival } باب أسر { counters } عبر { run-of-pits }.
}
cause-allowsFreeTurns = { $you ->
    [rival] تمنحك هذه النقلة { $turns ->
        [one] دور إضافي واحد
        [two] دورين إضافيين
        [few] { $turns } أدوار إضافية
        [many] { $turns } دورًا إضافيًا
       *[other] { $turns } دور إضافي
    } على التوالي، بدءًا بالحفرة { $first }.
   *[other] تمنح هذه النقلة { $rival } فرصة لعب { $turns ->
        [one] دور إضافي واحد
        [two] دورين إضافيين
        [few] { $turns } أدوار إضافية
        [many] { $turns } دورًا إضافيًا
       *[other] { $turns } دور إضافي
    } على التوالي، بدءًا بالحفرة { $first }.
}
cause-allowsTarget = { $you ->
    [rival] تتيح لك هذه النقلة بلوغ { $seeds } والفوز، عبر { run-of-pits }.
   *[other] تمنح هذه النقلة { $rival } فرصة بلوغ { $seeds } والفوز، عبر { run-of-pits }.
}
cause-runsDry = { $you ->
    [mover] بعدها يفرغ صفك، فيكون الباقي، بمقدار { counters }، من نصيب { $rival }.
    [rival] بعدها يفرغ صف { $mover }، فيكون الباقي، بمقدار { counters }، من نصيبك.
   *[neither] بعدها يفرغ صف { $mover }، فيكون الباقي، بمقدار { counters }، من نصيب { $rival }.
}
cause-missesCapture = تفوّت هذه النقلة أسر { counters } عبر { run-of-pits }.
cause-missesFreeTurns = { $turns ->
    [1] تفوّت هذه النقلة دورًا إضافيًا عبر الحفرة { $first }.
   *[other] تفوّت هذه النقلة { $turns ->
        [one] دور إضافي واحد
        [two] دورين إضافيين
        [few] { $turns } أدوار إضافية
        [many] { $turns } دورًا إضافيًا
       *[other] { $turns } دور إضافي
    } على التوالي، بدءًا بالحفرة { $first }.
}
cause-missesWin = تفوّت هذه النقلة فوزًا فوريًا عبر { run-of-pits }.
cause-repeats = تعيد هذه النقلة وضعية سابقة، فتنتهي المباراة.
cause-allowsRepetition = { $you ->
    [rival] تتيح لك هذه النقلة إنهاء المباراة بالتكرار، عبر { run-of-pits }.
   *[other] تمنح هذه النقلة { $rival } فرصة إنهاء المباراة بالتكرار، عبر { run-of-pits }.
}
cause-missesRepetition = تفوّت هذه النقلة فرصة إنهاء المباراة بالتكرار، عبر { run-of-pits }.
cause-grandSlam = هذه النقلة اكتساح، فلا تأخذ شيئًا.
cause-allowsTuzdyk = { $you ->
    [mover] تمنح هذه النقلة { $rival } فرصة جعل حفرتك { $pit } توزديك.
    [rival] تتيح لك هذه النقلة جعل الحفرة { $pit } لدى { $mover } توزديك.
   *[neither] تمنح هذه النقلة { $rival } فرصة جعل الحفرة { $pit } لدى { $mover } توزديك.
}
cause-missesTuzdyk = { $you ->
    [rival] تفوّت هذه النقلة توزديك في حفرتك { $pit }، كانت تؤدي إليه { the-better }.
   *[other] تفوّت هذه النقلة توزديك في الحفرة { $pit } لدى { $rival }، كانت تؤدي إليه { the-better }.
}
cause-rivalRunsOut = { $you ->
    [mover] بعدها يفرغ صف { $rival }، فيذهب آخر ما لديك، بمقدار { counters }، إلى { $rival }.
    [rival] بعدها يفرغ صفك، فتأخذ آخر ما لدى { $mover }، بمقدار { counters }.
   *[neither] بعدها يفرغ صف { $rival }، فيذهب آخر ما لدى { $mover }، بمقدار { counters }، إلى { $rival }.
}
cause-banksFewer = يجمع هذا الدور { counters } فقط. أما { the-better-first } فتبدأ دورًا يجمع { $otherwise }.
cause-greedyCapture = { $you ->
    [rival] تأسر هذه النقلة { counters }، لكنها تتيح لك أسر { $lost }.
   *[other] تأسر هذه النقلة { counters }، لكنها تمنح { $rival } فرصة أسر { $lost }.
}
cause-ignoresThreat = { $you ->
    [rival] كانت حفرتك { $pit } تهدّد بالأسر. هذه النقلة لا تمنع ذلك، وبإمكانك أخذ { counters }.
   *[other] كانت الحفرة { $pit } لدى { $rival } تهدّد بالأسر. هذه النقلة لا تمنع ذلك، وبإمكان { $rival } أخذ { counters }.
}
cause-wrongOrder = ترتيب الأدوار الإضافية هنا خاطئ. البدء بالحفرة { $first } يمنح { $otherwise ->
    [one] دور إضافي واحد
    [two] دورين إضافيين
    [few] { $otherwise } أدوار إضافية
    [many] { $otherwise } دورًا إضافيًا
   *[other] { $otherwise } دور إضافي
}، وهذه النقلة تمنح { $turns } فقط.
cause-spoilsFreeTurn = كان في الحفرة { $pit } ما يلزم تمامًا لدور إضافي، وهذه النقلة تزيد عليه.
cause-feedsRival = { $you ->
    [rival] يرسل هذا الدور { counters } إلى صفك. { fed-otherwise }
   *[other] يرسل هذا الدور { counters } إلى صف { $rival }. { fed-otherwise }
}
fed-otherwise = { $otherwise ->
    [0] أما { the-better-first } فلا تفرّط في شيء.
   *[other] أما { the-better-first } فترسل { $otherwise } فقط.
}
cause-breaksHoard = { $you ->
    [rival] كان صفك يوشك أن يفرغ، وهذا الدور يهديك { counters }. أما { the-better-first } فلا تفرّط في شيء.
   *[other] كان صف { $rival } يوشك أن يفرغ، وهذا الدور يهديه { counters }. أما { the-better-first } فلا تفرّط في شيء.
}
cause-emptiesRow = { $you ->
    [mover] بعدها يفرغ صفك قبل الأوان، فيكون الباقي، بمقدار { counters }، من نصيب { $rival }.
    [rival] بعدها يفرغ صف { $mover } قبل الأوان، فيكون الباقي، بمقدار { counters }، من نصيبك.
   *[neither] بعدها يفرغ صف { $mover } قبل الأوان، فيكون الباقي، بمقدار { counters }، من نصيب { $rival }.
}
after-the-better = { $otherwise ->
    [0] أما بعد { the-better } فلا شيء.
   *[other] أما بعد { the-better } فالعدد { $otherwise }.
}
cause-losesSeeds = { $you ->
    [rival] في الأدوار القليلة التالية بإمكانك أسر { counters }. { after-the-better }
   *[other] في الأدوار القليلة التالية بإمكان { $rival } أسر { counters }. { after-the-better }
}
cause-capturesFewer = { $seeds ->
    [0] تؤدي { the-better-first } إلى أسر { $otherwise } خلال بضعة أدوار. أما هذه فلا تؤدي إلى أسر.
   *[other] تؤدي { the-better-first } إلى أسر { $otherwise } خلال بضعة أدوار. أما هذه فإلى أسر { $seeds } فقط.
}
cause-earnsFewerTurns = { $turns ->
    [0] تهيّئ { the-better-first } فرصة لعب { $otherwise ->
        [one] دور إضافي واحد
        [two] دورين إضافيين
        [few] { $otherwise } أدوار إضافية
        [many] { $otherwise } دورًا إضافيًا
       *[other] { $otherwise } دور إضافي
    }. أما هذه فلا تهيّئ شيئًا.
   *[other] تهيّئ { the-better-first } فرصة لعب { $otherwise ->
        [one] دور إضافي واحد
        [two] دورين إضافيين
        [few] { $otherwise } أدوار إضافية
        [many] { $otherwise } دورًا إضافيًا
       *[other] { $otherwise } دور إضافي
    }. أما هذه فتهيّئ { $turns } فقط.
}
cause-givesFreeTurns = { $you ->
    [rival] في الأدوار القليلة التالية بإمكانك كسب { $turns ->
        [one] دور إضافي واحد
        [two] دورين إضافيين
        [few] { $turns } أدوار إضافية
        [many] { $turns } دورًا إضافيًا
       *[other] { $turns } دور إضافي
    }. { after-the-better }
   *[other] في الأدوار القليلة التالية بإمكان { $rival } كسب { $turns ->
        [one] دور إضافي واحد
        [two] دورين إضافيين
        [few] { $turns } أدوار إضافية
        [many] { $turns } دورًا إضافيًا
       *[other] { $turns } دور إضافي
    }. { after-the-better }
}
cause-letsRivalHoard = { $you ->
    [rival] تتيح لك هذه النقلة الادّخار: حصة صف { $mover } من أدوارك القليلة التالية { few-counters }. { after-the-better }
    [mover] تمنح هذه النقلة { $rival } فرصة الادّخار: حصة صفك من الردود القليلة التالية { few-counters }. { after-the-better }
   *[neither] تمنح هذه النقلة { $rival } فرصة الادّخار: حصة صف { $mover } من الردود القليلة التالية { few-counters }. { after-the-better }
}
few-counters = { $seeds ->
    [0] معدومة
   *[other] تقتصر على { counters }
}
cause-feedsLater = { $you ->
    [rival] حتى بأفضل لعب، سيرسل صف { $mover } قريبًا { counters } إلى صفك. { after-the-better }
    [mover] حتى بأفضل لعب، سترسل قريبًا { counters } إلى صف { $rival }. { after-the-better }
   *[neither] حتى بأفضل لعب، سيرسل صف { $mover } قريبًا { counters } إلى صف { $rival }. { after-the-better }
}
try-again = حاول مجددًا
sound-after-all = بعد التدقيق، تبيّن أن الحفرة { $pit } نقلة سليمة.
show-me = أرني
