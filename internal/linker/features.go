package linker

import (
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/cues"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/lexicon"
	"github.com/heed-project/heed/internal/model"
	"github.com/heed-project/heed/internal/words"
)

// The first number of each feature only names its template. A change here needs the models trained again.

// Pair is a new span and an old item, described for the model.
type Pair struct {
	Old   *contracts.Item
	Input model.Input
	// Texts are what the encoder compares.
	Texts [2]string

	p                          *profile
	shared, meaning, unmatched float32
	value                      float32 // how close their main values are, if alike
	alike                      bool    // their values could stand for each other
	onlyAlike                  bool    // and no other candidate's could
	latest                     bool    // no other message has made a candidate since
}

// Said is a new span with what surrounds it.
type Said struct {
	Draft *contracts.Item
	Span  contracts.Span
	// Aside is the rest of the message that makes no item: "sorry, I meant", "how many times".
	Aside string
	// Prompted is set where the assistant spoke just before.
	Prompted bool
	// Continues is set where the span is cut from the clause of the item before it.
	Continues bool

	asideCues cues.Set
}

var kinds = []contracts.Kind{
	contracts.KindGoal, contracts.KindConstraint, contracts.KindPreference, contracts.KindRule,
	contracts.KindPermission, contracts.KindStop, contracts.KindFact,
}

func share(part, whole int) float32 { return float32(part) / float32(max(whole, 1)) }

// Pairs describes a span against each candidate. They come newest first.
func (l *Linker) Pairs(said Said, candidates []*contracts.Item) []Pair {
	n := l.profileOf(said.Draft)
	pairs := make([]Pair, len(candidates))
	for i, old := range candidates {
		pair := &pairs[i]
		pair.Old, pair.p = old, l.profileOf(old)
		pair.Texts = [2]string{n.text, pair.p.text}
		pair.shared = 2 * share(words.Shared(n.terms, pair.p.terms), len(n.terms)+len(pair.p.terms))
		pair.meaning = lexicon.Cosine(&n.meaning, &pair.p.meaning)
		pair.alike = n.sorts&pair.p.sorts&^sortQuantity != 0 || ledger.Agree(said.Draft.Values, old.Values) != ledger.Incomparable
	}
	c := setting{Said: said, n: n, pairs: pairs, asideTerms: words.Terms(said.Aside), asideSense: lexicon.Embed(said.Aside)}
	for _, token := range words.Tokens(said.Aside) {
		if token.IsWord() && len(c.aside) < profiledWords {
			c.aside = append(c.aside, model.Hash(token.Text))
		}
	}
	c.aligner, _ = aligners.Get().(*aligner)
	defer aligners.Put(c.aligner)
	c.begin(n.words)
	for i := range pairs {
		if pair := &pairs[i]; pair.alike {
			pair.value = lexicon.Cosine(&n.value, &pair.p.value)
		}
	}
	for i := range pairs {
		c.describe(i)
	}
	return pairs
}

type setting struct {
	Said
	*aligner
	n          *profile
	pairs      []Pair
	aside      []model.Feature
	asideTerms []string
	asideSense lexicon.Vector
}

