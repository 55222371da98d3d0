home-waiting = À sua espera
home-in-play = Em jogo
home-today = Hoje
home-games = Jogos do mundo inteiro
home-ways = Modos de jogo
home-more = Mais
home-show-more = Ver mais { $count }
home-continue = Continuar
home-puzzle = Um enigma
home-your-turn = Sua vez
home-score = { $own }–{ $rival }
continue-game = Continuar · { home-score }
continue-match = Continuar · jogo { $game }
review-resume = Voltar à análise
mode-twoPlayers = Dois jogadores
mode-boss = Chefes
mode-puzzle = Enigmas
set-up = Montar posição
guide = Guia
history = Histórico
settings = Ajustes
statistics = Estatísticas
keys = Teclas
today-puzzle = Enigma de hoje
today-solved = Resolvido!
today-no-streak = Comece uma série
today-boss = Novo chefe
today-champion = Venceu todos!
today-course = { $learned } de { $count } lições
today-course-done = Tudo aprendido!
today-rating = Seu rating
today-no-rating = Ainda não
today-trend = { $change } em { $count ->
    [one] um jogo
   *[other] { $count } jogos
}
