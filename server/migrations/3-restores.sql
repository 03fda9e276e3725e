-- A restore forks the database's history, and the two branches then give the same ids to different players. These
-- columns say where the fork is, for a later restore across it. They are NULL for a restore by an earlier format.

-- The highest player's id in the backup.
ALTER TABLE restores ADD COLUMN last_player BIGINT;
-- When the backup's latest event was made.
ALTER TABLE restores ADD COLUMN last_event BIGINT;
-- 1 if every ban and deletion since the backup was carried over.
ALTER TABLE restores ADD COLUMN was_complete BIGINT;
-- A hash of the backup's bans, accounts and codes, by which the same backup is known if it is restored again.
ALTER TABLE restores ADD COLUMN digest TEXT;
