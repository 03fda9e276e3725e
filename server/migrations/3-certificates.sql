
-- For --domain: the key of the account at each certificate authority, and each certificate with its key, in hexadecimal.
CREATE TABLE certificates (
    name TEXT PRIMARY KEY,
    contents TEXT NOT NULL
);
