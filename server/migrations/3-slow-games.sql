-- A slow game's turn runs out at `due`, and its `deadline` is NULL. Both are NULL once a game is over.
ALTER TABLE games ADD COLUMN due BIGINT;
CREATE INDEX slow_games_by_due ON games (due) WHERE due IS NOT NULL;
CREATE INDEX slow_games_by_black ON games (black) WHERE due IS NOT NULL;
CREATE INDEX slow_games_by_white ON games (white) WHERE due IS NOT NULL;
-- The player who has yet to answer an offer of a rematch, in a slow game that is over.
ALTER TABLE games ADD COLUMN asked BIGINT;
CREATE INDEX slow_games_by_asked ON games (asked) WHERE asked IS NOT NULL;
-- `last_game` is the player's latest live game, and this is their latest slow one.
ALTER TABLE players ADD COLUMN last_slow_game BIGINT;

-- A row outlasts its invitation by some weeks, so that a request which is sent again finds it and does nothing.
CREATE TABLE slow_invitations (
    code TEXT PRIMARY KEY,
    host BIGINT NOT NULL REFERENCES players,
    ticket TEXT,
    -- In a challenge, the only player who can take it up.
    friend BIGINT,
    rule TEXT NOT NULL,
    rated BIGINT NOT NULL,
    clock TEXT NOT NULL,
    opening TEXT,
    expires BIGINT NOT NULL,
    -- 0 once it has been taken up or withdrawn.
    is_open BIGINT NOT NULL DEFAULT 1,
    guest BIGINT
);
CREATE INDEX slow_invitations_by_host ON slow_invitations (host);
CREATE INDEX slow_invitations_by_friend ON slow_invitations (friend) WHERE friend IS NOT NULL;
CREATE INDEX slow_invitations_by_expiry ON slow_invitations (expires);
