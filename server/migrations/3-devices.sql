-- An account's devices beside the one in `players.secret_hash`. No device is in both tables.
CREATE TABLE devices (
    secret_hash TEXT PRIMARY KEY,
    player BIGINT NOT NULL REFERENCES players
);
CREATE INDEX devices_by_player ON devices (player);

-- What a device last said of itself. Only the devices of an account that has several say anything.
CREATE TABLE device_notes (
    player BIGINT NOT NULL REFERENCES players,
    device TEXT NOT NULL,
    kind TEXT NOT NULL,
    seen BIGINT NOT NULL,
    PRIMARY KEY (player, device)
);

-- The latest code by which another device can join each account.
CREATE TABLE device_codes (
    player BIGINT PRIMARY KEY REFERENCES players,
    hash TEXT NOT NULL UNIQUE,
    expires BIGINT NOT NULL,
    -- The device that has used it, and may therefore send it again.
    used_by TEXT
);
