package ledger

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"math/bits"
	"strconv"
)

// tally sums up some items, so that one can be added or taken away without going through the others.
type tally struct {
	count, hard int
	digest      [4]uint64 // the sum of their hashes
}

// tallyOf hashes what an item requires, and nothing else.
func tallyOf(it *item) tally {
	line := make([]byte, 0, 512)
	for _, field := range []string{it.ID, it.Quote, string(it.Kind), string(it.Strength), string(it.Status), it.Subject, it.About, it.Condition, it.Rule} {
		line = append(append(line, field...), 0)
	}
	hash, t := sha256.Sum256(appendLimits(line, it)), tally{count: 1}
	for i := range t.digest {
		t.digest[i] = binary.LittleEndian.Uint64(hash[8*i:])
	}
	if it.Strength.Hard() {
		t.hard = 1
	}
	return t
}

// appendLimits writes an item's scope and validity.
func appendLimits(line []byte, it *item) []byte {
	for _, name := range dimensions(it.Scope) {
		line = strconv.AppendQuote(strconv.AppendQuote(line, name), it.Scope[name])
	}
	if v := it.Validity; !v.From.IsZero() || !v.Until.IsZero() || len(v.Weekdays) > 0 {
		line = fmt.Appendf(line, "%d.%d %d.%d %d", v.From.Unix(), v.From.Nanosecond(), v.Until.Unix(), v.Until.Nanosecond(), v.Weekdays)
	}
	return line
}

func (t *tally) add(other tally) {
	t.count, t.hard = t.count+other.count, t.hard+other.hard
	var carry uint64
	for i, part := range other.digest {
		t.digest[i], carry = bits.Add64(t.digest[i], part, carry)
	}
}

func (t *tally) subtract(other tally) {
	t.count, t.hard = t.count-other.count, t.hard-other.hard
	var borrow uint64
	for i, part := range other.digest {
		t.digest[i], borrow = bits.Sub64(t.digest[i], part, borrow)
	}
}

// Basis hashes the applicable items, so that an unrelated message leaves it be.
func (s Set) Basis(space string) string {
	var all tally
	if s.rest != nil {
		all = s.rest.whole
	} else {
		for i := range s.Items {
			all.add(tallyOf(&s.Items[i].Item))
		}
	}
	hash := sha256.Sum256(fmt.Append(nil, space, all))
	return hex.EncodeToString(hash[:16])
}
