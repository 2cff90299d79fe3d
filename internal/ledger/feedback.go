package ledger

import "github.com/heed-project/heed/contracts"

// weigh counts feedback on each item that it names.
func (f *fold) weigh(feedback contracts.Feedback) {
	step := -1
	if feedback.Helped {
		step = 1
	}
	for _, id := range feedback.Items {
		if f.inForce(id) {
			f.edit(id, func(it *item) { it.Helped += step })
		}
	}
}
