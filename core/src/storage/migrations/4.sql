-- Each reset has a number of its own, from 1, so that it can be undone after a later one.
-- The scores that count have 0.
DROP INDEX cleared_scores;
ALTER TABLE scores RENAME COLUMN is_cleared TO reset;

-- One row at most: the run that last changed the database, and how many of its changes are in it.
CREATE TABLE last_change (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    run INTEGER NOT NULL,
    number INTEGER NOT NULL
) STRICT;
