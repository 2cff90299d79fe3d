package fit

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/words"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// desk is a book that numbers its own entries.
type desk struct {
	*Book
	entries []contracts.Entry
}

func (d *desk) enter(event contracts.FittingEvent) *Fitting {
	entry := contracts.Entry{Seq: uint64(len(d.entries) + 1), Kind: contracts.EntryFitting, Fitting: &event}
	d.entries = append(d.entries, entry)
	d.Fold(entry)
	return d.Fittings[len(d.Fittings)-1]
}

func packSupply(set *packs.Set, request contracts.FittingRequest) Supply {
	return Supply{set.VagueWish(request.Request).Guesses(words.Language(request.Language, request.Request)), contracts.FittingFromPack}
}

// simulate answers as one who wants a direction, and who gives any other answer, "none" included, one time in ten.
func simulate(random *rand.Rand, q contracts.FittingQuestion, hidden string) contracts.FittingAnswer {
	right, keys := contracts.FittingNone, []string{contracts.FittingNone}
	for _, option := range q.Options {
		if keys = append(keys, option.Key); slices.Contains(option.For, hidden) {
			right = option.Key
		}
	}
	if random.IntN(10) > 0 {
		return contracts.FittingAnswer{Question: q.ID, Option: right}
	}
	wrong := slices.DeleteFunc(keys, func(key string) bool { return key == right })
	return contracts.FittingAnswer{Question: q.ID, Option: wrong[random.IntN(len(wrong))]}
}

// trial runs a fitting until it stops asking. By chance, each round keeps its size, but its questions are drawn at random.
func trial(t *testing.T, set *packs.Set, text string, seed uint64, byChance bool) (found bool, questions int) {
	random, d := rand.New(rand.NewPCG(7, seed)), &desk{Book: NewBook()}
	hidden, request := "d"+string(rune('1'+random.IntN(5))), contracts.FittingRequest{Request: text}
	f := d.enter(must(Begin(request, packSupply(set, request), nil)))
	if len(f.trace.Directions) != 5 {
		t.Fatalf("%q has %d directions", text, len(f.trace.Directions))
	}
	for f.trace.Status == contracts.FittingAsking {
		if len(f.ask) < 2 || len(f.ask) > 4 {
			t.Fatalf("%q asks %d questions at once", text, len(f.ask))
		}
		if byChance {
			open := f.turn().open()
			for i, at := range random.Perm(len(open))[:len(f.ask)] {
				f.ask[i] = open[at].ID
			}
		}
		reply := contracts.FittingReply{Round: f.trace.Round}
		for _, q := range f.View().Questions {
			reply.Answers = append(reply.Answers, simulate(random, q, hidden))
		}
		questions += len(reply.Answers)
		d.enter(must(f.Answer(reply, Help{Spare: set.VagueWish("").Guesses(f.trace.Language).Directions})))
	}
	view := f.View()
	return view.Proposal != nil && view.Proposal.Direction == hidden && view.Round <= 3, questions
}

func TestFindsTheHiddenDirection(t *testing.T) {
	const trials = 1000
	set := must(packs.Load(""))
	requests := strings.Split(strings.TrimSpace(string(must(os.ReadFile("testdata/requests.txt")))), "\n")[1:]
	measure := func(byChance bool) (hits, questions int) {
		for i := range trials {
			found, asked := trial(t, set, requests[i%len(requests)], uint64(i), byChance)
			if questions += asked; found {
				hits++
			}
		}
		return hits, questions
	}
	hits, questions := measure(false)
	chanceHits, chanceQuestions := measure(true)
	kinds := map[string]int{}
	for _, request := range requests {
		kinds[set.VagueWish(request).Name]++
	}
	t.Logf("%d requests, of kinds %v", len(requests), kinds)
	t.Logf("proposed within three rounds: %d of %d, with %.2f questions each; by chance %d, with %.2f",
		hits, trials, float64(questions)/trials, chanceHits, float64(chanceQuestions)/trials)
	if hits < trials*9/10 || questions >= chanceQuestions {
		t.Error("want at least 900, with fewer questions than by chance")
	}
}
