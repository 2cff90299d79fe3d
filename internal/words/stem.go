package words

import (
	"hash/maphash"
	"strings"
	"sync/atomic"

	"github.com/kljensen/snowball/english"
)

// stems remembers the latest word of each hash, since stemming costs more than all else that is done with a word.
var (
	stems    [1 << 13]atomic.Pointer[stemmed]
	stemSeed = maphash.MakeSeed()
)

type stemmed struct{ word, stem string }

// Stem reduces a folded English word to its stem.
func Stem(word string) string {
	if len(word) < 4 || len(word) > 32 {
		return word
	}
	slot := &stems[maphash.String(stemSeed, word)%uint64(len(stems))]
	known := slot.Load()
	if known == nil || known.word != word {
		word = strings.Clone(word) // or it would keep its whole text alive
		known = &stemmed{word, english.Stem(word, true)}
		slot.Store(known)
	}
	return known.stem
}

// Forget drops the words that are remembered.
func Forget() {
	for i := range stems {
		stems[i].Store(nil)
	}
}
