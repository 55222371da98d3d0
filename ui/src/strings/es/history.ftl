history-empty = Cada partida que terminas se guarda aquí, lista para analizar.
history-no-match = Ninguna partida coincide.
history-more = Ver anteriores
history-unreadable = { $count ->
    [one] Una partida está dañada o es de una versión más nueva, y no aparece.
   *[other] { $count } partidas están dañadas o son de una versión más nueva, y no aparecen.
}
filter-mode = Modo
filter-mode-any = Todo modo
filter-level = Nivel de Pepper
filter-level-any = Todo rival
filter-outcome = Resultado
filter-outcome-any = Todo resultado
played-classic = Clásico
played-rivals = Rivales
played-oware = Oware
played-toguz = Toguz Kumalak
played-mangala = Mangala
played-avalanche = Avalancha
played-congkak = Congkak
played-boss = Contra jefes
played-friend = Con un amigo
played-online = En línea
played-twoPlayers = Dos jugadores
played-win = Ganada
played-tie = Empate
played-loss = Perdida
cut-short-resigned = por rendición
cut-short-timeout = por tiempo
delete = Borrar
delete-title = ¿Borrar esta partida?
delete-text = Sale de tu historial para siempre. Tus estadísticas no cambian.
