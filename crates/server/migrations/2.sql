-- The last beat of any node. During the pause after an outage, runs_from lies ahead of it.
ALTER TABLE pulse ADD COLUMN beat_at BIGINT NOT NULL DEFAULT 0;
UPDATE pulse SET beat_at = runs_from;

-- Wrong passwords, by where they came from: see accounts/guesses.rs.
CREATE TABLE guesses (
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    source TEXT NOT NULL,
    failures BIGINT NOT NULL,
    tried_at BIGINT NOT NULL,
    locked_until BIGINT NOT NULL,
    PRIMARY KEY (player, source)
);
ALTER TABLE players DROP COLUMN failures;
ALTER TABLE players DROP COLUMN locked_until;

-- The sign-up or recovery that may yet be repeated: see accounts/attempt.rs.
ALTER TABLE players ADD COLUMN attempt TEXT;
CREATE UNIQUE INDEX players_by_attempt ON players (attempt) WHERE attempt IS NOT NULL;

-- The tokens of deleted accounts, so that their devices can be told.
CREATE TABLE farewells (token_hash TEXT PRIMARY KEY, made_at BIGINT NOT NULL);

-- A bit for each consent that another device has changed: see consent.rs.
ALTER TABLE sessions ADD COLUMN stale_consents BIGINT NOT NULL DEFAULT 0;
-- Where there are several devices, any consent that is off may have been withdrawn on another.
UPDATE sessions SET stale_consents = (
    SELECT (1 - analytics) + 2 * (1 - advertising) FROM players WHERE id = sessions.player
) WHERE player IN (SELECT player FROM sessions GROUP BY player HAVING COUNT(*) > 1);

CREATE TABLE rematches (
    game BIGINT PRIMARY KEY,
    offerer BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    asked BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    connection BIGINT NOT NULL REFERENCES connections ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
);
CREATE INDEX rematches_by_offerer ON rematches (offerer);
CREATE INDEX rematches_by_asked ON rematches (asked);
CREATE INDEX rematches_by_connection ON rematches (connection);
ALTER TABLE players DROP COLUMN wants_rematch;

-- Why a game changes no rating, if it does not.
ALTER TABLE games ADD COLUMN unrated TEXT;

-- Rated games that did not end early. SQL cannot replay the past ones, so their length stands in,
-- and whoever was on the leaderboard stays there.
ALTER TABLE players ADD COLUMN full_games BIGINT NOT NULL DEFAULT 0;
UPDATE players SET full_games = (
    SELECT COUNT(*) FROM games
    WHERE (south = players.id OR north = players.id) AND ended IS NOT NULL AND LENGTH(pits) >= 20
);
UPDATE players SET full_games = 1 WHERE rated_at > 0 AND full_games = 0;
DROP INDEX players_by_rating;
CREATE INDEX players_by_rating ON players (rating DESC, id) WHERE full_games > 0;
