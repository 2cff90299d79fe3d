package fit

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/packs"
)

func choice(text string, serves ...string) contracts.FittingOption {
	return contracts.FittingOption{Text: text, For: serves}
}

// dinner has a question that separates nothing, and one that repeats another.
func dinner() Supply {
	return Supply{contracts.FittingGuesses{
		Directions: []contracts.FittingDirection{
			{Text: "Cook soup.", LooksLike: "A pot."}, {Text: "Bake bread.", LooksLike: "A loaf."},
			{Text: "Order noodles.", LooksLike: "A box."}, {Text: "Book a table.", LooksLike: "A waiter."},
		},
		Questions: []contracts.FittingQuestion{
			{Text: "Hungry?", Options: []contracts.FittingOption{choice("Starving", "d1", "d2", "d3", "d4"), choice("Full")}},
			{Text: "Who cooks?", Options: []contracts.FittingOption{choice("Myself", "d1", "d2"), choice("Others", "d3", "d4")}},
			{Text: "Any washing up?", Options: []contracts.FittingOption{choice("Plenty", "d1", "d2"), choice("Little", "d3", "d4")}},
			{Text: "Bowl or plate?", Options: []contracts.FittingOption{choice("Bowl", "d1", "d3"), choice("Plate", "d2", "d4")}},
		},
	}, contracts.FittingFromCaller}
}

func begun(items ...contracts.Applied) (*desk, *Fitting) {
	d := &desk{Book: NewBook()}
	return d, d.enter(must(Begin(contracts.FittingRequest{Request: "sort out dinner"}, dinner(), items)))
}

// wanting answers the round without a slip.
func wanting(f *Fitting, direction string) contracts.FittingReply {
	reply := contracts.FittingReply{Round: f.trace.Round}
	for _, q := range f.View().Questions {
		at := slices.IndexFunc(q.Options, func(o contracts.FittingOption) bool { return slices.Contains(o.For, direction) })
		reply.Answers = append(reply.Answers, contracts.FittingAnswer{Question: q.ID, Option: q.Options[at].Key})
	}
	return reply
}

func standing(f *Fitting, id string) contracts.FittingWeight {
	weights := Weights(f.trace)
	return weights[slices.IndexFunc(weights, func(w contracts.FittingWeight) bool { return w.Direction == id })]
}

func TestAsksWhatSeparatesAndWeighsByBayes(t *testing.T) {
	d, f := begun()
	if !slices.Equal(f.ask[:2], []string{"q2", "q4"}) || slices.Contains(f.ask, "q1") {
		t.Errorf("asks %v", f.ask)
	}
	d.enter(must(f.Answer(contracts.FittingReply{Answers: []contracts.FittingAnswer{{Question: "q2", Option: "a"}}}, Help{})))
	if w := standing(f, "d1"); math.Abs(w.Weight-0.9/1.9) > 1e-9 || w.Move != contracts.FittingRaised || standing(f, "d3").Move != contracts.FittingLowered {
		t.Errorf("weights: %v", Weights(f.trace))
	}
	if slices.Contains(f.ask, "q2") || slices.Contains(f.ask, "q4") {
		t.Errorf("asks an answered or skipped question again: %v", f.ask)
	}
}

func TestProposesOnlyAfterTwoRounds(t *testing.T) {
	d, f := begun()
	if d.enter(must(f.Answer(wanting(f, "d2"), Help{}))); f.View().Proposal != nil || standing(f, "d2").Weight < clearLead {
		t.Fatalf("after one round: %+v", f.View())
	}
	d.enter(must(f.Answer(wanting(f, "d2"), Help{})))
	if p := f.View().Proposal; p == nil || p.Direction != "d2" || len(p.Losers) != 3 || standing(f, "d3").Move != contracts.FittingDropped {
		t.Fatalf("after two: %+v", f.View())
	}
	d.enter(*must(f.Confirm(contracts.FittingChoice{Round: 2, Direction: "d4"}, d.Settings)))
	if pairs := Pairs(f.View()); len(pairs) != 3 || pairs[0].Chosen != "Book a table." || pairs[0].Rejected != "Bake bread." || d.Stats().CorrectionRate != 1 {
		t.Errorf("%+v, %+v", pairs, d.Stats())
	}
}

func TestTheLedgerAnswers(t *testing.T) {
	item := func(quote string) contracts.Applied {
		return contracts.Applied{Item: contracts.Item{ID: "1.1", Quote: quote, Status: contracts.StatusActive}}
	}
	elsewhere := item("Serve it in a bowl.")
	elsewhere.DependsOn = []string{"matter"}
	for name, c := range map[string]struct {
		items []contracts.Applied
		want  string
	}{
		"named":      {[]contracts.Applied{item("Serve it in a bowl.")}, "Bowl"},
		"banned":     {[]contracts.Applied{item("Never use a bowl.")}, "Plate"},
		"disputed":   {[]contracts.Applied{item("Serve it in a bowl."), item("Serve it on a plate.")}, ""},
		"off topic":  {[]contracts.Applied{item("I walk a little.")}, ""},
		"may not be": {[]contracts.Applied{elsewhere}, ""},
	} {
		_, f := begun(c.items...)
		got := ""
		for _, known := range f.trace.Rounds[0].Known {
			got += known.Answer
		}
		if got != c.want || slices.Contains(f.ask, "q4") != (c.want == "") {
			t.Errorf("%s: knows %q and asks %v", name, got, f.ask)
		}
	}
}

