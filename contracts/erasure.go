package contracts

// Erasure is the marker that orders an erasure, or in a tombstone, what is left of the entry. It holds no words.
type Erasure struct {
	Entry   uint64 `json:"entry,omitempty" doc:"In a marker: the one entry to erase."`
	Space   bool   `json:"space,omitempty" doc:"In a marker: every earlier entry is erased."`
	Expired uint64 `json:"expired,omitempty" doc:"In a marker: the entries up to this one have outlived their retention."`

	Utterance string            `json:"utterance,omitempty" doc:"In a tombstone: the id, so that a retry is known."`
	Returns   map[string]string `json:"returns,omitempty" doc:"In a tombstone: the items that it had taken out of force, each with the item that replaced it, if one did."`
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
