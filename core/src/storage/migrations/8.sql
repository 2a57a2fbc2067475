-- Every puzzle that a player has been dealt. The last three columns are null until the first try ends.
CREATE TABLE puzzles (
    player INTEGER NOT NULL REFERENCES players,
    variant TEXT NOT NULL,
    id INTEGER NOT NULL,
    puzzle TEXT NOT NULL,
    difficulty INTEGER NOT NULL,
    symmetry INTEGER NOT NULL,
    moves TEXT NOT NULL,
    tried TEXT NOT NULL,
    is_over INTEGER NOT NULL,
    skill_before INTEGER NOT NULL,
    skill_after INTEGER,
    is_solved INTEGER,
    ended_at INTEGER,
    PRIMARY KEY (player, variant, id)
) STRICT;

-- The mistakes that are still to be solved at a first try. The pattern is the same however the board
-- is turned, and so finds a mistake that was made in several games.
CREATE TABLE mistakes (
    player INTEGER NOT NULL REFERENCES players,
    pattern TEXT NOT NULL,
    game INTEGER NOT NULL,
    puzzle TEXT NOT NULL,
    missed_at INTEGER,
    PRIMARY KEY (player, pattern, game)
) STRICT;

-- The games of the history in which a player's mistakes have been looked for.
CREATE TABLE searched_games (
    player INTEGER NOT NULL REFERENCES players,
    game INTEGER NOT NULL,
    PRIMARY KEY (player, game)
) STRICT, WITHOUT ROWID;

ALTER TABLE lessons ADD COLUMN is_helped INTEGER NOT NULL DEFAULT 0;

-- What it takes to offer Show Threats once, after three losses to Rival's lowest strength.
ALTER TABLE paces ADD COLUMN losses_at_zero INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN was_offered_threats INTEGER NOT NULL DEFAULT 0;

-- A match's draws so far, and how the match stood after a past game that was part of one.
ALTER TABLE games_in_hand ADD COLUMN draws INTEGER NOT NULL DEFAULT 0;
UPDATE games_in_hand SET draws = draws_running;
ALTER TABLE history ADD COLUMN match_length TEXT;
ALTER TABLE history ADD COLUMN first_wins INTEGER NOT NULL DEFAULT 0;
ALTER TABLE history ADD COLUMN second_wins INTEGER NOT NULL DEFAULT 0;
ALTER TABLE history ADD COLUMN draws INTEGER NOT NULL DEFAULT 0;
