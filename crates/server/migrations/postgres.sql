-- Not now(), which would be the time before the wait for a lock.
CREATE VIEW wall_clock AS
SELECT CAST(date_part('epoch', clock_timestamp()) * 1000 AS BIGINT) AS wall;
