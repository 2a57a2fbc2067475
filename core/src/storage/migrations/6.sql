-- The seats of the bracket's first round. There is none until the finals of Everyone Plays are made.
ALTER TABLE tournaments ADD COLUMN bracket_size INTEGER;
ALTER TABLE tournaments ADD COLUMN class INTEGER;
-- A knock-out has none of these three.
ALTER TABLE tournaments ADD COLUMN planned_rounds INTEGER;
ALTER TABLE tournaments ADD COLUMN minutes INTEGER;
ALTER TABLE tournaments ADD COLUMN finalists INTEGER;
ALTER TABLE tournaments ADD COLUMN are_rounds_closed INTEGER NOT NULL DEFAULT 0;

-- A seat in the bracket, from 0 at the top. A bye is an odd seat that nobody has.
ALTER TABLE entrants ADD COLUMN seat INTEGER;
-- Why the player is no longer here, if they are not: 'left' or 'removed'.
ALTER TABLE entrants ADD COLUMN absence TEXT;

-- A result's number is now that of its match: from 0, round by round, with the byes counted.
ALTER TABLE results ADD COLUMN is_forfeit INTEGER NOT NULL DEFAULT 0;

-- The rounds of Everyone Plays. A row with no second player is a rest.
CREATE TABLE tables (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    round INTEGER NOT NULL,
    number INTEGER NOT NULL,
    first INTEGER NOT NULL REFERENCES players,
    second INTEGER REFERENCES players,
    result TEXT,
    is_forfeit INTEGER NOT NULL,
    PRIMARY KEY (tournament, round, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE play_offs (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number INTEGER NOT NULL,
    winner INTEGER NOT NULL REFERENCES players,
    loser INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;

-- Several matches can wait now. Their slots are 'crown 1', 'crown 2' and so on, and the last is the
-- one that was on the board most recently.
ALTER TABLE games_in_hand ADD COLUMN tournament INTEGER;
UPDATE games_in_hand SET slot = 'crown 1', tournament = (SELECT max(id) FROM tournaments)
WHERE slot = 'crown';

-- Until now, match m of the M in the first round had the entrants from m * count / M on, where the
-- first entrant is number 0, and the results were numbered from 1 in the order of play.
UPDATE tournaments SET bracket_size = (
    SELECT min(column1) FROM (VALUES (2), (4), (8), (16), (32), (64))
    WHERE column1 >= (SELECT count(*) FROM entrants WHERE tournament = id)
);

CREATE TEMPORARY TABLE old_draws AS
SELECT id, bracket_size / 2 AS matches, (SELECT count(*) FROM entrants WHERE tournament = id) AS count
FROM tournaments;

UPDATE entrants
SET seat = 2 * ((place * matches - 1) / count) + place - 1 - (place * matches - 1) / count * count / matches
FROM old_draws WHERE id = tournament;

CREATE TEMPORARY TABLE old_results AS SELECT * FROM results;
DELETE FROM results;
INSERT INTO results (tournament, number, winner, first_wins, second_wins)
SELECT old_results.tournament, coalesce(first_round.seat / 2, 2 * matches - count + number - 1),
       winner, first_wins, second_wins
FROM old_results
JOIN old_draws ON id = old_results.tournament
LEFT JOIN (
    SELECT tournament, seat, row_number() OVER (PARTITION BY tournament ORDER BY seat) AS played
    FROM entrants WHERE seat % 2 = 1
) AS first_round ON first_round.tournament = id AND played = number;

DROP TABLE old_draws;
DROP TABLE old_results;
