-- One of the operator's computer players.
ALTER TABLE players ADD COLUMN is_bot BIGINT NOT NULL DEFAULT 0;
CREATE INDEX bots ON players (id) WHERE is_bot = 1;

-- These four are for a quick match. Its pool is known by its clock.
ALTER TABLE waits ADD COLUMN rating BIGINT NOT NULL DEFAULT 1500;
ALTER TABLE waits ADD COLUMN is_private BIGINT NOT NULL DEFAULT 0;
ALTER TABLE waits ADD COLUMN takes_bot BIGINT NOT NULL DEFAULT 0;
ALTER TABLE waits ADD COLUMN is_bot_offered BIGINT NOT NULL DEFAULT 0;
-- In a challenge, the other player.
ALTER TABLE waits ADD COLUMN friend BIGINT;
CREATE INDEX waits_by_friend ON waits (friend) WHERE friend IS NOT NULL;

-- Only for a game that strangers may watch: the lower of its players' ratings.
ALTER TABLE games ADD COLUMN public_rating BIGINT;
CREATE INDEX public_games_in_play ON games (public_rating) WHERE public_rating IS NOT NULL AND deadline IS NOT NULL;

-- Two friends have a row each, with that player's score. A request has only the row of the player who asked.
CREATE TABLE friendships (
    player BIGINT NOT NULL REFERENCES players,
    friend BIGINT NOT NULL REFERENCES players,
    -- 'asked', 'declined' or 'friends'.
    status TEXT NOT NULL,
    wins BIGINT NOT NULL DEFAULT 0,
    losses BIGINT NOT NULL DEFAULT 0,
    draws BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (player, friend)
);
CREATE INDEX friendships_by_friend ON friendships (friend);

-- A player has at most one new code a day.
CREATE TABLE friend_codes (
    player BIGINT NOT NULL REFERENCES players,
    code TEXT PRIMARY KEY,
    expires BIGINT NOT NULL
);
CREATE INDEX friend_codes_by_player ON friend_codes (player);

-- The connections that somebody else needs to know of: those of bots, and of players who have friends.
CREATE TABLE presences (
    player BIGINT NOT NULL REFERENCES players,
    connection BIGINT NOT NULL,
    node BIGINT NOT NULL,
    PRIMARY KEY (player, connection)
);

CREATE TABLE rating_history (
    player BIGINT NOT NULL REFERENCES players,
    rule TEXT NOT NULL,
    ended BIGINT NOT NULL,
    game BIGINT NOT NULL,
    rating BIGINT NOT NULL,
    PRIMARY KEY (player, rule, ended, game)
);
