// Package value finds the typed values in English and Chinese text.
package value

import (
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/when/scan"
)

var bounds = scan.NewPhrases(map[string]contracts.Bound{
	"under|at most|up to|max|no more than|less than|不超过|最多": contracts.BoundMax,
	"over|at least|more than|至少":                            contracts.BoundMin,
})

// Find returns the values in a text, in order.
func Find(text string, _ time.Time) []contracts.Value {
	var found []contracts.Value
	t := scan.Split(text)
	for i := 0; i < len(t); i++ {
		n, ok := t.Number(i)
		if !ok || t.Is(i, "one", "一") && n.Value == 1 {
			continue
		}
		bound, _, _ := bounds.Before(t, i)
		found = append(found, contracts.Value{
			Kind: contracts.ValueNumber, Text: text[t[i].Start:t[n.Next-1].End], Start: t[i].Start, Number: n.Value, Bound: bound,
		})
		i = n.Next - 1
	}
	return found
}