func (c *setting) describe(i int) {
	pair := &c.pairs[i]
	in, it, old, n, o := &pair.Input, c.Draft, pair.Old, c.n, pair.p
	number := func(values ...float32) { in.Dense = append(in.Dense, values...) }
	in.Dense, in.Sparse = make([]float32, 0, 200), make([]model.Feature, 0, 128)

	// How close they are.
	shared := words.Shared(n.terms, o.terms)
	c.face(o.words)
	covered, nearest, odd := coverage(n.words, len(o.words), c.cosine)
	coveredBy, _, oldOdd := coverage(o.words, len(n.words), func(old, fresh int) float32 { return c.cosine(fresh, old) })
	aboutSame := len(n.about) > 0 && slices.Equal(n.about, o.about)
	aboutInOld, aboutInNew := share(words.Shared(n.about, o.terms), len(n.about)), share(words.Shared(o.about, n.terms), len(o.about))
	number(pair.shared, share(shared, len(n.terms)), share(shared, len(o.terms)), min(float32(shared)/4, 1), pair.meaning, covered, coveredBy,
		nearest, c.substitution(), aboutInOld, aboutInNew, lexicon.Cosine(&n.aboutSense, &o.aboutSense), lexicon.Cosine(&n.aboutSense, &o.meaning),
		lexicon.Cosine(&n.meaning, &o.aboutSense), lexicon.Cosine(&n.value, &o.value), lexicon.Cosine(&c.asideSense, &o.meaning),
		share(words.Shared(c.asideTerms, o.terms), len(o.terms)), min(float32(words.Shared(n.categories, o.categories))/3, 1),
		min(float32(len(n.terms))/10, 1), min(float32(len(o.terms))/10, 1), min(float32(len(n.terms)-shared)/6, 1), min(float32(len(o.terms)-shared)/6, 1))
	in.Flags(aboutSame, len(n.about) == 0, len(o.about) == 0, len(n.about) > 0 && len(o.about) > 0 && words.Shared(n.about, o.about) == 0,
		words.Shared(n.about, o.about) > 0 && !aboutSame, shared == 0, strings.EqualFold(it.Quote, old.Quote), n.han, n.han != o.han)

	pair.unmatched = 1 - max(covered, coveredBy)

	// Their values.
	agreement := ledger.Agree(it.Values, old.Values)
	in.Flags(agreement == ledger.Equal, agreement == ledger.Changed, agreement == ledger.Bracketing, agreement == ledger.Contradictory,
		pair.alike, len(it.Values) > 0, len(old.Values) > 0, n.sort != o.sort, n.frame[0] != 0 && n.frame[0] == o.frame[0], n.frame[0] != 0 && n.frame == o.frame)
	in.Flags(compareFirstValues(it.Values, old.Values)...)

	sameSide, otherSide := n.side != 0 && n.side == o.side, n.side|o.side == cues.Start|cues.End
	in.Flags(sameSide, sameSide && pair.alike, otherSide, n.side == 0 && o.side == cues.End, n.side == cues.End && o.side == 0,
		n.sort != 0 && o.sort != 0 && !pair.alike, n.sort == 0 && o.sort != 0, n.sort != 0 && o.sort == 0)

	// How this candidate stands among the others.
	var rivalShared, rivalMeaning, rivalValue float32
	var newerAlike, otherAlike, newer int
	var rivalSide, earliest, latest = false, true, true
	for j := range c.pairs {
		if rival := &c.pairs[j]; j != i {
			rivalShared, rivalMeaning = max(rivalShared, rival.shared), max(rivalMeaning, rival.meaning)
			if rival.alike {
				rivalSide, rivalValue = rivalSide || n.side != 0 && rival.p.side == n.side, max(rivalValue, rival.value)
				earliest, latest = earliest && dateOf(old) < dateOf(rival.Old), latest && dateOf(old) > dateOf(rival.Old)
			}
			otherAlike += int(model.Bit(rival.alike))
			newerAlike += int(model.Bit(rival.alike && j < i))
			newer += int(model.Bit(j < i && rival.Old.Source.Entry != it.Source.Entry && rival.Old.Source.Entry != old.Source.Entry))
		}
	}
	number(pair.shared-rivalShared, pair.meaning-rivalMeaning, rivalShared, 1/float32(1+newer), 1/float32(1+i))
	number(float32(model.Bit(pair.alike)) * (lexicon.Cosine(&n.value, &o.value) - rivalValue))
	dated := pair.alike && otherAlike > 0 && dateOf(old) != ""
	in.Flags(rivalSide && !sameSide, dated && earliest == (n.side != cues.End), dated && latest == (n.side == cues.End))
	pair.onlyAlike, pair.latest = pair.alike && otherAlike == 0, newer == 0
	together := old.Source.Entry == it.Source.Entry
	in.Flags(pair.shared > rivalShared, pair.meaning > rivalMeaning, pair.alike && otherAlike == 0, pair.alike && newerAlike == 0, otherAlike > 0,
		together, newer == 0, len(c.pairs) == 1)

	// What each of them is.
	for _, kind := range kinds {
		in.Flags(it.Kind == kind, old.Kind == kind)
	}
	limited := func(it *contracts.Item) bool {
		return it.Validity.Words != "" || it.Validity.Once || it.Scope[contracts.ScopePlace] != "" || it.Scope[contracts.ScopePath] != ""
	}
	thing, oldThing := it.Scope[contracts.ScopeThing], old.Scope[contracts.ScopeThing]
	in.Flags(c.Span.Act == contracts.ActRetract, c.Span.Act == contracts.ActKeep, it.Strength.Hard(), old.Strength.Hard(),
		it.Strength == contracts.StrengthUnknown, old.Strength == contracts.StrengthUnknown, it.Negative, old.Negative, it.Negative != old.Negative,
		old.Paid, limited(it), limited(old), c.Span.Revises, c.Span.Tags.Life == contracts.LifeLasting,
		!strings.EqualFold(it.Source.Speaker, old.Source.Speaker), it.Subject != "" && old.Subject != "" && !strings.EqualFold(it.Subject, old.Subject),
		thing != "" && oldThing != "" && thing != oldThing, thing != "" && thing == oldThing, it.InReplyTo != "", old.Relations.Replaces != nil)
	in.Flags(c.Prompted, c.Prompted && pair.alike, c.Aside == "", c.Span.Answers, c.Span.Answers && pair.alike)
	in.Flags(n.cues.Flags()...)
	in.Flags(c.asideCues.Has(cues.Revise), c.asideCues.Has(cues.Again), c.asideCues.Has(cues.Negation), c.asideCues.Has(cues.Add),
		c.asideCues.Has(cues.Retract), c.asideCues.Has(cues.Ask), o.cues.Has(cues.Firm), o.cues.Has(cues.General), o.cues.Has(cues.Ban))

	// Their words. What a word of the new span means depends on whether this is the item that it is about.
	likely := model.Bit(pair.shared > rivalShared || pair.shared >= 0.4) + 2*model.Bit(pair.alike && newerAlike == 0 || shared == 0 && pair.meaning > rivalMeaning)
	for j, token := range n.tokens {
		in.Add(1, token, likely)
		if j > 0 && likely != 0 {
			in.Add(2, n.tokens[j-1], token)
		}
	}
	for j, token := range c.aside {
		if likely != 0 {
			in.Add(3, token)
			in.Add(4, token, c.aside[max(j-1, 0)])
		}
	}
	in.Add(5, n.sort, o.sort, model.Bit(together))
	in.Add(6, model.Hash(string(it.Kind)), model.Hash(string(old.Kind)), model.Hash(string(c.Span.Act)), likely)
	in.Add(7, model.Hash(string(it.Strength)), model.Hash(string(old.Strength)), likely)
	if pair.alike {
		in.Add(8, n.sort, n.frame[0], o.frame[0])
		in.Add(9, n.sort, n.frame[1], n.frame[0], o.frame[0])
		in.Add(10, n.sort, n.frame[0], o.frame[1], o.frame[0])
		for _, token := range o.question {
			in.Add(11, n.sort, n.frame[0], token)
		}
		for _, token := range n.tokens[:min(len(n.tokens), 10)] {
			in.Add(12, n.sort, token, o.frame[0])
		}
		for _, token := range o.tokens[:min(len(o.tokens), 10)] {
			in.Add(13, n.sort, n.frame[0], token)
		}
	}
	if likely != 0 && odd != nil && oldOdd != nil {
		in.Add(14, model.Hash(odd.text))
		in.Add(14, model.Hash(oldOdd.text))
	}
}

