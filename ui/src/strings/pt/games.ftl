mode-classic = Clássico
mode-classic-about = Junte mais sementes
mode-classic-gist = Termine no seu depósito para jogar de novo, ou numa casa sua vazia para capturar. Ganha quem juntar mais sementes.
mode-rivals = Rivais
mode-rivals-about = Corrida em 6 tabuleiros
mode-online = Online
mode-friend = Com um amigo
mode-oware = Uril
mode-oware-about = Ouri ou oware: Gana, África Ocidental, Caribe
mode-oware-gist = Capture uma casa do rival quando sua última semente fizer nela duas ou três. Ganha quem chegar a 25.
mode-toguz = Toguz Kumalak
mode-toguz-about = Cazaquistão e Quirguistão
mode-toguz-gist = Deixe par uma casa do rival para capturá-la, ou com três para ficar com ela. Ganha quem chegar a 82.
mode-mangala = Mangala
mode-mangala-about = Turquia, em casa e em torneios escolares
mode-mangala-gist = Deixe par uma casa do rival para capturá-la. Quem esvaziar a fileira primeiro leva o resto.
mode-avalanche = Avalanche
mode-avalanche-about = Jogado no telefone, por mensagem
mode-avalanche-gist = Se terminar entre outras bolinhas, recolha todas e continue. Não há capturas.
mode-congkak = Congkak
mode-congkak-about = Malásia, Indonésia; Sungka nas Filipinas
mode-congkak-gist = Se terminar entre outras conchas, recolha todas e continue. Termine numa casa sua vazia para capturar.
toguz-for-short = Toguz
to-congkak = Sungka tradicional
to-congkak-about = Para semear em cascata, como nas Filipinas, jogue Congkak.
learn-offer = Não conhece { name-of-variant }?
learn-rules = Regras
avalanche-start = Início
avalanche-even = Igual
avalanche-even-about = Quatro bolinhas por casa. Quem começa pode forçar a vitória.
avalanche-deal = Sorteado
avalanche-deal-about = Casas desiguais, novas a cada partida. Ninguém pode ganhar no primeiro turno.
from-a-deal = com sorteio
mangala-length = Jogar
mangala-single = Um jogo
mangala-match = Cinco jogos
mangala-match-about = A vitória vale 1 ponto e o empate, ½. Começa um de cada vez.
start-match = Começar
level = Nível da Pepper
seeds-a-pit = Sementes por casa no Clássico
empty-captures = Captura no vazio
empty-captures-about = A última semente numa casa sua vazia vai para o seu depósito, mesmo sem nada em frente.
level-gentle-about = Muitas vezes joga a casa que lhe agrada. Boa para começar.
level-steady-about = Vê quatro jogadas à frente e vigia as capturas.
level-sharp-about = Vê uma dúzia de jogadas à frente, ou mais. Traga um plano.
level-master-perfect = Perfeita sem vantagem inicial: nunca deixa escapar uma vitória ou um empate.
level-master-about = { $variant ->
    [kalah] { level-master-perfect }
    [kalah-empty] { level-master-perfect }
    [mangala] { level-master-perfect }
    [rivals] Perfeita nos tabuleiros resolvidos e, nos outros, tão forte quanto um segundo permite.
   *[other] Tão forte quanto um segundo de cálculo permite, mas não é perfeita neste jogo.
}
level-sharp-unsolved = Vê muitas jogadas à frente, e pouco lhe escapa. Traga um plano.
strength-more = Mais forças, e vantagem inicial
strength-of-twenty = Força { $strength } de { $most }
strength-about = { $level ->
    [gentle] Vê jogadas curtas e capturas simples, mas não o que exige mais contas.
   *[other] Vê mais longe que a Firme, mas não tanto quanto a Astuta.
}
match-me = No meu nível
match-me-about = Ela escolhe a força entre partidas, pelos seus resultados sem desfazer nem dicas.
match-me-next = Seu rating neste jogo é { $rating }, por isso na próxima ela joga com força { $strength }.
handicap = Vantagem
handicap-none = Nenhuma
handicap-seeds = { $count ->
    [one] { $count } semente para { $name }
   *[other] { $count } sementes para { $name }
}
handicap-seeds-yours = { $count ->
    [one] { $count } semente para você
   *[other] { $count } sementes para você
}
handicap-about = Elas vão da outra fileira direto para o depósito.
handicap-uncounted = Uma partida assim não conta para as estatísticas nem para o rating.
board-sungka-about = Sete casas de sete. Mãos cheias e voltas longas.
board-kalaha-about = Seis casas de quatro. O tabuleiro Clássico, em corrida.
board-sprint-about = Quatro casas de três. Dura um minuto; cada pérola conta.
board-pyramid-about = Casas de uma a seis. Desigual, com armadilhas logo cedo.
board-heavy-about = Cinco casas de seis. Lotado: cada jogada alimenta o rival.
board-grand-about = Oito casas de seis. Espaço para longas cadeias e planos lentos.
board-target = Meta: { $target }
tally-won = Vitórias
tally-tied = Empates
tally-lost = Derrotas
