CREATE TABLE classes (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL
) STRICT;

-- The column `name` holds the short name. The full name is empty where it is the same.
ALTER TABLE players ADD COLUMN full_name TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN class INTEGER;
ALTER TABLE players ADD COLUMN place INTEGER NOT NULL DEFAULT 0;
-- The name and the class by which a list added the player, if one did.
ALTER TABLE players ADD COLUMN listed_name TEXT;
ALTER TABLE players ADD COLUMN listed_class INTEGER;
-- An erased player has no name, and keeps the id from being used again.
ALTER TABLE players ADD COLUMN is_erased INTEGER NOT NULL DEFAULT 0;

-- The class that lists of players show.
ALTER TABLE board ADD COLUMN class INTEGER;

-- A row for each deleted class whose names may still be in a backup, or in unused parts of this file.
CREATE TABLE erasures (
    number INTEGER PRIMARY KEY AUTOINCREMENT
) STRICT;
