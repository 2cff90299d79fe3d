package fit

import (
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/cues"
	"github.com/heed-project/heed/internal/words"
)

// clause is a stretch of words that is for or against what it names.
type clause struct {
	terms []string
	// spelling is the stems in order, each between spaces, without articles.
	spelling string
	against  bool
}

func clauseOf(text string) clause {
	var stems []string
	for _, token := range words.Tokens(text) {
		if token.IsWord() && !slices.Contains([]string{"a", "an", "the"}, token.Text) {
			stems = append(stems, words.Stem(token.Text))
		}
	}
	return clause{words.Terms(text), " " + strings.Join(stems, " ") + " ", cues.AgainstIn(text)}
}

func clausesOf(text string) (clauses []clause) {
	text = strings.NewReplacer(" but ", ",", "但", ",", "而是", ",").Replace(text)
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",.;!?\n，。；！？", r) }) {
		clauses = append(clauses, clauseOf(part))
	}
	return clauses
}

// cue is a phrase that gives an option.
type cue struct {
	clause
	option int
	// loose marks the option's own text, which may be as bare as "More".
	loose bool
}

// listener finds the answer to one question in free words.
type listener struct {
	cues    []cue
	topic   []string
	options int
}

func listenFor(q contracts.FittingQuestion) listener {
	l := listener{topic: words.Terms(q.Text), options: len(q.Options)}
	for i, option := range q.Options {
		l.cues = append(l.cues, cue{clauseOf(option.Text), i, true})
		for _, phrase := range option.Words {
			l.cues = append(l.cues, cue{clauseOf(phrase), i, false})
		}
	}
	return l
}

// hear returns the options that some words leave possible, or nil if they say nothing of them.
// Words that were not said in reply to the question must touch its topic for an option's own text to count.
func (l listener) hear(said []clause, inReply bool) (possible []int) {
	named, refused := map[int]bool{}, map[int]bool{}
	for _, c := range said {
		onTopic := words.Shared(c.terms, l.topic) > 0
		for _, cue := range l.cues {
			counts := inReply || !cue.loose || onTopic && len(cue.terms) > 0
			if !counts || !strings.Contains(c.spelling, cue.spelling) {
				continue
			}
			if c.against == cue.against {
				named[cue.option] = true
			} else {
				refused[cue.option] = true
			}
		}
	}
	for option := range l.options {
		if !refused[option] && (named[option] || len(named) == 0) {
			possible = append(possible, option)
		}
	}
	if len(possible) == l.options {
		return nil
	}
	return possible
}

// consult settles the open questions that the ledger answers. Where items differ, the question is asked.
func (t *turn) consult(items []contracts.Applied) {
	items = slices.DeleteFunc(slices.Clone(items), func(it contracts.Applied) bool {
		return it.Status != contracts.StatusActive || it.Source.Inferred && !it.Source.Confirmed || len(it.DependsOn) > 0
	})
	if len(items) == 0 {
		return
	}
	said := make([][]clause, len(items))
	for i, it := range items {
		said[i] = clausesOf(it.Quote)
	}
	for _, q := range t.open() {
		l, givenBy := listenFor(q), map[int]string{}
		for i, it := range items {
			if possible := l.hear(said[i], false); len(possible) == 1 {
				givenBy[possible[0]] = it.ID
			}
		}
		for option, item := range givenBy {
			if len(givenBy) == 1 {
				t.settle(q, option, item)
			}
		}
	}
}

// overhear weighs what the person's words say to the open questions, and reports whether they said anything.
func (t *turn) overhear(text string) (heard bool) {
	said := clausesOf(text)
	if len(said) == 0 {
		return false
	}
	for _, q := range t.open() {
		possible := listenFor(q).hear(said, false)
		if len(possible) == 1 {
			t.settle(q, possible[0], "")
		} else if len(possible) > 1 {
			t.observe(q, possible...)
		}
		heard = heard || len(possible) > 0
	}
	return heard
}

func (t *turn) settle(q contracts.FittingQuestion, option int, item string) {
	if item == "" {
		t.observe(q, option)
	} else {
		t.observeWithTrust(q, standingTrust, option)
	}
	t.used[q.ID] = true
	t.round.Known = append(t.round.Known, contracts.FittingKnown{Question: q.ID, Answer: q.Options[option].Key, Item: item})
}

// alike reports whether two directions say the same in nearly the same words.
func alike(a, b string) bool {
	first, second := clauseOf(a), clauseOf(b)
	if len(first.terms) == 0 || first.against != second.against {
		return a == b
	}
	return 2*words.Shared(first.terms, second.terms)*10 >= 9*(len(first.terms)+len(second.terms))
}
