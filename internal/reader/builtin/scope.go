package builtin

import (
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/cues"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/words"
)

// scope returns the limits that the words put on a span. One at the head of its sentence reaches it too.
func (t *tagging) scope(span *contracts.Span, r Range) contracts.Scope {
	lead := t.leadIn(r)
	opening := lead
	if lead.To-lead.From > 5 {
		opening = Range{} // a whole clause has its own place
	}
	scope := contracts.Scope{}
	set := func(name string, values ...string) {
		if i := slices.IndexFunc(values, func(value string) bool { return value != "" }); i >= 0 {
			scope[name] = values[i]
		}
	}
	threshold := float32(limitThreshold)
	if span.Act == contracts.ActClose {
		threshold /= 2 // what is closed is a matter, if anything is
	}
	set(contracts.ScopeMatter, t.marked(r, 'm', threshold), t.marked(lead, 'm', threshold))
	if key := scope[contracts.ScopeMatter]; key != "" && !ledger.NamesMatter(key) {
		delete(scope, contracts.ScopeMatter)
	}
	if span.Act == contracts.ActState && span.Tags.Kind != contracts.KindFact {
		path := limitingPath(span)
		if path == "" {
			needed := t.forLimit(span, limitThreshold)
			set(contracts.ScopePlace, t.place(r, needed), t.place(opening, needed))
		}
		set(contracts.ScopePath, path)
		set(contracts.ScopeThing, t.thing(span, r))
	}
	if len(scope) == 0 {
		return nil
	}
	return scope
}

// place returns the place that a span is limited to. In English that takes a preposition: "the hall walls" is only a topic.
func (t *tagging) place(r Range, threshold float32) string {
	run := t.run(r, 'p', threshold)
	for i := run.From; run.From < run.To && i >= max(run.From-2, r.From); i-- {
		if t.Units[run.From].han || cues.PartOfSpeech(t.Units[i].text) == "place" || t.Units[i].text == "for" {
			if i == run.From && !t.Units[i].han && run.To-run.From > 1 {
				run.From++
			}
			return t.Utterance.Text[t.Units[run.From].Start:t.Units[run.To-1].End]
		}
	}
	return ""
}

// limitingPath returns a folder or glob inside which a rule holds, and not one that it sends things to.
func limitingPath(span *contracts.Span) string {
	for _, v := range span.Tags.Values {
		path := v.Literal
		if v.Kind == contracts.ValuePath && path == "" {
			path = v.Text
		}
		if v.Kind != contracts.ValuePath && v.Kind != contracts.ValueLiteral || strings.ContainsAny(path, " ()") || !isFolder(path) {
			continue
		}
		before, after := words.Tokens(span.Quote[:v.Start]), strings.TrimSpace(span.Quote[v.Start+len(v.Text):])
		sends := slices.ContainsFunc(before, func(t words.Token) bool { return slices.Contains(placing, t.Text) })
		inside := len(before) > 0 && slices.Contains([]string{"in", "under", "inside", "within", "for"}, before[len(before)-1].Text) ||
			slices.ContainsFunc([]string{"目录", "下", "里", "文件夹"}, func(word string) bool { return strings.HasPrefix(after, word) })
		// A ban on touching a folder must be known wherever the work is, or it would be learned too late.
		if inside && !sends && (len(before) <= 3 || !span.Tags.Negative) {
			return path
		}
	}
	return ""
}

var placing = strings.Fields("put go goes live lives belong belongs store stored save saved move place placed keep kept add write create 放 存 到")

func isFolder(path string) bool {
	last := path[strings.LastIndexByte(path, '/')+1:]
	return strings.Contains(path, "*") || strings.Contains(path, "/") && !strings.Contains(last, ".")
}

// thing returns the kind of thing that a span is bound to. A ban is bound to none: "no flights"
// matters most when the task is to book a train.
func (t *tagging) thing(span *contracts.Span, r Range) string {
	lead := t.leadIn(r)
	around := Range{lead.From, min(t.Units[r.To-1].sentence.To, r.To+3*contextUnits)}
	var before, inside, after []string
	for _, mention := range between(t.things, t.Units[around.From].Start, t.Units[around.To-1].End, func(m packs.Mention) int { return m.Start }) {
		switch at := t.Within(mention.Start, mention.End); {
		case t.isLandmark(at, around):
		case at.To <= r.From:
			before = append(before, mention.Kind)
		case at.From >= r.To:
			after = append(after, mention.Kind)
		default:
			inside = append(inside, mention.Kind)
		}
	}
	if inside = slices.Compact(inside); len(inside) > 0 {
		if len(inside) > 1 || span.Tags.Negative {
			return ""
		}
		return inside[0]
	}
	// Only a request's own criteria borrow its noun. In Chinese they come before it, in English after.
	han := t.Units[r.From].han || t.Units[r.To-1].han
	switch {
	case span.Tags.Life == contracts.LifeLasting:
	case han && len(after) > 0:
		return after[0]
	case len(before) > 0 && (han || span.Tags.Strength == contracts.StrengthUnknown):
		return before[len(before)-1]
	}
	return ""
}

// isLandmark reports whether a thing is named only to say where: "near the hotel", "酒店周边".
func (t *tagging) isLandmark(at, around Range) bool {
	if t.unit(at.To, around).cues.Has(cues.Near) || t.unit(at.To+1, around).cues.Has(cues.Near) && t.unit(at.To, around).text == "的" {
		return t.unit(at.From, around).han
	}
	before := t.unit(at.From-2, around)
	return slices.Contains([]string{"the", "our", "my"}, t.unit(at.From-1, around).text) &&
		(before.cues.Has(cues.Near) || slices.Contains([]string{"at", "to", "from", "by"}, before.text))
}
