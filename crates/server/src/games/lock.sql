UPDATE games SET pot = pot WHERE id = $1 RETURNING
