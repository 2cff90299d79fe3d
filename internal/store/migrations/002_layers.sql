-- +goose Up
CREATE INDEX records_of_layers ON records (space) WHERE kind = 'layers' AND to_rev IS NULL;
