online-welcome = Jogue contra outras pessoas, suba no ranking e ganhe Dolla para novos tabuleiros e pérolas.
online-grant = Você começa com { $amount } Dolla.
online-address = Servidor: { $address }
online-continue = Continuar
online-retry = Repetir
online-return = Voltar à partida
online-accept = Aceitar
online-decline = Recusar
online-withdraw = Retirar
sign-up = Criar conta
sign-up-generated = Vamos inventar um nome de jogador para você.
sign-in = Entrar
recover = Esqueceu a senha?
recover-submit = Definir nova senha
field-age = Qual é a sua idade?
age-title = { $years ->
    [one] Você tem { $years } ano?
   *[other] Você tem { $years } anos?
}
age-text = Confira sua idade agora, pois depois não poderá mudá-la.
age-yes = Sim, continuar
age-no = Corrigir
age-given = Sua idade: { $years }
field-name = Nome no jogo
field-newName = Nome no jogo
field-newName-note = Outros vão vê-lo, por isso não use seu nome real. Deixe em branco para receber um inventado.
field-password = Senha
field-newPassword = Nova senha
field-newPassword-note = Pelo menos 8 caracteres.
field-recoveryCode = Código de resgate
field-friend = Adicionar amigo pelo nome
field-server = Endereço do servidor
field-server-note = Por exemplo, { "play.example.org" }. Um endereço que começa com { "ws://" } não tem criptografia.
code-title = Anote isto
code-about = O código de resgate é a única forma de voltar a entrar se você esquecer a senha. Ele não será mostrado de novo.
code-copy = Copiar
code-copied = Copiado.
code-saved = Já guardei
code-unsaved = Seu código de resgate não pode ser mostrado de novo. Se não anotou o mais recente, crie outro: é a única forma de voltar a entrar se esquecer a senha.
clear-title = Sem criptografia
clear-text = Qualquer pessoa na rede poderia ler sua senha a caminho de { $address }. Continue só numa rede de confiança, com uma senha que não usa em mais nenhum lugar.
clear-yes = Enviar assim
lobby = Salão
dolla = { $amount } Dolla
bonus-claim = Bônus do dia +{ $amount }
bonus-claimed = Você recebeu { $amount } Dolla.
bonus-wait = Novo bônus em { $hours } h
promotion = Publicidade
banner-playing = Sua partida online continua.
banner-over = Sua partida online terminou.
banner-code = Talvez precise de novo código de resgate.
banner-see = Ver
quick-match = Jogo rápido
quick-match-about = Escolha um tabuleiro. A partida vale rating, com { time-control } por jogada e sem aposta.
quick-match-game = A partida vale rating, com { time-control } por jogada e sem aposta.
search-start = Procurar rival
search-title = Procurando rival no tabuleiro { name-of-board }
search-title-game = Procurando rival para { name-of-variant }
search-range = { $range ->
    [0] Qualquer rating
   *[other] Até { $range } do seu rating
}
search-nobody = Ninguém mais procura rival neste tabuleiro agora. Você pode esperar, ou jogar contra o computador.
search-nobody-game = Ninguém mais procura este jogo agora. Você pode esperar, ou jogar contra o computador.
search-other = Jogar com alguém no { name-of-board }
search-other-game = Jogar { name-of-variant } com alguém
search-boss = Contra chefe
search-pepper = Contra Pepper
profile = Perfil
profile-of = Perfil de { $name }
name-of-tier = { $tier ->
    [pebble] Seixo
    [shell] Concha
    [coral] Coral
    [pearl] Pérola
   *[crown] Coroa
}
rank = { name-of-tier } { NUMBER($rating, useGrouping: 0) }
rank-provisional = { name-of-tier } { NUMBER($rating, useGrouping: 0) }?
promoted = Subiu para { name-of-tier }!
rank-provisional-about = O ? desaparece após mais algumas partidas.
player-level = Nível { $level }
experience = { $experience } de { $nextLevelAt } XP
achievements = Conquistas
achievement-earned = Obtida
achievement = { $name ->
    [firstWin] 1ª vitória
    [hatTrick] Três de três
    [explorer] Explorador
    [bigCapture] Supercaptura
    [chain] Cadeia
    [upset] Surpresa
   *[veteran] Veterano
}
achievement-about = { $name ->
    [firstWin] Ganhe uma partida.
    [hatTrick] Ganhe três partidas seguidas.
    [explorer] Ganhe nos seis tabuleiros de Rivais.
    [bigCapture] Capture dez pérolas de uma vez em Rivais.
    [chain] Consiga três jogadas extras seguidas em Rivais.
    [upset] Vença alguém com 200 de rating a mais.
   *[veteran] Termine cinquenta partidas.
}
leaderboard = Ranking
leaderboard-about = A classificação
leaderboard-empty = Ninguém terminou uma partida ainda.
leaderboard-tiers = Seixo fica abaixo de 1400; depois vêm Concha, Coral a partir de 1600, Pérola de 1800 e Coroa de 2000. Você aparece depois de jogar até o fim uma partida com rating.
friends = Amigos
friends-about = { $asking ->
    [0] { $present } online
    [one] Um novo pedido
   *[other] { $asking } novos pedidos
}
friends-yours = Seus amigos
friends-none = Nenhum ainda. Pergunte a um amigo o nome dele no jogo.
friends-incoming = Pedidos
friends-outgoing = Enviados
friends-blocked = Bloqueados
friend-add = Pedir
friend-added = Você enviou um pedido de amizade a { $name }.
friend-made = Você e { $name } agora são amigos.
friend-already = { $name } já está entre seus amigos.
friend-asked = Pedido enviado
friend-status = { $status ->
    [online] Online
    [playing] Em jogo
   *[offline] Offline
}
addFriend = Pedir amizade
removeFriend = Remover amigo
removeFriend-title = Remover { $name }?
removeFriend-text = Você pode pedir amizade de novo.
block = Bloquear
block-title = Bloquear { $name }?
block-text = A pessoa não será avisada. Vocês não serão emparelhados, e ela não poderá encontrar nem desafiar você, nem enviar reações.
unblock = Desbloquear
blocked = Bloqueados
blocked-about = Desbloquear
blocked-none = Você não bloqueou ninguém.
report = Denunciar
report-title = Sobre { $name }
report-about = Conte ao operador do servidor o que está errado.
report-reason = { $reason ->
    [name] Nome ofensivo
    [cheating] Trapaça
    [stalling] Deixar o tempo correr
   *[harassment] Assédio
}
report-sent = Sua denúncia foi enviada.
challenge = Desafiar
challenge-title = Partida com { $name }
challenge-clock = Tempo, mais extra por jogada
no-clock = Sem relógio
challenge-rated = Com rating
challenge-rated-about = Partida sem rating não tem aposta nem prêmio.
challenge-unranked = Este jogo não pode valer rating nem Dolla.
challenge-needs-clock = Partida sem relógio não pode valer rating nem Dolla.
challenge-stake = Aposta (você tem { $amount } Dolla)
challenge-send = Enviar
challenge-incoming = { $name } desafia você.
challenge-outgoing = À espera de { $name }…
challenge-accept = { $stake ->
    [0] Aceitar
   *[other] Apostar { $stake } Dolla
}
time-control = { $clock ->
    [blitz] 2 min + 2 s
    [standard] 5 min + 3 s
   *[relaxed] 15 min + 10 s
}
stake-option = { $stake ->
    [0] Nada
   *[other] { $stake }
}
stake-terms = { $stake ->
    [0] Com rating, sem aposta.
   *[other] Com rating. Cada um aposta { $stake } Dolla, e quem ganhar leva { $pot }. Empate ou anulação devolve as apostas.
}
stake-terms-unrated = { $stake ->
    [0] Sem rating nem aposta.
   *[other] Sem rating. Cada um aposta { $stake } Dolla, e quem ganhar leva { $pot }. Empate ou anulação devolve as apostas.
}
stake-terms-no-clock = Sem rating nem aposta. Você pode deixar a partida e retomá-la dias depois.
challenge-may-not-count = Partidas entre os mesmos dois jogadores podem deixar de contar para o rating. Vocês serão avisados antes de esta começar.
unrated = Amistosa
unrated-why = { $unrated ->
    [sameRival] Não vai contar, pois um de vocês venceu o outro muitas vezes ultimamente.
    [newRival] Não vai contar, pois um de vocês tem rating alto e o outro é novo neste jogo.
   *[unknown] Não vai contar para o rating de nenhum dos dois.
}
worth-no-early-win = Uma vitória por desistência ou tempo logo no início não contará para o seu rating.
worth-no-reward = Hoje uma vitória não rende Dolla do servidor.
offers = Propostas
offers-none = Nenhuma proposta aberta.
news-declined = { $offer ->
    [rematch] { $name } recusou a revanche.
   *[challenge] { $name } recusou seu desafio.
}
news-withdrawn = { $offer ->
    [rematch] { $name } retirou a proposta de revanche.
   *[challenge] { $name } retirou o desafio.
}
news-lapsed = { $offer ->
    [rematch] A proposta de revanche com { $name } expirou.
   *[challenge] O desafio com { $name } expirou.
}
news-gone = { $offer ->
    [rematch] { $name } saiu, por isso não há revanche.
   *[challenge] { $name } já não está livre, e o desafio foi cancelado.
}
news-unknown = { $offer ->
    [rematch] A proposta de revanche com { $name } já não está aberta.
   *[challenge] O desafio com { $name } já não está aberto.
}
news-searchLost = A procura de rival foi interrompida. Recomece em Jogo rápido.
news-accountDeleted = Sua conta foi apagada.
rival-deleted = Conta apagada
presence = { $presence ->
    [away] Sem conexão
   *[left] Saiu
}
first-move-in = Comece em { $seconds } s
pot = Pote { $pot }
online-score = Ganhou { $wins }, perdeu { $losses }
clock-of = { $side ->
    [s] Seu tempo
   *[n] Tempo do rival
}
clock-low = Seu tempo está acabando.
status-reconnecting = Reconectando… Suas jogadas estão guardadas. Os relógios podem estar correndo.
status-outage = O servidor está com problemas e parou os relógios.
status-unrated = Esta partida não vale rating: não vai contar.
status-away = { $name } está sem conexão, e pode voltar.
abort = Anular
resign = Desistir
resign-title = Desistir da partida?
resign-text = { $stake ->
    [0] Conta como derrota.
   *[other] Conta como derrota, e você perde sua aposta de { $stake } Dolla.
}
react = Reagir
reaction = { $reaction ->
    [hello] Olá!
    [niceMove] Boa jogada!
    [wow] Uau!
    [oops] Ops!
    [thanks] Agradeço!
   *[goodGame] Bom jogo!
}
online-verdict = { $outcome ->
    [win] Você ganhou!
    [loss] { $name } ganhou
   *[other] Anulada
}
online-aborted = A partida foi anulada. Nada se ganha nem se perde.
online-resigned = { $who ->
    [you] Você desistiu.
   *[name] { $name } desistiu.
}
online-timeout = { $who ->
    [you] Seu tempo acabou.
   *[name] O tempo de { $name } acabou.
}
reward = { $kind ->
    [rating] { $change } de rating
    [dolla] { $change } Dolla
   *[experience] { $change } XP
}
online-series = { $leader ->
    [you] Você lidera por { $high } a { $low }.
    [name] { $name } lidera por { $high } a { $low }.
   *[nobody] Está empatado, { $high } a { $low }.
}
rematch-accept = Aceitar revanche
rematch-wanted = { $name } quer revanche.
rematch-taken-back = Sua proposta de revanche foi retirada quando você saiu da partida.
rematch-unrated = A revanche não valeria rating.
rematch-waiting = Esperando que { $name } aceite a revanche…
shop = Loja
shop-about = Tabuleiros, pérolas, retratos
shop-looks = Só visual: o jogo é o mesmo
shop-earning = Ganhe { $daily } por dia e { $win } por vitória. Dolla nunca se vende.
look-slot = { $slot ->
    [board] Tabuleiros
    [pearls] Pérolas
   *[portrait] Retratos
}
look-about = { $slot ->
    [board] Seu tabuleiro em Clássico e Rivais, também offline.
    [pearls] O que você semeia em Clássico e Rivais, também offline.
   *[portrait] Sua imagem online, que os outros jogadores veem.
}
name-of-look = { $look ->
    [walnut] Nogueira
    [marble] Mármore
    [jade] Jade
    [midnight] Meia-noite
    [amber] Âmbar
    [obsidian] Obsidiana
    [rose] Quartzo rosa
    [glass] Vidro
    [fox] Raposa
    [owl] Coruja
    [turtle] Tartaruga
    [crane] Grou
   *[standard] Padrão
}
look-worn = Em uso
look-wear = Usar
buy = Comprar: { $price } Dolla
buy-terms = Você paga uma vez e fica com o item enquanto tiver esta conta. Não há reembolso nem troca, e ele não dá vantagem.
buy-leaves = Você ficará com { $amount }.
buy-short = Você precisa de mais { $amount }.
buy-owned = Você já tem o visual { name-of-look }.
buy-done = O visual { name-of-look } é seu, e está em uso.
