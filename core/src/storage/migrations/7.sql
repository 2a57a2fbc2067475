-- How many of the first moves are an even opening, and how a game ended if that was early.
ALTER TABLE games_in_hand ADD COLUMN opening INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games_in_hand ADD COLUMN repeats_opening INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games_in_hand ADD COLUMN early_end TEXT;
ALTER TABLE history ADD COLUMN opening INTEGER NOT NULL DEFAULT 0;
ALTER TABLE history ADD COLUMN early_end TEXT;
ALTER TABLE history ADD COLUMN strength INTEGER;

-- The winner's seat, or 'draw'. It lets the list be narrowed to losses. The rules fill it in for
-- older games, since SQL cannot.
ALTER TABLE history ADD COLUMN verdict TEXT;
DROP INDEX history_in_brief;
CREATE INDEX history_in_brief ON history (id, variant, first, second, verdict);

-- In older findings a reason may be as true of the mistake as of the better move.
UPDATE history SET analysis = NULL WHERE analysis IS NOT NULL;

ALTER TABLE paces ADD COLUMN last_step INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN was_offered_opening INTEGER NOT NULL DEFAULT 0;
