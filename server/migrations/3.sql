-- An invitation waits for both of its players. This is the guest's claim on one, whose code it holds.
ALTER TABLE waits ADD COLUMN joining TEXT;
CREATE INDEX waits_of_guests ON waits (joining) WHERE joining IS NOT NULL;

-- Until when the node knew that players could reach the service, and its evidence, as JSON.
ALTER TABLE nodes ADD COLUMN report TEXT;
