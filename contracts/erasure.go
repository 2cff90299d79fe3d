package contracts

// Erasure is the marker that orders an erasure, or in a tombstone, what is left of the entry. It holds no words.
type Erasure struct {
	Entry   uint64 `json:"entry,omitempty" doc:"In a marker: the one entry to erase."`
	Space   bool   `json:"space,omitempty" doc:"In a marker: every earlier entry is erased."`
	Expired uint64 `json:"expired,omitempty" doc:"In a marker: the entries up to this one have outlived their retention."`
	Limited bool   `json:"limited,omitempty" doc:"In a marker: the key that ordered it may write only to some spaces."`
	Alone   bool   `json:"alone,omitempty" doc:"In a marker: later entries that quote the entry stay as they are, since that key may not write here."`

	Utterance string            `json:"utterance,omitempty" doc:"In a tombstone: the id, so that a retry is known."`
	Returns   map[string]string `json:"returns,omitempty" doc:"In a tombstone: the items that it had taken out of force, each with the item that replaced it, if one did."`
	Layers    []string          `json:"layers,omitempty" doc:"In a tombstone: the layers that it named, where promoted copies may be."`
}

// ErasureReceipt acknowledges an erasure. Its marker is on disk by then, so it will be finished whatever happens.
type ErasureReceipt struct {
	Space    string         `json:"space"`
	Seq      uint64         `json:"seq" doc:"The marker's number, or 0 where the space was empty."`
	Entry    uint64         `json:"entry,omitempty" doc:"The entry that was erased, unless all were."`
	Returned []string       `json:"returned,omitempty" doc:"The items that it had replaced or ended, which are now to check."`
	Blanked  []uint64       `json:"blanked,omitempty" doc:"The later entries that quoted it."`
	Copies   []PromotedCopy `json:"copies,omitempty" doc:"The entries that promotions made of the words in layers. Each was erased too, unless it says kept."`
	Pending  bool           `json:"pending,omitempty" doc:"The words are not all gone yet. The server goes on by itself."`
}

// PromotedCopy is an entry in a layer that was promoted from erased words.
type PromotedCopy struct {
	Space    string   `json:"space"`
	Entry    uint64   `json:"entry"`
	Kept     bool     `json:"kept,omitempty" doc:"It still holds the words: another key entered them, and this one may not write to the layer."`
	Returned []string `json:"returned,omitempty" doc:"The layer's items that it had replaced, which are now to check."`
	Blanked  []uint64 `json:"blanked,omitempty" doc:"The layer's later entries that quoted it."`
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
