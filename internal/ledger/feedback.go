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

// Feedback orders items of like relevance. However much there is, it cannot outweigh relevance.
const (
	countedFeedback = 5
	feedbackWeight  = 0.02
)

// merit is what feedback adds to an item's rank. It never lowers a hard item, which binds whether it helped or not.
func merit(it *item) float64 {
	least := -countedFeedback
	if it.Strength.Hard() {
		least = 0
	}
	return feedbackWeight * float64(min(max(it.Helped, least), countedFeedback))
}
