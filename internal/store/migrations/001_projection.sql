-- +goose Up

-- How far each stage has folded each space. Each stage writes its own rows.
-- generation changes whenever a replay or an erasure swaps the space's rows.
CREATE TABLE cursors (
    space      TEXT   NOT NULL,
    stage      TEXT   NOT NULL,
    seq        BIGINT NOT NULL,
    position   BIGINT NOT NULL,
    live       BIGINT NOT NULL,
    generation BIGINT NOT NULL DEFAULT 0,
    PRIMARY KEY (stage, space)
);

-- resolve: each entry with its reading, its links and what it did. name is what makes a retry known.
CREATE TABLE steps (
    space       TEXT   NOT NULL,
    seq         BIGINT NOT NULL,
    position    BIGINT NOT NULL,
    kind        TEXT   NOT NULL,
    name        TEXT   NOT NULL,
    received_at BIGINT NOT NULL,
    step        TEXT   NOT NULL,
    outcome     TEXT   NOT NULL,
    PRIMARY KEY (space, seq)
);
CREATE INDEX steps_by_name ON steps (space, name, seq);
CREATE INDEX steps_by_kind ON steps (space, kind, seq) WHERE kind <> 'utterance';
CREATE INDEX steps_erasures ON steps (space, seq) WHERE kind = 'erasure';

-- A row is a version of a record, and holds from from_rev until before to_rev. Each kind has one writing stage.
CREATE TABLE records (
    space    TEXT   NOT NULL,
    kind     TEXT   NOT NULL,
    id       TEXT   NOT NULL,
    from_rev BIGINT NOT NULL,
    to_rev   BIGINT,
    body     TEXT   NOT NULL,
    PRIMARY KEY (space, kind, id, from_rev)
);
CREATE INDEX records_by_rev ON records (space, kind, from_rev);
CREATE INDEX records_of_layers ON records (space) WHERE kind = 'layers' AND to_rev IS NULL;

-- propagate: the timers that have yet to fire.
CREATE TABLE alarms (
    space  TEXT   NOT NULL,
    target TEXT   NOT NULL,
    due    BIGINT NOT NULL,
    PRIMARY KEY (space, target)
);
CREATE INDEX alarms_by_due ON alarms (due);

-- resolve: the encoder's vector for each item's words, by a digest of the model and the words.
-- space is the first that needed it, and the one that it is erased with.
CREATE TABLE vectors (
    digest TEXT NOT NULL PRIMARY KEY,
    space  TEXT NOT NULL,
    vector TEXT NOT NULL
);
CREATE INDEX vectors_by_space ON vectors (space);

-- learn: the latest uses.
CREATE TABLE uses (
    space   TEXT   NOT NULL,
    id      TEXT   NOT NULL,
    used_at BIGINT NOT NULL,
    body    TEXT   NOT NULL,
    PRIMARY KEY (space, used_at, id)
);

-- view: the latest receipts of checks.
CREATE TABLE receipts (
    space   TEXT   NOT NULL,
    id      TEXT   NOT NULL,
    used_at BIGINT NOT NULL,
    body    TEXT   NOT NULL,
    PRIMARY KEY (space, id)
);
CREATE INDEX receipts_by_use ON receipts (space, used_at);