func TestFreeTextNoneAndMerging(t *testing.T) {
	d, f := begun()
	d.enter(must(f.Answer(contracts.FittingReply{Answers: ParseAnswers(map[string]string{"q4": "not a bowl", "q2": "Have a picnic."})}, Help{})))
	if own := standing(f, "d5"); own.Move != contracts.FittingAdded || Direction(f.trace, "d5").Text != "Have a picnic." || standing(f, "d2").Weight <= standing(f, "d1").Weight {
		t.Errorf("after free text: %v", Weights(f.trace))
	}
	reply := contracts.FittingReply{Round: 1, Merge: []string{"d1", "d2"}}
	reply.Directions = []contracts.FittingDirection{{Text: "order noodles"}}
	if d.enter(must(f.Answer(reply, Help{}))); standing(f, "d2").Into != "d1" || standing(f, "d6").Into != "d3" {
		t.Errorf("after merging: %v", Weights(f.trace))
	}

	d, f = begun()
	none := ParseAnswers(map[string]string{"q2": "none", "q4": "None"})
	d.enter(must(f.Answer(contracts.FittingReply{Answers: none}, Help{Spare: []contracts.FittingDirection{{Text: "Fast."}, {Text: "Snack."}, {Text: "Graze."}}})))
	if len(f.trace.Directions) != 6 || len(f.turn().inPlay()) != mostDirections {
		t.Errorf("after none: %v", Weights(f.trace))
	}
}

func TestPacksSuitTheRequest(t *testing.T) {
	set := must(packs.Load(""))
	for request, want := range map[string]string{"plan a trip": "trip", "my letters ramble": "writing", "这段代码不好": "code", "hmm": "general"} {
		if got := set.VagueWish(request).Name; got != want {
			t.Errorf("%q is of kind %s, not %s", request, got, want)
		}
	}
	request := contracts.FittingRequest{Request: "邮件要正式一点"}
	f := (&desk{Book: NewBook()}).enter(must(Begin(request, packSupply(set, request), nil)))
	if known := f.trace.Rounds[0].Known; len(known) != 1 || known[0].Answer != "严肃" {
		t.Errorf("the request itself gives %v", known)
	}
}

func TestSharedWordsAnswerNothing(t *testing.T) {
	request := contracts.FittingRequest{Request: "improve my essay"}
	var items []contracts.Applied
	for _, quote := range []string{"Use a friendly tone.", "No emoji in an example.", "Mind every detail.", "Short breaks suit me."} {
		items = append(items, contracts.Applied{Item: contracts.Item{ID: "1.1", Quote: quote, Status: contracts.StatusActive}})
	}
	if known := must(Begin(request, packSupply(must(packs.Load("")), request), items)).Round.Known; len(known) > 0 {
		t.Errorf("taken as answered: %v", known)
	}
}

func TestFoldBearsErasure(t *testing.T) {
	d, f := begun()
	d.enter(must(f.Answer(contracts.FittingReply{Text: "Have a picnic."}, Help{})))
	d.enter(must(f.Answer(wanting(f, "d1"), Help{})))
	for erased := range d.entries {
		again := &desk{Book: NewBook(), entries: slices.Clone(d.entries)}
		again.entries[erased] = contracts.Entry{Seq: uint64(erased + 1), Kind: contracts.EntryErased}
		for _, entry := range again.entries {
			again.Fold(entry)
		}
		if (len(again.Fittings) == 0) != (erased == 0) {
			t.Fatalf("without entry %d there are %d fittings", erased+1, len(again.Fittings))
		}
		for _, left := range again.Fittings {
			again.enter(must(left.Answer(contracts.FittingReply{Round: left.trace.Round, Text: "Skip supper."}, Help{})))
			if total := sum(left.turn().weights); math.Abs(total-1) > 1e-9 || len(left.trace.Directions) != len(Weights(left.trace)) {
				t.Errorf("without entry %d: %v", erased+1, Weights(left.trace))
			}
		}
	}
	f.trace.Directions[0].Text = "*********."
	if _, err := f.Confirm(contracts.FittingChoice{Round: 2, Direction: "d1"}, d.Settings); err == nil || !strings.Contains(err.Error(), "erased") {
		t.Errorf("confirming a blanked direction: %v", err)
	}
}

// Whatever is typed, a round is refused or leaves weights that add up to one.
func FuzzReply(f *testing.F) {
	f.Add("a", "not a plate", "Fry eggs | A pan")
	f.Add("none", "不要，换一个", "|")
	f.Fuzz(func(t *testing.T, first, second, direction string) {
		_, fitting := begun()
		reply := contracts.FittingReply{Answers: ParseAnswers(map[string]string{"q2": first, "q4": second})}
		if direction != "" {
			reply.Directions = append(reply.Directions, ParseDirection(direction))
		}
		event, err := fitting.Answer(reply, Help{})
		if err != nil {
			return
		}
		total := 0.0
		for _, w := range event.Round.Weights {
			total += w.Weight
		}
		if !(math.Abs(total-1) < 1e-9) || len(event.Ask) == 1 || len(event.Ask) > mostAsked {
			t.Errorf("%v, asking %v", event.Round.Weights, event.Ask)
		}
	})
}
