-- +goose Up

-- How far each stage has folded each space. Each stage writes its own rows.
CREATE TABLE cursors (
    space    TEXT   NOT NULL,
    stage    TEXT   NOT NULL,
    seq      BIGINT NOT NULL,
    position BIGINT NOT NULL,
    live     BIGINT NOT NULL,
    PRIMARY KEY (stage, space)
);

-- resolve: each entry with its reading, its links and what it did.
CREATE TABLE steps (
    space       TEXT   NOT NULL,
    seq         BIGINT NOT NULL,
    position    BIGINT NOT NULL,
    utterance   TEXT   NOT NULL,
    received_at BIGINT NOT NULL,
    step        TEXT   NOT NULL,
    outcome     TEXT   NOT NULL,
    PRIMARY KEY (space, seq)
);
CREATE INDEX steps_by_utterance ON steps (space, utterance, seq);

-- resolve: the encoder's vector for each item's words, by a digest of the model and the words.
CREATE TABLE vectors (
    digest TEXT NOT NULL PRIMARY KEY,
    vector TEXT NOT NULL
);

-- learn: the latest uses.
CREATE TABLE uses (
    space   TEXT   NOT NULL,
    id      TEXT   NOT NULL,
    used_at BIGINT NOT NULL,
    body    TEXT   NOT NULL,
    PRIMARY KEY (space, used_at, id)
);

-- The rest have one shape: a row is a version of a record, and holds from from_rev until before to_rev.

-- resolve
CREATE TABLE items (
    space TEXT NOT NULL, id TEXT NOT NULL, from_rev BIGINT NOT NULL, to_rev BIGINT, body TEXT NOT NULL,
    PRIMARY KEY (space, id, from_rev)
);
CREATE INDEX items_by_rev ON items (space, from_rev);

-- resolve
CREATE TABLE unread (
    space TEXT NOT NULL, id TEXT NOT NULL, from_rev BIGINT NOT NULL, to_rev BIGINT, body TEXT NOT NULL,
    PRIMARY KEY (space, id, from_rev)
);
CREATE INDEX unread_by_rev ON unread (space, from_rev);

-- decide
CREATE TABLE questions (
    space TEXT NOT NULL, id TEXT NOT NULL, from_rev BIGINT NOT NULL, to_rev BIGINT, body TEXT NOT NULL,
    PRIMARY KEY (space, id, from_rev)
);
CREATE INDEX questions_by_rev ON questions (space, from_rev);

-- decide
CREATE TABLE decisions (
    space TEXT NOT NULL, id TEXT NOT NULL, from_rev BIGINT NOT NULL, to_rev BIGINT, body TEXT NOT NULL,
    PRIMARY KEY (space, id, from_rev)
);
CREATE INDEX decisions_by_rev ON decisions (space, from_rev);

-- decide
CREATE TABLE open_checks (
    space TEXT NOT NULL, id TEXT NOT NULL, from_rev BIGINT NOT NULL, to_rev BIGINT, body TEXT NOT NULL,
    PRIMARY KEY (space, id, from_rev)
);
CREATE INDEX open_checks_by_rev ON open_checks (space, from_rev);

-- propagate
CREATE TABLE reviews (
    space TEXT NOT NULL, id TEXT NOT NULL, from_rev BIGINT NOT NULL, to_rev BIGINT, body TEXT NOT NULL,
    PRIMARY KEY (space, id, from_rev)
);
CREATE INDEX reviews_by_rev ON reviews (space, from_rev);

-- propagate
CREATE TABLE changes (
    space TEXT NOT NULL, id TEXT NOT NULL, from_rev BIGINT NOT NULL, to_rev BIGINT, body TEXT NOT NULL,
    PRIMARY KEY (space, id, from_rev)
);
CREATE INDEX changes_by_rev ON changes (space, from_rev);

-- learn
CREATE TABLE signals (
    space TEXT NOT NULL, id TEXT NOT NULL, from_rev BIGINT NOT NULL, to_rev BIGINT, body TEXT NOT NULL,
    PRIMARY KEY (space, id, from_rev)
);
CREATE INDEX signals_by_rev ON signals (space, from_rev);
