ALTER TABLE pulse RENAME TO heartbeat;

-- What the app at the other end understands, as JSON: see presence.rs.
ALTER TABLE connections ADD COLUMN features TEXT NOT NULL DEFAULT '[]';

-- A game's set-up: its rules, its start with South to move, and its board if it has a named one.
-- Until now every game and challenge was of Rivals, from the start of its board.
CREATE TABLE starts (name TEXT PRIMARY KEY, notation TEXT NOT NULL);
INSERT INTO starts VALUES
    ('sungka', '7,7,7,7,7,7,7/7,7,7,7,7,7,7 0 0 s'),
    ('kalaha', '4,4,4,4,4,4/4,4,4,4,4,4 0 0 s'),
    ('sprint', '3,3,3,3/3,3,3,3 0 0 s'),
    ('pyramid', '1,2,3,4,5,6/1,2,3,4,5,6 0 0 s'),
    ('heavy', '6,6,6,6,6/6,6,6,6,6 0 0 s'),
    ('grand', '6,6,6,6,6,6,6,6/6,6,6,6,6,6,6,6 0 0 s');
-- SQLite cannot take NOT NULL off a column, so the board gets a new one.
ALTER TABLE games RENAME COLUMN board TO old_board;
ALTER TABLE games ADD COLUMN rules TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN start TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN board TEXT;
UPDATE games
SET rules = 'rivals', board = old_board,
    start = (SELECT notation FROM starts WHERE name = old_board);
ALTER TABLE games DROP COLUMN old_board;
UPDATE challenges SET terms = '{"rules":"rivals","start":"'
    || (SELECT notation FROM starts WHERE terms LIKE '%"' || name || '"%') || '",'
    || SUBSTR(terms, 2);
DROP TABLE starts;
