-- The accounts that have ever turned sync on.
CREATE TABLE sync_accounts (
    player BIGINT PRIMARY KEY REFERENCES players,
    -- The latest step, or NULL once sync has been turned off.
    head BIGINT,
    -- The sum of the sizes of its files.
    used BIGINT NOT NULL
);

-- Each account's recent steps. A device that names any other has been away too long, or knows of steps that were lost.
CREATE TABLE sync_steps (
    player BIGINT NOT NULL REFERENCES players,
    step BIGINT NOT NULL,
    PRIMARY KEY (player, step)
);

CREATE TABLE sync_files (
    player BIGINT NOT NULL REFERENCES players,
    name TEXT NOT NULL,
    -- The step that last changed it.
    step BIGINT NOT NULL,
    size BIGINT NOT NULL,
    contents TEXT NOT NULL,
    PRIMARY KEY (player, name)
);
CREATE INDEX sync_files_by_step ON sync_files (player, step, size);
