-- The score of the games of which this one is a rematch.
ALTER TABLE games ADD COLUMN south_wins BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN north_wins BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN ties BIGINT NOT NULL DEFAULT 0;

-- Below, a device is the hash of its key.
CREATE TABLE invitations (
    code BIGINT PRIMARY KEY,
    -- JSON: see Series in invitations/series.rs.
    series TEXT NOT NULL,
    -- The seat that has the move, or -1.
    mover BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    lapses_at BIGINT NOT NULL,
    -- The device that made it, its request's nonce, and a digest of its address. Or the challenge.
    maker TEXT,
    nonce BIGINT,
    source TEXT,
    challenge BIGINT,
    UNIQUE (maker, nonce)
);
CREATE INDEX invitations_by_lapse ON invitations (lapses_at);
CREATE INDEX invitations_by_source ON invitations (source);

-- Who holds seats 0 and 1. Place 2 is that of a maker who only watches.
CREATE TABLE places (
    invitation BIGINT NOT NULL REFERENCES invitations ON DELETE CASCADE,
    place BIGINT NOT NULL,
    device TEXT,
    player BIGINT REFERENCES players ON DELETE SET NULL,
    PRIMARY KEY (invitation, place)
);
CREATE INDEX places_by_device ON places (device);
CREATE INDEX places_by_player ON places (player);

-- The connections for invitations. They are apart from `connections`, which make a player online.
CREATE TABLE guests (
    id BIGINT PRIMARY KEY,
    node BIGINT NOT NULL REFERENCES nodes ON DELETE CASCADE,
    device TEXT NOT NULL,
    player BIGINT REFERENCES players ON DELETE SET NULL
);
CREATE INDEX guests_by_device ON guests (device);
CREATE INDEX guests_by_player ON guests (player);

CREATE TABLE watchers (
    invitation BIGINT NOT NULL REFERENCES invitations ON DELETE CASCADE,
    guest BIGINT NOT NULL REFERENCES guests ON DELETE CASCADE,
    PRIMARY KEY (invitation, guest)
);
CREATE INDEX watchers_by_guest ON watchers (guest);

-- All that is left of an invitation, so that its code is told from a wrong one.
CREATE TABLE ended_invitations (
    code BIGINT PRIMARY KEY,
    ending TEXT NOT NULL,
    ended_at BIGINT NOT NULL
);
