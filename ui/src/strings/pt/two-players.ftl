seat-turn = Sua vez
seat-waiting = À espera
result-counted-series = Esta partida já contou. Na série, este resultado substitui o anterior.
