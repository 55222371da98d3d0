id, board, clock, stake, south, north, pits, south_millis, north_millis, deadline, started_at, ended,
(SELECT play FROM play_clock) AS now
