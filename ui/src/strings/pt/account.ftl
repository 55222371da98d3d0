account = Conta
account-about = Senha e seus dados
changePassword = Mudar a senha
changePassword-about = Isto também encerra a sessão nos seus outros aparelhos.
password-changed = Sua senha foi alterada.
newRecoveryCode = Novo código de resgate
newRecoveryCode-about = O código antigo deixará de funcionar.
export = Exportar dados
export-fetching = Buscando seus dados…
export-saved = Seus dados foram exportados.
export-not-saved = Seus dados não foram guardados.
sign-out = Sair
sign-out-everywhere = Sair em todo lugar
sign-out-text = Para voltar, você precisa do seu nome, { $name }, e da sua senha.
sign-out-playing = Sua partida e o relógio vão continuar.
deleteAccount = Apagar conta
deleteAccount-about = Isto apaga seu nome, ratings, amigos, Dolla e visuais, e você desiste da partida em curso. Não é possível desfazer.
server = Servidor
server-about = Cada servidor tem suas próprias contas, ratings e Dolla.
server-use = Usar este servidor
server-default = Usar o padrão
consent-analytics = Partilhar atividade
consent-analytics-about = Informa a este servidor que partidas você começa e termina. Todos os eventos constam em Privacidade.
consent-advertising = Mostrar publicidade
consent-advertising-about = Promoções do próprio operador, só no salão.
consent-untold = O que você desligou já está desligado neste aparelho. O servidor saberá quando este aparelho voltar a se conectar à sua conta.
consent-guest = Como visitante, você não partilha nada nem vê publicidade.
operator-name = Operado por { $operator }.
operator-contact = Escreva para { $contact }.
operator-silent = O operador não informou um e-mail.
operator-unknown = Abra Online no Início para saber quem o opera.
privacy = Privacidade
privacy-device = Neste aparelho
privacy-device-text = Suas partidas, com os nomes dos seus rivais online, e suas estatísticas, progresso e ajustes; o backup do telefone pode incluí-los. Também os nomes e retratos de quem joga aqui. Depois de entrar, também uma chave de sessão e uma cópia da sua conta, que ficam fora do backup do telefone, mas nunca sua senha nem seu código de resgate. Para cada convite, a partida e uma chave do seu lugar, que também ficam fora do backup do telefone. O app não se conecta a nenhum servidor de jogo até você pedir o jogo online ou um convite.
privacy-server = No servidor
privacy-server-text = Seu nome de jogador; hashes da sua senha, do código de resgate e das chaves de sessão; quando você criou a conta e entrou, e uma contagem de senhas erradas sob um resumo curto do endereço de onde vieram; suas partidas online, ratings, conquistas, estrelas de chefes, Dolla e visuais; amigos, bloqueios e denúncias. Para um convite, até expirar: as partidas, os nomes inventados, um hash da chave do seu lugar e um resumo curto do endereço de quem o criou. Sua idade não é guardada, só a data em que uma criança terá com certeza 13 anos. Seu endereço de rede fica na memória por algumas horas, no máximo, para limitar abusos.
privacy-others = Quem mais vê
privacy-others-text = Os rivais veem seu nome, retrato, rating e nível. A partir dos 13 anos, os jogadores também podem encontrar você e ver seus resultados, e os amigos veem quando você está online. Quem tem o código de um convite vê um nome inventado, as jogadas e se você está online. O app não usa nenhum outro serviço nem rede de publicidade.
privacy-choices = Só se você concordar
privacy-choices-text = As duas opções em Ajustes começam desligadas, e não são oferecidas a menores de 13 anos. A atividade são estes eventos, guardados com sua conta e a hora: partida iniciada (modo) ou terminada (modo, resultado e duração), tutorial concluído, enigma resolvido, análise ou loja aberta. São apagados após 90 dias, ou quando você desliga a opção. A publicidade é o mesmo texto para todos.
privacy-rights = Seus dados
privacy-rights-text = Em Online, Conta, você pode exportá-los ou apagá-los. As partidas passadas e as transferências de Dolla ficam então sob um número, sem o seu nome. O app de um rival tira seu nome do Histórico na próxima vez que abrir e se conectar, mas não de um registro que ele tenha guardado. Pergunte ao operador sobre logs, backups ou qualquer outra coisa.
help = Ajuda
help-story = O que aconteceu?
help-draft = O rascunho inclui seu nome de jogador e o aparelho. Você pode lê-lo antes de enviar.
help-warning = Nunca inclua senha, código de resgate ou dados de cartão. Ninguém precisa deles para ajudar você.
help-write = Escrever e-mail
help-subject = Ajuda com o Mancala
help-body =
    { $who ->
        [guest] Jogador: visitante
       *[player] Jogador: { $name }
    }
    Aparelho: { $device }

    O que aconteceu:
    { $story }

    (Nunca inclua senha, código de resgate ou dados de cartão.)
