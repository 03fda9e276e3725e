-- An account's devices beside the one in `players.secret_hash`. No device is in both tables.
CREATE TABLE devices (
    secret_hash TEXT PRIMARY KEY,
    player BIGINT NOT NULL REFERENCES players
);
CREATE INDEX devices_by_player ON devices (player);
