id, rules, start, board, clock, stake, south, north, pits, south_millis, north_millis, deadline,
started_at, ended, unrated, south_wins, north_wins, ties, (SELECT play FROM play_clock) AS now,
(SELECT runs_from - wall FROM heartbeat, wall_clock) AS pause
