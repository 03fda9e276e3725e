-- One dialect for SQLite and PostgreSQL. Times are milliseconds since 1970, and flags are 0 or 1.

-- A deleted account keeps its row, emptied, so that its id is never reused.
CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    secret_hash TEXT UNIQUE,
    recovery_hash TEXT UNIQUE,
    banned BIGINT NOT NULL DEFAULT 0,
    last_game BIGINT,
    -- Games as Black less games as White.
    colour_balance BIGINT NOT NULL DEFAULT 0,
    -- 1 for Black, -1 for White, 0 before the first game.
    last_colour BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE standings (
    player BIGINT NOT NULL REFERENCES players,
    rule TEXT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    wins BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    draws BIGINT NOT NULL,
    streak BIGINT NOT NULL,
    best_streak BIGINT NOT NULL,
    played BIGINT NOT NULL,
    PRIMARY KEY (player, rule)
);
CREATE INDEX standings_by_rating ON standings (rule, rating DESC, player);
CREATE INDEX standings_by_streak ON standings (rule, streak DESC, best_streak DESC, player);

-- `state` is the game as JSON. The other columns repeat what has to be searched.
CREATE TABLE games (
    id BIGINT PRIMARY KEY,
    black BIGINT NOT NULL REFERENCES players,
    white BIGINT NOT NULL REFERENCES players,
    started BIGINT NOT NULL,
    rated BIGINT NOT NULL,
    -- NULL once the game is over.
    deadline BIGINT,
    state TEXT NOT NULL
);
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_by_pair ON games (black, white, started) WHERE rated = 1;

-- A quick match has a node and a connection. An invitation has a code.
CREATE TABLE waits (
    player BIGINT PRIMARY KEY REFERENCES players,
    rule TEXT NOT NULL,
    rated BIGINT NOT NULL,
    since BIGINT NOT NULL,
    code TEXT UNIQUE,
    node BIGINT,
    connection BIGINT
);

CREATE TABLE blocks (
    player BIGINT NOT NULL REFERENCES players,
    blocked BIGINT NOT NULL REFERENCES players,
    PRIMARY KEY (player, blocked)
);

CREATE TABLE reports (
    game BIGINT NOT NULL REFERENCES games,
    reporter BIGINT NOT NULL REFERENCES players,
    complaint TEXT NOT NULL,
    reported BIGINT NOT NULL REFERENCES players,
    -- As it was at the time.
    name TEXT NOT NULL,
    made BIGINT NOT NULL,
    PRIMARY KEY (game, reporter, complaint)
);

CREATE TABLE nodes (
    id BIGINT PRIMARY KEY,
    beat BIGINT NOT NULL,
    online BIGINT NOT NULL,
    -- Its last message from a client.
    heard BIGINT NOT NULL
);

-- What an operator's command changed, as JSON, until a running node passes it on.
CREATE TABLE notices (
    change TEXT NOT NULL
);
