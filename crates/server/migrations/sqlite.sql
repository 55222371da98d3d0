CREATE VIEW wall_clock AS SELECT CAST(unixepoch('subsec') * 1000 AS BIGINT) AS wall;

-- SQLite has no NOTIFY, so an operator's command leaves word here for the server.
CREATE TABLE notices (payload TEXT NOT NULL);
