-- A player's standing in each game beyond Rivals, from their first rated game of it. That in Rivals
-- stays in `players`. For these games, `board` in `searches` and `advantages` is the name of the rules.
CREATE TABLE ratings (
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    rules TEXT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    rated_at BIGINT NOT NULL,
    full_games BIGINT NOT NULL,
    early_points BIGINT NOT NULL,
    PRIMARY KEY (player, rules)
);
CREATE INDEX ratings_by_rating ON ratings (rules, rating DESC, player) WHERE full_games > 0;
