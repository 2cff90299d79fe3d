package ledger

// podium keeps the highest scores. Of equals, those that were offered first stay.
type podium struct {
	size    int
	least   float32  // what an offer must beat
	entries []placed // a heap, once it is full
}

type placed struct {
	place int
	score float32
}

// below orders entries that were offered from the last place to the first.
func (a placed) below(b placed) bool {
	return a.score < b.score || a.score == b.score && a.place < b.place
}

func newPodium(size int) *podium { return &podium{size: size, least: outOfForce / 2} }

func (p *podium) offer(place int, score float32) {
	switch {
	case score <= p.least:
		return
	case len(p.entries) == p.size:
		p.entries[0] = placed{place, score}
		p.sink(0)
	default:
		if p.entries = append(p.entries, placed{place, score}); len(p.entries) < p.size {
			return
		}
		for i := p.size / 2; i >= 0; i-- {
			p.sink(i)
		}
	}
	p.least = p.entries[0].score
}

func (p *podium) sink(i int) {
	for heap := p.entries; 2*i+1 < len(heap); {
		child := 2*i + 1
		if child+1 < len(heap) && heap[child+1].below(heap[child]) {
			child++
		}
		if !heap[child].below(heap[i]) {
			return
		}
		heap[i], heap[child], i = heap[child], heap[i], child
	}
}

func (p *podium) places() []int {
	places := make([]int, len(p.entries))
	for i, entry := range p.entries {
		places[i] = entry.place
	}
	return places
}
