seat-turn = Te toca
seat-waiting = En espera
result-counted-series = Esta partida ya contó. La serie toma este resultado en su lugar.