problem-badAddress = Isso não é um endereço de servidor. Tente algo como { "play.example.org" }.
problem-unreachable = O servidor não responde. Verifique a conexão e o endereço.
problem-untrusted = O certificado do servidor não é confiável, por isso nada foi enviado.
problem-insecure = Esse servidor não tem criptografia, e o navegador não o acessa a partir desta página. Abra o endereço do próprio servidor, ou use o app.
problem-dropped = A conexão caiu.
problem-garbled = Não foi possível ler a resposta do servidor. Tente atualizar o Mancala.
problem-appTooOld = Atualize o Mancala para jogar neste servidor.
problem-serverTooOld = Este servidor é antigo demais para a sua versão do Mancala.
problem-tooLarge = Isso é longo demais.
problem-tooFast = Calma. Tente de novo em { $seconds } s.
problem-unavailable = O servidor está com problemas. Tente daqui a pouco.
problem-restarting = O servidor está reiniciando.
problem-serverFull = O servidor está cheio. Tente mais tarde.
problem-tooManyConnections = Sua conta está aberta em aparelhos demais.
problem-idle = A conexão caiu.
problem-signInFirst = Entre na sua conta.
problem-wrongCredentials = { $who ->
    [guest] Nome, senha ou código incorreto.
   *[player] Essa senha está errada.
}
problem-tooManyAttempts = { $who ->
    [guest] Muitas senhas erradas. Espere { $seconds } s, ou use seu código de resgate.
   *[player] Muitas senhas erradas. Espere { $seconds } s.
}
problem-sessionEnded = Sua sessão foi encerrada.
problem-suspended = Esta conta está suspensa.
problem-nameLength = Um nome tem de 3 a 20 caracteres, ou a partir de 2 em chinês, japonês ou coreano.
problem-nameCharacters = Use letras de um só alfabeto e dígitos, com espaços, apóstrofos, pontos, - ou _ entre eles.
problem-nameTaken = Esse nome, ou um muito parecido, já está em uso.
problem-passwordLength = Uma senha tem de 8 a 128 caracteres.
problem-passwordGuessable = Essa senha é muito fácil de adivinhar.
problem-invalidAge = A idade vai de 1 a 120.
problem-tooYoung = Isso não está disponível para a sua conta.
problem-gameOver = A partida terminou.
problem-tooLateToAbort = A primeira jogada já foi feita.
problem-stillPlaying = Termine primeiro sua partida online.
problem-rivalUnavailable = Essa pessoa não está disponível agora.
problem-rivalLacksGame = O app dessa pessoa é antigo demais para este jogo. Até atualizar, ela só pode jogar Rivais com rating e relógio.
problem-tooManyInvitations = Um de vocês tem partidas demais sem relógio. Saia de uma, ou jogue com relógio.
problem-noSuchPlayer = Jogador não encontrado.
problem-thatIsYou = Esse nome é o seu.
problem-notFriends = Você só pode desafiar amigos, ou alguém com quem partilha um convite.
problem-listFull = A sua lista, ou a da outra pessoa, está cheia.
problem-noSuchChallenge = Esse desafio já não está aberto.
problem-stakeTooHigh = { $limit ->
    [0] Hoje vocês não podem jogar com aposta.
   *[other] Hoje vocês podem apostar no máximo { $limit } Dolla.
}
problem-notEnoughDolla = Você não tem Dolla suficiente.
problem-rivalLacksDolla = Essa pessoa não tem Dolla suficiente.
problem-alreadyClaimed = Você já recebeu o bônus de hoje.
problem-priceChanged = O preço agora é { $price } Dolla. Nada foi comprado.
-refused = O servidor recusou.
problem-clearText = { -refused }
problem-malformed = { -refused }
problem-noSuchGame = { -refused }
problem-notYourTurn = { -refused }
problem-staleMove = { -refused }
problem-illegalMove = { -refused }
problem-notOwned = { -refused }
problem-noConsent = { -refused }
connection-back = A conexão caiu, mas já voltou.
