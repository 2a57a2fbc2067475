-- What Rival has learnt of each player in each game. The strength is in tenths.
CREATE TABLE paces (
    player INTEGER NOT NULL REFERENCES players,
    variant TEXT NOT NULL,
    tenths INTEGER NOT NULL,
    games INTEGER NOT NULL,
    PRIMARY KEY (player, variant)
) STRICT, WITHOUT ROWID;

ALTER TABLE players ADD COLUMN was_offered_rival INTEGER NOT NULL DEFAULT 0;

-- Rival's strength in this game, from its first move on.
ALTER TABLE games_in_hand ADD COLUMN strength INTEGER;
