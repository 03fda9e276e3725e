-- An invitation waits for both of its players. This is the guest's claim on one, whose code it holds.
ALTER TABLE waits ADD COLUMN joining TEXT;
CREATE INDEX waits_of_guests ON waits (joining) WHERE joining IS NOT NULL;

-- Until when the node knew that players could reach the service, and its evidence, as JSON.
ALTER TABLE nodes ADD COLUMN report TEXT;

-- When the event's public page closes. The server gives older events their whole time from when it first sees them.
ALTER TABLE events ADD COLUMN expires BIGINT;
-- On real boards, the number of the listed player whose board this account is shown.
ALTER TABLE members ADD COLUMN follows BIGINT;
-- The player's name in the event's games. It is kept here so that it goes when the event does.
ALTER TABLE members ADD COLUMN name_in_games TEXT;
ALTER TABLE games ADD COLUMN event BIGINT;
