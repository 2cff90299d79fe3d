// Package packs loads the data that fits Heed to a field: kinds of thing and knowledge.
package packs

// Set is the loaded packs. It is safe for concurrent use.
type Set struct{}

// Mention is a stretch of a text, in bytes, that names a kind of thing.
type Mention struct {
	Kind       string
	Start, End int
}

// Load returns the shipped packs together with those in userDir, which may be empty or missing.
func Load(userDir string) (*Set, error) { return &Set{}, nil }

// Things returns the words that name a kind of thing, in order.
func (s *Set) Things(text string) []Mention { return nil }

// Categories returns every category that the words of the text belong to, sorted.
func (s *Set) Categories(text string) []string { return nil }
