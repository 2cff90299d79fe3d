package main

import (
	"context"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/linker"
	"github.com/heed-project/heed/internal/reader"
	"github.com/heed-project/heed/internal/reader/builtin"
	"github.com/heed-project/heed/internal/words"
)

var linkRecipe = recipe{heads: []int{len(linker.Relations)}, hidden: 48, epochs: 10, sparseRate: 0.08, denseRate: 0.25, blind: 0.3, dropout: 0.4, damping: 10, rows: 25_000}

// signs are the corpus's links, in the order of linker.Relations.
const signs = " ><=+-!?"

// said is a span as the reader tags it, with the corpus's links.
type said struct {
	linker.Said
	segment
}

// readDialogue has a reader tag the labelled spans. The reader should not have been trained on them,
// so that the link model meets tags as faulty as those that it will get.
func readDialogue(r *builtin.Reader, d dialogue) (all []said) {
	for _, t := range d.turns {
		cuts := make([]contracts.Cut, len(t.segments))
		for i, s := range t.segments {
			cuts[i].Start, cuts[i].End = t.message.Stretch(s.Range)
			if cuts[i].Act, cuts[i].Confidence = builtin.ActOf(s.Kind), 1; i > 0 {
				cuts[i].Start = max(cuts[i].Start, cuts[i-1].End)
			}
		}
		reading := reader.Tag(context.Background(), r, t.message.Input, cuts)
		if len(reading.Spans) != len(cuts) {
			continue
		}
		drafts := ledger.New().Drafts(t.entry, reading)
		for i, span := range reading.Spans {
			if linker.Wants(span) {
				all = append(all, said{linker.SaidAt(reading, drafts, i), t.segments[i]})
			}
		}
	}
	return all
}

// group is one span against all its candidates.
type group struct {
	pairs  []linker.Pair
	labels []int
}

// linkGroups plays each dialogue. A real ledger holds far more than a short dialogue does, so half
// of them are played among items from other dialogues of the same sort.
func linkGroups(l *linker.Linker, dialogues []dialogue, read [][]said) (groups []group) {
	pools := map[string][]*contracts.Item{}
	sortOf := func(i int) string { return strings.TrimRight(filepath.Base(dialogues[i].file), "0123456789.tx") }
	for i, spans := range read {
		for _, s := range spans {
			if s.Draft.ID != "" && s.Strength != "bare" {
				pools[sortOf(i)] = append(pools[sortOf(i)], s.Draft)
			}
		}
	}
	random := rand.New(rand.NewPCG(3, 4))
	for i, spans := range read {
		pool := pools[sortOf(i)]
		strangers := func(count int) (items []*contracts.Item) {
			for range count {
				stranger := *pool[random.IntN(len(pool))]
				stranger.Source.Entry, stranger.Source.Speaker = strangerEntries+random.Uint64N(1000), contracts.DefaultSpeaker
				items = append(items, &stranger)
			}
			return items
		}
		groups = append(groups, play(l, spans, strangers, i%2 == 0)...)
	}
	return groups
}

func play(l *linker.Linker, spans []said, strangers func(int) []*contracts.Item, crowded bool) (groups []group) {
	var live []*contracts.Item // newest first
	byID := map[string]*contracts.Item{}
	for n, s := range spans {
		relations, named := map[*contracts.Item]int{}, s.Strength != "bare" && len(words.Terms(s.Draft.Quote)) > 2
		for _, link := range s.Links {
			if target := byID[link.Target]; target != nil {
				relations[target] = strings.IndexByte(signs, link.Sign)
				named = named && words.Shared(words.Terms(target.Quote), words.Terms(s.Draft.Quote)) > 0
			}
		}
		add := func(candidates []*contracts.Item) {
			g := group{pairs: l.Pairs(s.Said, candidates)}
			for _, old := range candidates {
				label := relations[old]
				// A stranger may by chance say the same, and two speakers' wishes are kept apart by the rules.
				if label == 0 && (old.Source.Entry >= strangerEntries || old.Source.Speaker != s.Draft.Source.Speaker) && alike(old.Quote, s.Draft.Quote) {
					label = -1
				}
				g.labels = append(g.labels, label)
			}
			groups = append(groups, g)
		}
		// Words that name their thing may come long after it; elliptical ones may not.
		switch {
		case crowded && named && (len(live) == 0 || live[0].Source.Entry != s.Draft.Source.Entry):
			add(slices.Concat(strangers(1+n%4*2), live))
		case crowded:
			add(slices.Concat(live, strangers(4)))
		case len(live) > 0:
			add(slices.Clone(live))
		}
		// Being the only item on record must not be taken for being the one meant.
		if named && s.Draft.ID != "" && (len(s.Links) > 0 || n%2 == 0) {
			add(strangers(1 + n%2))
		}
		repeated := false
		live = slices.DeleteFunc(live, func(old *contracts.Item) bool {
			switch signs[relations[old]] {
			case '>':
				ledger.Inherit(s.Draft, s.Said.Span, old)
				s.Draft.Relations.Replaces = []string{old.ID}
				return true
			case '=':
				repeated, byID[s.ID] = true, old
			}
			return signs[relations[old]] == '-'
		})
		if s.Draft.ID != "" && !repeated {
			live, byID[s.ID] = slices.Insert(live, 0, s.Draft), s.Draft
		}
	}
	return groups
}

// strangerEntries is where the numbers of items from other dialogues start.
const strangerEntries = 1000

func alike(a, b string) bool {
	x, y := words.Terms(a), words.Terms(b)
	return 2*words.Shared(x, y) >= max(len(x), len(y))
}

func linkExamples(groups []group) (examples []example) {
	for _, g := range groups {
		for i, pair := range g.pairs {
			examples = append(examples, example{pair.Input, []int{g.labels[i]}})
		}
	}
	return examples
}
