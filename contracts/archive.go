package contracts

import "encoding/json"

// ArchivedEntry is an entry with all that was concluded about it from outside the log.
type ArchivedEntry struct {
	Entry   Entry    `json:"entry"`
	Reading *Reading `json:"reading,omitempty"`
	// Links is absent where none were stored, which differs from an empty list.
	Links *[]Link                    `json:"links,omitempty"`
	Notes map[string]json.RawMessage `json:"notes,omitempty"`
}

// ArchivePage is a page of a space's entries, oldest first.
type ArchivePage struct {
	Page
	Entries []json.RawMessage `json:"entries" doc:"Each is an entry with its reading, links and notes, to be sent back as it is."`
}

// ArchiveBatch carries entries into a space that is empty, or holds the start of the same log.
type ArchiveBatch struct {
	Entries []json.RawMessage `json:"entries" minItems:"1" maxItems:"1000" doc:"Consecutive entries, as they were exported."`
	Release bool              `json:"release,omitempty" doc:"The space is not folded until a last batch has this, and holds entry 1 again."`
}

// ArchiveReceipt acknowledges a batch.
type ArchiveReceipt struct {
	Stored int `json:"stored"`
	Known  int `json:"known"`
}

// HashedKey is a key as it is stored. Its token cannot be told from it.
type HashedKey struct {
	Key
	Hash string `json:"hash"`
}

// HashedKeys holds keys for a backup.
type HashedKeys struct {
	Keys []HashedKey `json:"keys"`
}
