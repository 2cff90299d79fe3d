package history

import "slices"

// Plants are the faults that Plant knows.
var Plants = []Kind{Lost, Doubled, Stale}

// Plant returns a copy of a space as a server with that fault would have left it, to show that Check can fail.
// It reports false if the space has no acknowledged write.
func Plant(space Space, kind Kind) (Space, bool) {
	var last Write
	for _, w := range space.Writes {
		if w.Seq > last.Seq {
			last = w
		}
	}
	if last.Seq == 0 || last.Seq > uint64(len(space.Log)) {
		return space, false
	}
	switch kind {
	case Lost:
		space.Log = space.Log[:last.Seq-1]
		space.Reads = slices.DeleteFunc(slices.Clone(space.Reads), func(read Read) bool { return read.Revision >= last.Seq })
	case Doubled:
		again := space.Log[last.Seq-1]
		again.Entry.Seq = uint64(len(space.Log) + 1)
		space.Log = append(slices.Clone(space.Log), again)
	case Stale:
		late := Read{Start: last.End + 1} // an empty ledger, which was right at revision 0
		space.Reads = append(slices.Clone(space.Reads), late)
	default:
		return space, false
	}
	return space, true
}

// Catches reports whether Check finds a fault that was planted in a space, and did not find it before.
func Catches(space Space, kind Kind) bool {
	count := func(space Space) int {
		return len(slices.DeleteFunc(Check(space), func(v Violation) bool { return v.Kind != kind }))
	}
	planted, ok := Plant(space, kind)
	return ok && count(planted) > count(space)
}
