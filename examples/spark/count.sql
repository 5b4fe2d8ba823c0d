-- Rows per key, for an input with a column named key.
SELECT key, count(*) AS count
FROM input
GROUP BY key
