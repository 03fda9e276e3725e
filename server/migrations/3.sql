-- An invitation waits for both of its players. This is the guest's claim on one, whose code it holds.
ALTER TABLE waits ADD COLUMN joining TEXT;
