package scan

// filter is a set of hashes. Nearly every look-up in a word list misses, and a filter says so
// far sooner than a map.
type filter [filterBits / 64]uint64

const filterBits = 4096

func (f *filter) add(hash uint16) { f[hash%filterBits/64] |= 1 << (hash % 64) }

func (f *filter) has(hash uint16) bool { return f[hash%filterBits/64]&(1<<(hash%64)) != 0 }

// admits reports whether token i may be in the set.
func (f *filter) admits(t Tokens, i int) bool { return uint(i) < uint(len(t)) && f.has(t[i].hash) }

func hashOf(text string) (hash uint16) {
	for i := range len(text) {
		hash = hash*167 + uint16(text[i])
	}
	return hash
}
