## Two players at one device

seat-turn = Your turn
seat-waiting = Waiting
result-counted-series = This game has already counted. The series takes this result instead.
