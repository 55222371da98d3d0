-- Times are milliseconds: since 1970 by the database's clock, or by the play clock where noted.

-- The play clock, on which games are timed. It runs only while some node beats (see pulse.rs).
CREATE TABLE pulse (play_at BIGINT NOT NULL, runs_from BIGINT NOT NULL);
INSERT INTO pulse SELECT wall, wall FROM wall_clock;
CREATE VIEW play_clock AS
SELECT play_at + CASE
    WHEN wall < runs_from THEN 0
    WHEN wall > runs_from + 3000 THEN 3000
    ELSE wall - runs_from
END AS play
FROM pulse, wall_clock;

CREATE TABLE nodes (id BIGINT PRIMARY KEY, beat_at BIGINT NOT NULL, play_at BIGINT NOT NULL);

CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    lower_shape TEXT NOT NULL UNIQUE,
    upper_shape TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    recovery_hash TEXT NOT NULL,
    failures BIGINT NOT NULL DEFAULT 0,
    locked_until BIGINT NOT NULL DEFAULT 0,
    created_at BIGINT NOT NULL,
    -- When a child is sure to be 13; 0 for everyone else.
    social_from BIGINT NOT NULL DEFAULT 0,
    suspended BIGINT NOT NULL DEFAULT 0,
    analytics BIGINT NOT NULL DEFAULT 0,
    advertising BIGINT NOT NULL DEFAULT 0,
    dolla BIGINT NOT NULL DEFAULT 0 CHECK (dolla >= 0),
    rating DOUBLE PRECISION NOT NULL DEFAULT 1500,
    deviation DOUBLE PRECISION NOT NULL DEFAULT 350,
    volatility DOUBLE PRECISION NOT NULL DEFAULT 0.06,
    -- The end of the last rated game; 0 before the first.
    rated_at BIGINT NOT NULL DEFAULT 0,
    -- JSON: see Progress in player.rs.
    progress TEXT NOT NULL DEFAULT '{}',
    -- The game that the player is at, whether it still runs, and whether they want another.
    game BIGINT,
    playing BIGINT NOT NULL DEFAULT 0,
    wants_rematch BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX players_by_rating ON players (rating DESC, id) WHERE rated_at > 0;

CREATE TABLE sessions (
    token_hash TEXT PRIMARY KEY,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    used_at BIGINT NOT NULL
);
CREATE INDEX sessions_by_player ON sessions (player);

CREATE TABLE connections (
    id BIGINT PRIMARY KEY,
    node BIGINT NOT NULL REFERENCES nodes ON DELETE CASCADE,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE
);
CREATE INDEX connections_by_player ON connections (player);

CREATE TABLE searches (
    player BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    connection BIGINT NOT NULL REFERENCES connections ON DELETE CASCADE,
    board TEXT NOT NULL,
    rating BIGINT NOT NULL,
    since BIGINT NOT NULL
);
CREATE INDEX searches_by_connection ON searches (connection);

-- South starts. A game outlives its players' accounts, so it does not reference them.
-- No column that a move changes is indexed, which lets PostgreSQL update the row in its page.
CREATE TABLE games (
    id BIGINT PRIMARY KEY,
    board TEXT NOT NULL,
    clock TEXT NOT NULL,
    stake BIGINT NOT NULL,
    pot BIGINT NOT NULL DEFAULT 0 CHECK (pot >= 0),
    south BIGINT NOT NULL,
    north BIGINT NOT NULL,
    -- A digit for each sowing.
    pits TEXT NOT NULL DEFAULT '',
    south_millis BIGINT NOT NULL,
    north_millis BIGINT NOT NULL,
    -- By the play clock.
    deadline BIGINT NOT NULL,
    started_at BIGINT NOT NULL,
    -- JSON, once the game is over: see Ended in games/table.rs.
    ended TEXT
);
CREATE INDEX running_games ON games (id) WHERE ended IS NULL;
CREATE INDEX games_by_south ON games (south, started_at);
CREATE INDEX games_by_north ON games (north, started_at);

-- What starting is worth on each board, in rating points, as learnt from results.
CREATE TABLE advantages (board TEXT PRIMARY KEY, points DOUBLE PRECISION NOT NULL);

-- Append only. A holder is a player's id, minus a game's id for its pot, or 0 for the bank.
CREATE TABLE transfers (
    cause TEXT PRIMARY KEY,
    source BIGINT NOT NULL,
    target BIGINT NOT NULL,
    amount BIGINT NOT NULL CHECK (amount > 0),
    made_at BIGINT NOT NULL
);
CREATE INDEX transfers_by_source ON transfers (source);
CREATE INDEX transfers_by_target ON transfers (target);

-- The kind is 'asked', 'blocked', or 'friend' with a row in each direction.
CREATE TABLE relations (
    owner BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    other BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    kind TEXT NOT NULL,
    PRIMARY KEY (owner, other)
);
CREATE INDEX relations_by_other ON relations (other);

CREATE TABLE challenges (
    id BIGINT PRIMARY KEY,
    challenger BIGINT NOT NULL UNIQUE REFERENCES players ON DELETE CASCADE,
    challenged BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    terms TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX challenges_by_challenged ON challenges (challenged);

CREATE TABLE reports (
    reporter BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    reported BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    reason TEXT NOT NULL,
    game BIGINT,
    made_at BIGINT NOT NULL,
    PRIMARY KEY (reporter, reported, reason)
);
CREATE INDEX reports_by_reported ON reports (reported);

CREATE TABLE activity (
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    event TEXT NOT NULL,
    made_at BIGINT NOT NULL
);
CREATE INDEX activity_by_player ON activity (player);

CREATE TABLE promotions (title TEXT PRIMARY KEY, body TEXT NOT NULL);
