package builtin

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/cues"
	"github.com/heed-project/heed/internal/model"
	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/reader"
	"github.com/heed-project/heed/internal/value"
	"github.com/heed-project/heed/internal/words"
	"github.com/heed-project/heed/pkg/when"
)

// tagging is the work on one message.
type tagging struct {
	*Reader
	*Message
	roles    [][]float32 // by unit
	spanOf   []Range
	features model.Input
	times    []when.Expr
	things   []packs.Mention
	named    string // the last person named so far
}

// Tag implements reader.Reader.
func (r *Reader) Tag(_ context.Context, in reader.Input, cuts []contracts.Cut) contracts.Reading {
	reading := contracts.Reading{Reader: "builtin", Spans: make([]contracts.Span, len(cuts))}
	if r.Embed != nil {
		reading.Reader += "+encoder"
	}
	for i, cut := range cuts {
		reading.Spans[i] = contracts.Span{Cut: cut, Quote: in.Utterance.Text[cut.Start:cut.End]}
	}
	if !slices.ContainsFunc(cuts, func(cut contracts.Cut) bool { return tagged(cut.Act) }) {
		return reading
	}
	t := r.begin(r.handover.take(in), cuts)
	t.times, t.things = when.Find(in.Utterance.Text, t.now), r.Packs.Things(in.Utterance.Text)
	var ranges []Range
	var spans []*contracts.Span
	for i, cut := range cuts {
		if within := t.Within(cut.Start, cut.End); tagged(cut.Act) && within.From < within.To {
			ranges, spans = append(ranges, within), append(spans, &reading.Spans[i])
		} else if tagged(cut.Act) {
			reading.Spans[i].Act = contracts.ActChat
		}
	}
	told := 0
	for i, verdict := range r.judge(t.Message, ranges) {
		if t.cuesOf(ranges[i]).Has(cues.Them) {
			t.noteNames(Range{told, ranges[i].From})
			told = ranges[i].From
		}
		t.tag(spans[i], ranges[i], verdict)
	}
	return reading
}

func tagged(act contracts.Act) bool {
	return slices.Contains([]contracts.Act{contracts.ActState, contracts.ActAccept, contracts.ActRetract, contracts.ActKeep, contracts.ActClose}, act)
}

func (t *tagging) tag(span *contracts.Span, r Range, v verdict) {
	tags := &span.Tags
	tags.Subject, tags.About = t.subject(r), t.marked(r, 'a', aboutThreshold)
	// Found again in the quote alone, so that a negation in another span cannot turn a bound.
	if slices.ContainsFunc(t.Units[r.From:r.To], func(u Unit) bool { return u.kind > lastShape }) {
		tags.Values = value.Find(span.Quote, t.now)
	}
	span.Revises = t.cuesOf(Range{max(t.Units[r.From].sentence.From, r.From-contextUnits), r.To}).Has(cues.Revise)
	switch span.Act {
	case contracts.ActAccept:
		tags.Kind, tags.Strength, tags.Degree = contracts.KindGoal, contracts.StrengthMust, span.Quote
		tags.Life, tags.Subject, tags.About, tags.InReplyTo = contracts.LifeConversation, "", "", t.question
		if cues.In(t.question).Has(cues.General) && cues.In(span.Quote).Has(cues.General) {
			tags.Kind, tags.Life = contracts.KindRule, contracts.LifeLasting
		}
	case contracts.ActState:
		t.grade(span, r, v)
		if len(tags.Values) > 0 && (len(words.Terms(tags.About)) < 2 || words.Contains(tags.About, "name ")) {
			tags.About = cmp.Or(t.marked(t.pointedAt(r), 'a', aboutThreshold), tags.About)
		}
		tags.Condition = cmp.Or(t.condition(r), tags.Condition)
		if span.Answers = openQuestion(t.question); span.Answers && tags.Strength == contracts.StrengthUnknown && tags.Kind != contracts.KindFact && tags.About == "" {
			tags.InReplyTo = t.question
		}
		t.limitInTime(span, r)
		if Lives[model.Best(v.life)] == "O" {
			reader.Once(&tags.Validity, t.Utterance)
		}
		span.Doubts = append(span.Doubts, misheard(t.Utterance, span.Quote)...)
	}
	tags.Scope = t.scope(span, r)
}

// condition returns an "unless" or an "if" as it was said, to the end of its clause or of the span.
func (t *tagging) condition(r Range) string {
	for i := r.From; i < r.To; i++ {
		u, pair := &t.Units[i], t.Units[i].text+t.unit(i+1, r).text
		switch {
		case u.cues.Has(cues.Optional | cues.Request):
		case u.text == "unless" || u.text == "except" || pair == "除非":
			return t.Words(Range{i, min(t.clauseFrom(i).To, r.To)})
		case u.text == "if" && i > r.From && u.Parted || pair == "如果" || pair == "要是":
			return t.Words(Range{i, r.To})
		case u.text == "if" && !t.cuesOf(Range{r.From, i}).Has(cues.Request):
			return t.Words(Range{i, min(t.clauseFrom(i).To, r.To)})
		}
	}
	return ""
}

// pointedAt returns the clause or short sentence just before a span that speaks of "them", "it" or
// "the name" early on, and so may say what it is about. Otherwise it is empty.
func (t *tagging) pointedAt(r Range) Range {
	points := false
	for i := r.From; i < min(r.From+8, r.To); i++ {
		word := t.Units[i].text
		points = points || word == "them" || word == "their" || word == "it" || word == "name" && t.unit(i-1, r).text == "the"
	}
	opening := t.Units[r.From].sentence.From
	switch {
	case !points || t.cuesOf(r).Has(cues.Revise):
	case r.From-opening > 3 && t.cuesOf(t.leadIn(r)).Has(cues.General):
		return t.leadIn(r)
	case r.From-opening <= 3 && opening > 0 && opening-t.Units[opening-1].sentence.From < 3*contextUnits:
		return t.Units[opening-1].sentence
	}
	return Range{}
}

// openQuestion reports whether a question asks for a value, and offers none that could go stale.
func openQuestion(question string) bool {
	return len(question) < 120 && cues.In(question).Has(cues.Ask) && !strings.ContainsAny(question, "0123456789") &&
		len(words.Sentences(words.Tokens(question))) == 1
}

// misheard returns the words of a quote that the transcriber was unsure of (rule 10).
func misheard(said contracts.Utterance, quote string) (qualms []contracts.Qualm) {
	doubtful := said.Uncertain
	if said.Channel == contracts.ChannelVoice {
		doubtful = slices.Concat(doubtful, []string{"[?]", "(?)", "[unclear", "[inaudible", "(unclear", "(inaudible", "听不清"})
	}
	for _, word := range doubtful {
		if word != "" && words.Contains(quote, word) {
			return []contracts.Qualm{{Cause: contracts.CauseDoubtfulWord, Words: word}}
		}
	}
	return nil
}
