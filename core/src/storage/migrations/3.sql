-- A player's best stars in a lesson, and the problems done in the present round with their points.
-- Where a lesson has no row, what the table `practice` holds counts for it.
CREATE TABLE lessons (
    player INTEGER NOT NULL REFERENCES players,
    lesson TEXT NOT NULL,
    stars INTEGER NOT NULL,
    done INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (player, lesson)
) STRICT, WITHOUT ROWID;