func dateOf(it *contracts.Item) string {
	for _, v := range it.Values {
		if v.Kind == contracts.ValueDate {
			return v.Literal
		}
	}
	return ""
}

// compareFirstValues says how the first two values that could measure one thing differ.
func compareFirstValues(values, old []contracts.Value) []bool {
	for _, v := range values {
		for _, o := range old {
			if ledger.Counterparts(v, o) {
				near := v.Number > 0 && v.Number < 3*o.Number && o.Number < 3*v.Number
				return []bool{near, v.Unit != "" && v.Unit == o.Unit, v.Per != o.Per, v.Bound != "" && v.Bound == o.Bound,
					v.Bound == "" && o.Bound == contracts.BoundMax && v.Number > o.Number, v.Kind == contracts.ValueLiteral && sameAffix(v.Literal, o.Literal)}
			}
		}
	}
	return make([]bool, 6)
}

// sameAffix reports whether two literals have their punctuation in the same places, as two prefixes do.
func sameAffix(a, b string) bool {
	edges := func(s string) (string, string) {
		plain := func(r rune) bool { return r >= '0' && r != '_' && r != '@' }
		return s[:max(strings.IndexFunc(s, plain), 0)], s[strings.LastIndexFunc(s, plain)+1:]
	}
	aHead, aTail := edges(a)
	bHead, bTail := edges(b)
	return aHead == bHead && aTail == bTail
}

// AddSense gives each pair the encoder's view, from the vectors of the new span and of the old items.
func AddSense(pairs []Pair, vectorOf func(text string) []float32) {
	cosines := make([]float32, len(pairs))
	for i, pair := range pairs {
		old := vectorOf(pair.Texts[1])
		for d, x := range vectorOf(pair.Texts[0]) {
			cosines[i] += x * old[d]
		}
	}
	for i := range pairs {
		var rival float32
		for j, cosine := range cosines {
			if j != i {
				rival = max(rival, cosine)
			}
		}
		in := &pairs[i].Input
		in.Dense = append(in.Dense, 2*cosines[i], 2*(cosines[i]-rival))
		in.Flags(cosines[i] > rival, cosines[i] > 0.5, cosines[i] > 0.75)
	}
}
