"""Where the newest version of each sealed game is kept: in Redis, or else in a SQLite file."""
