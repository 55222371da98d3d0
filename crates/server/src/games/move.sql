UPDATE games SET pits = $2, south_millis = $3, north_millis = $4, deadline = $5 WHERE id = $1
