package contracts

import (
	"slices"
	"time"
)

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

// KeyTerms is what a key may do. With neither spaces nor a prefix, it reaches every space.
type KeyTerms struct {
	Name    string   `json:"name" minLength:"1" maxLength:"100" doc:"What the key is for."`
	Role    Access   `json:"role" enum:"read,agent,person,admin"`
	Spaces  []string `json:"spaces,omitempty" maxItems:"100" doc:"The spaces that it reaches. With neither these nor a prefix, it reaches all."`
	Prefix  string   `json:"prefix,omitempty" maxLength:"64" doc:"It also reaches every space whose name starts so."`
	Speaker string   `json:"speaker,omitempty" maxLength:"200" doc:"The only name that it may speak under."`
}

// KeyRequest asks for a new key.
type KeyRequest struct {
	KeyTerms
	RatePerMinute *int `json:"rate_per_minute,omitempty" minimum:"0" maximum:"100000000" doc:"Requests a minute at each gateway; 0 is no limit. The default is 6000, and none for an admin."`
}

// Key is a key without its token.
type Key struct {
	ID string `json:"id" doc:"As in the entries that it makes."`
	KeyTerms
	RatePerMinute int       `json:"rate_per_minute,omitempty" doc:"Absent where there is no limit."`
	CreatedAt     time.Time `json:"created_at,omitzero"`
	CreatedBy     string    `json:"created_by,omitempty" doc:"The id of the key that made it."`
	RevokedAt     time.Time `json:"revoked_at,omitzero"`
}

// IssuedKey is a new key.
type IssuedKey struct {
	Key
	Token string `json:"token" doc:"Shown this once. Only its hash is stored."`
}

// Keys is a page of keys, oldest first.
type Keys struct {
	Page
	Keys []Key `json:"keys"`
}

// LinkRequest asks for a one-time link.
type LinkRequest struct {
	Target  string `json:"target" minLength:"1" maxLength:"200" doc:"The id of an open question, or of a grant that waits for the person."`
	Seconds int    `json:"seconds,omitempty" minimum:"0" maximum:"604800" doc:"How long the link works. The default is an hour."`
}

// OneTimeLink lets whoever opens it answer once, as the person.
type OneTimeLink struct {
	URL       string    `json:"url"`
	Target    string    `json:"target"`
	ExpiresAt time.Time `json:"expires_at"`
}

// ConsoleLink signs a browser in to the console, once.
type ConsoleLink struct {
	URL       string    `json:"url" doc:"Whoever opens it acts as the key that asked for it."`
	Role      Access    `json:"role" enum:"read,agent,person,admin" doc:"The role that the browser will act in."`
	ExpiresAt time.Time `json:"expires_at" doc:"When the link stops working, if it is not used."`
}
