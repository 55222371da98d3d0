household-title = Jogadores e backups
players = Jogadores
players-title = Quem vai jogar?
players-about = Cada jogador tem suas partidas, progresso, ajustes e sessão.
players-nameless = Jogador { $place }
players-present = Jogando agora
players-chip = { $name }: trocar de jogador
players-add = Novo jogador
players-edit = Editar { $name }
players-new-title = Novo jogador
players-edit-title = Editar jogador
players-name = Nome
players-portrait = Retrato
players-join = Criar
players-save = Guardar
players-bad-name = Escreva um nome de 1 a { $limit } letras.
players-remove = Remover
players-remove-title = Remover { $name }?
players-remove-text = As partidas, o histórico, as estatísticas, as estrelas e os ajustes dessa pessoa são apagados deste aparelho, com a sessão e os lugares em partidas com amigos. A conta online continua. Não é possível desfazer.
players-online-title = Sair da partida online?
players-online-text = Seu relógio continua correndo, e você perde se não voltar a tempo.
players-online-yes = Trocar jogador
backup-kind = Backup do Mancala
backup-make = Backup
backup-restore = Restaurar
backup-restoring = Restaurando…
backup-about = O backup é um arquivo com todas as partidas, o progresso e os ajustes daqui, mas sem a sessão. Restaure-o em qualquer aparelho, e ele se junta ao que já está lá.
backup-made = Seu backup está pronto. Guarde o arquivo num lugar seguro.
backup-made-in-part = Seu backup está pronto, mas os dados de { $names } guardados aqui estão danificados. Ele só contém o que foi possível ler, por isso guarde também os backups antigos.
restored-title = Backup restaurado
restored-new = Entrou como novo jogador.
restored-damaged = Parte dos dados deste jogador guardados aqui estava danificada, e foi posta de lado.
restored-games = { $games ->
    [0] Em dia, sem partidas terminadas a adicionar.
    [one] Uma partida terminada foi adicionada.
   *[other] { $games } partidas terminadas foram adicionadas.
}
restored-left-out = { $games ->
    [one] Uma partida ou confronto por terminar ficou de fora, pois há outro em curso no seu lugar. Termine-o ou recomece ali, e restaure de novo para recuperar o que faltou.
   *[other] { $games } partidas ou confrontos por terminar ficaram de fora, pois há outros em curso no seu lugar. Termine-os ou recomece ali, e restaure de novo para recuperar o que faltou.
}
restored-about = Estrelas, enigmas e lições também foram reunidos. O backup não contém a sessão: entre na conta para ver suas partidas online e convites.
restored-done = Pronto
household-nameTaken = Outro jogador já tem esse nome.
household-tooManyPlayers = Cabem no máximo { $limit } jogadores num aparelho.
household-noPlayer = Esse jogador já não está aqui.
household-lastPlayer = Não é possível remover o único jogador.
household-unreadable = Parte dos dados deste aparelho precisa de uma versão mais nova do Mancala, ou não pode ser lida.
household-notABackup = Esse arquivo não é um backup do Mancala.
household-damagedBackup = Esse backup está danificado ou incompleto, e nada foi restaurado. Tente outra cópia.
household-newerBackup = Esse backup foi feito por uma versão mais nova do Mancala. Atualize esta e tente de novo.
household-backupTooLarge = É grande demais: um backup pode ter até { $megabytes } MB.
