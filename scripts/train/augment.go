package main

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/heed-project/heed/internal/words"
	"github.com/heed-project/heed/scripts/corpus"
)

// piece is labelled text that can be joined to more.
type piece corpus.Turn

func (p piece) then(joiner string, next piece) piece {
	shift := len(p.Text) + len(joiner)
	p.Text, p.Spans, p.Marks = p.Text+joiner+next.Text, slices.Clone(p.Spans), slices.Clone(p.Marks)
	for _, span := range next.Spans {
		span.Start, span.End = span.Start+shift, span.End+shift
		p.Spans = append(p.Spans, span)
	}
	for _, mark := range next.Marks {
		mark.Start, mark.End = mark.Start+shift, mark.End+shift
		p.Marks = append(p.Marks, mark)
	}
	return p
}

// asOne makes one span of a piece, with the labels of another.
func (p piece) asOne(labels corpus.Span) piece {
	labels.Start, labels.End = 0, len(p.Text)
	p.Spans = []corpus.Span{labels}
	return p
}

// stock is one language's spans and marked phrases, to be recombined.
type stock struct {
	han                bool
	clauses, unlimited []piece
	personal           []piece
	marked             map[byte][]string
}

func (s *stock) take(t corpus.Turn) {
	for _, mark := range t.Marks {
		s.marked[mark.Role] = append(s.marked[mark.Role], t.Text[mark.Start:mark.End])
	}
	for _, span := range t.Spans {
		p := piece{Source: 'u', Text: strings.TrimRight(t.Text[span.Start:span.End], ".?!,。？！，")}
		roles := ""
		for _, mark := range t.Marks {
			if mark.Start >= span.Start && mark.End <= span.Start+len(p.Text) {
				p.Marks = append(p.Marks, corpus.Mark{Start: mark.Start - span.Start, End: mark.End - span.Start, Role: mark.Role})
				roles += string(mark.Role)
			}
		}
		span.Links = nil
		whole := span.Strength != "bare" && len(words.Tokens(p.Text)) >= 4 && len(p.Text) < 100 && !strings.Contains(p.Text, "\n")
		if p = p.asOne(span); !whole || !span.IsItem() && span.Kind != "ask" {
			continue
		}
		s.clauses = append(s.clauses, p)
		if (span.Kind == "need" || span.Kind == "rule") && !strings.ContainsAny(roles, "pmtc") && !strings.ContainsAny(p.Text, ",，") {
			s.unlimited = append(s.unlimited, p)
		}
		if strings.Contains(roles, "w") {
			s.personal = append(s.personal, p)
		}
	}
}

// augment recombines the corpus into what it has too little of: run-ons, and limits and names in new company.
func augment(dialogues []corpus.Dialogue) (made []corpus.Dialogue) {
	stocks := []*stock{{marked: map[byte][]string{}}, {han: true, marked: map[byte][]string{}}}
	for _, d := range dialogues {
		for _, t := range d.Turns {
			if t.Source != 'a' && t.Source != 'f' {
				stocks[slices.IndexFunc(stocks, func(s *stock) bool { return s.han == words.HasHan(t.Text) })].take(t)
			}
		}
	}
	random := rand.New(rand.NewPCG(5, 6))
	for _, s := range stocks {
		for i := range len(s.clauses) / 2 {
			var p piece
			switch i % 10 {
			case 0, 1, 2, 3:
				p = s.limited(random)
			case 4:
				p = s.renamed(random)
			default:
				p = s.runOn(random)
			}
			made = append(made, corpus.Dialogue{Turns: []corpus.Turn{corpus.Turn(p)}})
		}
	}
	return made
}

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

// lowered starts an English piece in lower case, as it would in mid-sentence.
func (p piece) lowered() piece {
	capitalised := len(p.Text) > 1 && p.Text[0] >= 'A' && p.Text[0] <= 'Z' && p.Text[1] >= 'a'
	opensWithName := len(p.Marks) > 0 && p.Marks[0].Start == 0 && p.Marks[0].Role != 'a'
	if capitalised && !opensWithName {
		p.Text = strings.ToLower(p.Text[:1]) + p.Text[1:]
	}
	return p
}

func (s *stock) runOn(random *rand.Rand) piece {
	joiners := []string{", ", ", ", " and ", ", and ", " also ", ", also ", " oh and "}
	spoken := []string{" ", " ", " and ", " um "}
	if s.han {
		joiners, spoken = []string{"，", "，", " ", "；"}, []string{""}
	}
	p := pick(random, s.clauses...)
	if random.IntN(4) == 0 {
		p.Source, joiners = 'v', spoken
	}
	return p.then(pick(random, joiners...), pick(random, s.clauses...).lowered())
}

// frames are how a marked phrase opens a requirement, or after the bar, closes it.
var frames = map[bool]map[byte][]string{
	false: {
		't': {"_ ", "_, ", "| _", "| _"},
		'p': {"in _ ", "in _, ", "In _, ", "| in _", "when we're in _ "},
		'm': {"for the _ ", "for the _, ", "_: ", "for _ ", "| for the _"},
	},
	true: {'t': {"_", "_", "_，"}, 'p': {"在_", "在_，", "到了_", "_那边"}, 'm': {"_", "_，", "_的话，"}},
}

func (s *stock) limited(random *rand.Rand) piece {
	role, base := pick[byte](random, 't', 't', 'p', 'm'), pick(random, s.unlimited...)
	phrase := pick(random, s.marked[role]...)
	frame, trails := strings.CutPrefix(pick(random, frames[s.han][role]...), "|")
	before, after, _ := strings.Cut(frame, "_")
	limit := piece{Source: 'u', Text: before + phrase + after, Marks: []corpus.Mark{{Start: len(before), End: len(before) + len(phrase), Role: role}}}
	labels := base.Spans[0]
	labels.Life = "" // a limit may change it
	if trails {
		return base.then("", limit).asOne(labels)
	}
	return limit.then("", base.lowered()).asOne(labels)
}

func (s *stock) renamed(random *rand.Rand) piece {
	p := pick(random, s.personal...)
	name := pick(random, s.marked['w']...)
	at := p.Marks[slices.IndexFunc(p.Marks, func(mark corpus.Mark) bool { return mark.Role == 'w' })]
	renamed := piece{Source: 'u', Text: p.Text[:at.Start] + name + p.Text[at.End:]}
	shift := len(renamed.Text) - len(p.Text)
	for _, mark := range p.Marks {
		if mark.Start > at.Start {
			mark.Start += shift
		}
		if mark.End > at.Start {
			mark.End += shift
		}
		renamed.Marks = append(renamed.Marks, mark)
	}
	return renamed.asOne(p.Spans[0])
}
