household-title = Manlalaro at backup
players = Manlalaro
players-title = Sino ang maglalaro?
players-about = May sariling mga laro, progreso, setting at sign-in ang bawat manlalaro.
players-nameless = Manlalaro { $place }
players-present = Naglalaro
players-chip = { $name }: magpalit ng manlalaro
players-add = Dagdag manlalaro
players-edit = I-edit si { $name }
players-new-title = Bagong manlalaro
players-edit-title = I-edit ang manlalaro
players-name = Pangalan
players-portrait = Larawan
players-join = Idagdag
players-save = I-save
players-bad-name = Mag-type ng pangalang may 1 hanggang { $limit ->
    [one] { $limit } letra
   *[other] { $limit } na letra
}.
players-remove = Alisin
players-remove-title = Alisin si { $name }?
players-remove-text = Mabubura sa device na ito ang kanyang mga laro, history, estadistika, bituin at setting, pati ang sign-in at mga puwesto niya sa laro ng mga kaibigan. Mananatili ang online account. Hindi na ito mababawi.
players-online-title = Iwan ang online mong laro?
players-online-text = Tuloy ang orasan mo, at matatalo ka kung hindi ka makabalik sa oras.
players-online-yes = Magpalit

backup-kind = Backup ng Mancala
backup-make = I-back up
backup-restore = Ibalik
backup-restoring = Ibinabalik…
backup-about = Ang backup ay isang file na may lahat ng laro, progreso at setting dito, pero walang sign-in. Ibalik ito sa kahit anong device, at isasama ito sa naroon na.
backup-made = Handa na ang backup mo. Itago ang file sa ligtas na lugar.
backup-made-in-part = Handa na ang backup mo, pero sira ang naka-save dito para kay { $names }. Ang nabasa lang ang laman nito, kaya itago rin ang mga luma mong backup.
restored-title = Naibalik ang backup
restored-new = Idinagdag bilang bagong manlalaro.
restored-damaged = Sira ang ilan sa naka-save dito para sa manlalarong ito, kaya itinabi.
restored-games = { $games ->
    [0] Updated na; walang tapos na larong maidaragdag.
    [one] { $games } tapos na laro ang naidagdag.
   *[other] { $games } na tapos na laro ang naidagdag.
}
restored-left-out = { $games ->
    [one] { $games } di-tapos na laro o serye
   *[other] { $games } na di-tapos na laro o serye
} ang hindi isinama, dahil may ibang nilalaro sa lugar na iyon. Tapusin iyon o magsimula ng bago roon, saka ibalik ulit ang backup para makuha ang naiwan.
restored-about = Isinama rin ang mga bituin, puzzle at aralin. Walang sign-in ang backup, kaya mag-sign in para makita ang iyong mga online na laro at imbitasyon.
restored-done = Tapos

household-nameTaken = May manlalaro nang ganyan ang pangalan.
household-tooManyPlayers = Hanggang { $limit ->
    [one] { $limit } manlalaro
   *[other] { $limit } na manlalaro
} lang ang kasya sa isang device.
household-noPlayer = Wala na rito ang manlalarong iyan.
household-lastPlayer = Hindi maaalis ang nag-iisang manlalaro.
household-unreadable = May naka-save sa device na ito na nangangailangan ng mas bagong Mancala, o hindi mabasa.
household-notABackup = Hindi backup ng Mancala ang file na iyan.
household-damagedBackup = Sira o kulang ang backup, kaya walang naibalik. Sumubok ng ibang kopya nito.
household-newerBackup = Gawa ng mas bagong Mancala ang backup na iyan. I-update ang app at subukan ulit.
household-backupTooLarge = Masyadong malaki: hanggang { $megabytes } MB lang ang backup.
