package contracts

// EntryErased is the kind of a tombstone, which stands where an erased entry stood and keeps its number.
const EntryErased EntryKind = "erased"

// ActErased is a span that made an item, but said nothing beyond words that have since been erased.
const ActErased Act = "erased"

// Erasure is the marker that orders an erasure, or in a tombstone, what is left of the entry. It holds no words.
type Erasure struct {
	Entry   uint64 `json:"entry,omitempty" doc:"In a marker: the one entry to erase."`
	Space   bool   `json:"space,omitempty" doc:"In a marker: every earlier entry is erased."`
	Expired uint64 `json:"expired,omitempty" doc:"In a marker: the entries up to this one have outlived their retention."`

	Utterance string            `json:"utterance,omitempty" doc:"In a tombstone: the id, so that a retry is known."`
	Returns   map[string]string `json:"returns,omitempty" doc:"In a tombstone: the items that it had taken out of force, each with the item that replaced it, if one did."`
}

// Covers reports whether a marker erases an earlier entry. Markers stay, and a space's settings do not expire.
func (e Erasure) Covers(earlier Entry) bool {
	switch earlier.Kind {
	case EntryErasure:
		return false
	case EntryLayers, EntryBudget:
		return e.Space || earlier.Seq == e.Entry
	}
	return e.Space || earlier.Seq == e.Entry || earlier.Seq <= e.Expired
}

// ErasureReceipt acknowledges an erasure. Its marker is on disk by then, so it will be finished whatever happens.
type ErasureReceipt struct {
	Space    string   `json:"space"`
	Seq      uint64   `json:"seq" doc:"The marker's number, or 0 where the space was empty."`
	Entry    uint64   `json:"entry,omitempty" doc:"The entry that was erased, unless all were."`
	Returned []string `json:"returned,omitempty" doc:"The items that it had replaced or ended, which are now to check."`
	Blanked  []uint64 `json:"blanked,omitempty" doc:"The later entries that quoted it."`
	Pending  bool     `json:"pending,omitempty" doc:"The words are not all gone yet. The server goes on by itself."`
}

// TenantErasure acknowledges the erasure of every space whose name has a prefix.
type TenantErasure struct {
	Prefix  string           `json:"prefix"`
	Spaces  []ErasureReceipt `json:"spaces"`
	Pending bool             `json:"pending,omitempty" doc:"The words are not all gone yet. The server goes on by itself."`
}

// RetentionRequest says how long a tenant's entries are kept.
type RetentionRequest struct {
	Seconds int64 `json:"seconds" minimum:"0" maximum:"3200000000" doc:"An entry is erased so long after it was received. 0 keeps it for ever."`
}

// Retention is how long the entries are kept in the spaces whose names have a prefix.
type Retention struct {
	Prefix string `json:"prefix"`
	RetentionRequest
}

// Retentions is a page of retentions, by prefix.
type Retentions struct {
	Page
	Retentions []Retention `json:"retentions"`
}

// SpaceListRequest asks for a page of spaces.
type SpaceListRequest struct {
	PageRequest
	Prefix string `json:"prefix,omitempty" query:"prefix" maxLength:"64" doc:"Only the names that start so."`
}

// SpaceList is a page of the spaces that hold something, by name.
type SpaceList struct {
	Page
	Spaces []ListedSpace `json:"spaces"`
}

// ListedSpace is a space and the length of its log.
type ListedSpace struct {
	Name    string `json:"name"`
	Entries uint64 `json:"entries"`
}

// ReplayRequest asks for a space's projection to be folded again from its log.
type ReplayRequest struct {
	Verify bool `json:"verify,omitempty" doc:"Only compare, and change nothing."`
}

// ReplayReport says how the stored projection compared with the one folded again.
type ReplayReport struct {
	Space       string             `json:"space"`
	Revision    uint64             `json:"revision"`
	Same        bool               `json:"same"`
	Replaced    bool               `json:"replaced,omitempty" doc:"The new rows took the place of the stored ones."`
	Differences []ReplayDifference `json:"differences,omitempty"`
}

// ReplayDifference counts the rows of one table that only one side has. A changed row counts on both.
type ReplayDifference struct {
	Table   string `json:"table"`
	Missing int    `json:"missing" doc:"Rows that the stored projection lacks."`
	Extra   int    `json:"extra" doc:"Rows that it should not have."`
}

// FailedEntries is a page of the utterances that a stage failed on, oldest first.
type FailedEntries struct {
	Page
	Failed []Unread `json:"failed"`
}

// RetryRequest asks for failed utterances to be read again.
type RetryRequest struct {
	Utterance string `json:"utterance,omitempty" maxLength:"200" doc:"The default is all that have failed."`
}

// Retries holds a receipt for each re-reading.
type Retries struct {
	Retries []Receipt `json:"retries"`
}
