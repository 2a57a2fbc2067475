-- A column of type ANY holds a player's id, or the name of a computer's level.
-- Moves are cells separated by spaces. Times are seconds since 1970.

CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    face TEXT NOT NULL,
    shows_threats INTEGER NOT NULL,
    removal INTEGER
) STRICT;

-- One row: what is on the board.
CREATE TABLE board (
    variant TEXT NOT NULL,
    is_in_tournament INTEGER NOT NULL
) STRICT;

-- A slot is a variant of free play, or 'crown'.
CREATE TABLE games_in_hand (
    slot TEXT NOT NULL,
    is_abandoned INTEGER NOT NULL,
    variant TEXT NOT NULL,
    first INTEGER NOT NULL REFERENCES players,
    friend INTEGER NOT NULL REFERENCES players,
    opponent TEXT NOT NULL,
    mark TEXT NOT NULL,
    starter TEXT NOT NULL,
    first_move TEXT NOT NULL,
    moves TEXT NOT NULL,
    undone TEXT NOT NULL,
    milliseconds INTEGER NOT NULL,
    is_assisted INTEGER NOT NULL,
    first_saw_threats INTEGER NOT NULL,
    second_saw_threats INTEGER NOT NULL,
    match_length TEXT,
    first_wins INTEGER NOT NULL,
    second_wins INTEGER NOT NULL,
    draws_running INTEGER NOT NULL,
    PRIMARY KEY (slot, is_abandoned)
) STRICT, WITHOUT ROWID;

-- Of two people, the one with the lower id is first. Cleared rows are what the last reset took.
CREATE TABLE scores (
    first INTEGER NOT NULL REFERENCES players,
    second ANY NOT NULL,
    variant TEXT NOT NULL,
    is_cleared INTEGER NOT NULL,
    first_wins INTEGER NOT NULL,
    first_streak INTEGER NOT NULL,
    first_longest_streak INTEGER NOT NULL,
    second_wins INTEGER NOT NULL,
    second_streak INTEGER NOT NULL,
    second_longest_streak INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    has_star INTEGER NOT NULL,
    PRIMARY KEY (first, second, variant, is_cleared)
) STRICT, WITHOUT ROWID;
CREATE INDEX scores_by_second ON scores (second);
CREATE INDEX cleared_scores ON scores (is_cleared) WHERE is_cleared = 1;

CREATE TABLE history (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    finished_at INTEGER NOT NULL,
    variant TEXT NOT NULL,
    first INTEGER NOT NULL REFERENCES players,
    second ANY NOT NULL,
    mark TEXT NOT NULL,
    starter TEXT NOT NULL,
    moves TEXT NOT NULL,
    milliseconds INTEGER NOT NULL,
    -- The coach's findings, as JSON. They are found again if they cannot be read.
    analysis TEXT
) STRICT;
-- Lets the list be narrowed without reading any moves.
CREATE INDEX history_in_brief ON history (id, variant, first, second);

CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY,
    variant TEXT NOT NULL,
    match_length TEXT NOT NULL,
    started_at INTEGER NOT NULL,
    is_given_up INTEGER NOT NULL
) STRICT;

CREATE TABLE entrants (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    place INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES players,
    PRIMARY KEY (tournament, place)
) STRICT, WITHOUT ROWID;

CREATE TABLE results (
    tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number INTEGER NOT NULL,
    winner TEXT NOT NULL,
    first_wins INTEGER NOT NULL,
    second_wins INTEGER NOT NULL,
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE practice (
    player INTEGER PRIMARY KEY REFERENCES players,
    stage INTEGER NOT NULL,
    solved INTEGER NOT NULL
) STRICT;

-- The start is sixteen bytes in reading order, with 0 for the gap.
CREATE TABLE fifteen_attempts (
    is_abandoned INTEGER PRIMARY KEY,
    start BLOB NOT NULL,
    moves TEXT NOT NULL,
    milliseconds INTEGER NOT NULL
) STRICT;

-- One row at most.
CREATE TABLE fifteen_record (
    seconds INTEGER NOT NULL,
    moves INTEGER NOT NULL
) STRICT;
