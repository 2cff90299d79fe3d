package ledger

import "github.com/heed-project/heed/contracts"

// StandingBytes is the room that an item takes in every prompt. It is 0 for one that is not always loaded.
func StandingBytes(it *contracts.Item) int {
	if it == nil || !it.Status.Live() || it.Life != contracts.LifeLasting {
		return 0
	}
	for name := range it.Scope {
		// The reader names a thing by itself, and such an item is loaded unless a task is plainly about another.
		if name != contracts.ScopeThing {
			return 0
		}
	}
	if v := it.Validity; v.Once || !v.Until.IsZero() {
		return 0
	}
	return len(line(&contracts.Applied{Item: *it}))
}

// TokensIn converts bytes to tokens, as a budget does.
func TokensIn(bytes int) int { return (bytes + bytesPerToken - 1) / bytesPerToken }
