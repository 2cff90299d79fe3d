package contracts

import "slices"

// Access is a key's role. Each may do all that those before it may.
type Access string

// The roles of a key. AccessHeed is no key's: it marks the entries that Heed makes itself.
const (
	AccessRead   Access = "read"
	AccessAgent  Access = "agent"
	AccessPerson Access = "person"
	AccessAdmin  Access = "admin"
	AccessHeed   Access = "heed"
)

var accessOrder = []Access{AccessRead, AccessAgent, AccessPerson, AccessAdmin}

// Allows reports whether a key with this role may do what needs another.
func (a Access) Allows(needed Access) bool {
	return slices.Index(accessOrder, a) >= slices.Index(accessOrder, needed)
}

// The request headers.
const (
	// HeaderRole lowers the key's role for one request, as when a person's own tool acts for an agent.
	HeaderRole = "Heed-Role"
	// HeaderIdempotency makes the retry of a write harmless.
	HeaderIdempotency = "Idempotency-Key"
)
