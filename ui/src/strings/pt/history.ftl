history-empty = Cada partida que você termina fica aqui, pronta para análise.
history-no-match = Nenhuma partida.
history-more = Mais antigas
history-unreadable = { $count ->
    [one] Uma partida está danificada ou é de uma versão mais nova, e não aparece.
   *[other] { $count } partidas estão danificadas ou são de uma versão mais nova, e não aparecem.
}
filter-mode = Modo
filter-mode-any = Todos os modos
filter-level = Nível da Pepper
filter-level-any = Todos os rivais
filter-outcome = Resultado
filter-outcome-any = Qualquer final
played-classic = Clássico
played-rivals = Rivais
played-oware = Uril
played-toguz = Toguz Kumalak
played-mangala = Mangala
played-avalanche = Avalanche
played-congkak = Congkak
played-boss = Chefes
played-friend = Com um amigo
played-online = Online
played-twoPlayers = Dois jogadores
played-win = Vitória
played-tie = Empate
played-loss = Derrota
cut-short-resigned = por desistência
cut-short-timeout = por tempo
delete = Apagar
delete-title = Apagar esta partida?
delete-text = Ela sai do histórico para sempre. Suas estatísticas não mudam.
