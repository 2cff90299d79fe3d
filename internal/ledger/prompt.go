package ledger

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

// PromptHeading opens every prompt. The reader knows it, so an echo of a prompt is not taken for the person's words.
const PromptHeading = "On record (Heed):"

// frameBytes is kept free under a budget, for the heading, the usual section titles and the count of omissions.
const frameBytes = 80

var sections = []string{"Required:", "Wished for:", "Allowed:", "Facts:"}

// Section ranks an item as a prompt does: required, wished for, allowed, and then facts.
func Section(it *contracts.Item) int {
	switch {
	case it.Kind == contracts.KindFact:
		return 3
	case it.Kind == contracts.KindPermission:
		return 2
	case it.Strength.Hard():
		return 0
	}
	return 1
}

// prompt writes the answer as text: hard items first, and the same bytes for the same set.
// With a limit, the notes that follow the items give way, but never the warnings.
func prompt(answer *contracts.ApplyResponse, limit int) string {
	ordered := make([]*contracts.Applied, len(answer.Items))
	for i := range answer.Items {
		ordered[i] = &answer.Items[i]
	}
	slices.SortFunc(ordered, func(a, b *contracts.Applied) int {
		return cmp.Or(cmp.Compare(Section(&a.Item), Section(&b.Item)), CompareIDs(a.ID, b.ID))
	})
	var text strings.Builder
	for i, it := range ordered {
		if i == 0 || Section(&ordered[i-1].Item) != Section(&it.Item) {
			text.WriteString(sections[Section(&it.Item)] + "\n")
		}
		text.WriteString(line(it))
	}
	warning := warnings(answer)
	for _, note := range notes(answer) {
		if limit == 0 || len(PromptHeading)+text.Len()+len(note)+len(warning) < limit {
			text.WriteString(note)
		}
	}
	if text.WriteString(warning); text.Len() == 0 {
		return ""
	}
	return PromptHeading + "\n" + text.String()
}

// shed omits the last items while an unusually long frame takes the prompt over its limit.
// Unread words are said whatever the limit, and cost no item its place.
func shed(answer *contracts.ApplyResponse, limit int) {
	for limit > 0 && len(answer.Items) > 0 {
		bare := contracts.ApplyResponse{Items: answer.Items, Omitted: answer.Omitted, Unlisted: answer.Unlisted, UnlistedHard: answer.UnlistedHard}
		if len(prompt(&bare, limit)) <= limit {
			return
		}
		last := len(answer.Items) - 1
		answer.Omitted = append(answer.Omitted, omission(&answer.Items[last].Item, contracts.ReasonBudget))
		answer.Items = answer.Items[:last]
	}
}

func notes(answer *contracts.ApplyResponse) []string {
	var lines []string
	for _, q := range answer.Questions {
		// A question quotes its items, so it would bring back one that does not apply here.
		if slices.ContainsFunc(q.Items, func(id string) bool {
			return !slices.ContainsFunc(answer.Items, func(it contracts.Applied) bool { return it.ID == id })
		}) {
			continue
		}
		lines = append(lines, "Ask: "+indent(q.Text)+" Meanwhile: "+q.Default+"\n")
	}
	for _, d := range answer.Decisions {
		if d.Item != "" && len(d.Review) == 0 {
			continue // its words are among the items
		}
		var marks []string
		if d.Irreversible {
			marks = append(marks, "cannot be undone")
		}
		if d.Switch != "" {
			marks = append(marks, d.Switch)
		}
		switch {
		case len(d.Review) == 0:
		case d.Switched != "":
			marks = append(marks, "the time to switch has come")
		default:
			marks = append(marks, "needs review")
		}
		lines = append(lines, "Decided: "+indent(bracket(marks)+strings.TrimSpace(d.Question+" "+d.Choice.Choice))+"\n")
	}
	for _, clash := range answer.Clashes {
		lines = append(lines, indent(fmt.Sprintf("Clash: %s of layer %s holds over %s.", quoted(cite(&clash.Kept.Item)), clash.Kept.Layer, quoted(cite(&clash.Hidden.Item))))+"\n")
	}
	for _, o := range answer.Observations {
		lines = append(lines, "Observed: "+indent(Reported(o))+"\n")
	}
	for _, c := range answer.DueChecks {
		lines = append(lines, "Due to be verified: "+indent(c.Text)+"\n")
	}
	return lines
}

func warnings(answer *contracts.ApplyResponse) string {
	var text strings.Builder
	for _, unread := range answer.Unread {
		fmt.Fprintf(&text, "Not yet read, from %s: %s\n", indent(unread.Speaker), indent(unread.Text))
	}
	if count := len(answer.Omitted) + answer.Unlisted; count > 0 {
		hard := answer.UnlistedHard
		for _, out := range answer.Omitted {
			if out.Hard {
				hard++
			}
		}
		fmt.Fprintf(&text, "Not shown: %d more, %d of them hard.\n", count, hard)
	}
	return text.String()
}

// line says when an item binds and who requires it, then gives their words.
func line(it *contracts.Applied) string {
	marks := Limits(&it.Item)
	if it.Layer != "" {
		marks = append(marks, "layer "+it.Layer)
	}
	if it.Strength == contracts.StrengthIfPossible {
		marks = append(marks, "if possible")
	}
	if it.Status == contracts.StatusToCheck {
		marks = append(marks, "unconfirmed")
	}
	speaker := ""
	if it.Source.Speaker != contracts.DefaultSpeaker {
		speaker = it.Source.Speaker + ": "
	}
	reply := ""
	if it.InReplyTo != "" {
		reply = " (answering: " + it.InReplyTo + ")"
	}
	return "- " + indent(bracket(marks)+speaker+it.Quote+reply) + "\n"
}

// Limits says, in a few words each, what an item is about and where, when and for whom it binds.
// It leaves out what the quote says already.
func Limits(it *contracts.Item) []string {
	var marks []string
	unsaid := func(label, value string) {
		if value != "" && !words.Contains(it.Quote, value) && !slices.Contains(marks, value) {
			marks = append(marks, label+value)
		}
	}
	if unsaid("", it.About); len(marks) == 0 && it.About == "" {
		unsaid("", it.Scope[contracts.ScopeThing])
	}
	if !samePerson(it.Subject, it.Source.Speaker) {
		unsaid("for ", it.Subject)
	}
	for _, name := range dimensions(it.Scope) {
		if name != contracts.ScopeThing {
			unsaid(name+" ", it.Scope[name])
		}
	}
	unsaid("", it.Condition)
	return append(marks, validityWords(it.Validity)...)
}

// dimensions returns a scope's names, sorted.
func dimensions(scope contracts.Scope) []string {
	if len(scope) == 0 {
		return nil
	}
	names := make([]string, 0, len(scope))
	for name := range scope {
		names = append(names, name)
	}
	slices.Sort(names)
	return names
}

// validityWords gives dates in full, since "tomorrow" in a quote no longer says which day.
func validityWords(v contracts.Validity) []string {
	var marks []string
	from, until := moment(v.From, 0), moment(v.Until, -1)
	switch {
	case from != "" && from == until:
		marks = append(marks, "on "+from)
	case from != "" && until != "":
		marks = append(marks, from+" to "+until)
	case from != "":
		marks = append(marks, "from "+from)
	case until != "":
		marks = append(marks, "through "+until)
	}
	if v.Once {
		marks = append(marks, "once")
	}
	if len(v.Weekdays) > 0 {
		days := make([]string, len(v.Weekdays))
		for i, day := range v.Weekdays {
			days[i] = day.String()[:3]
		}
		marks = append(marks, strings.Join(days, "/"))
	}
	return marks
}

// moment writes a midnight as a day, shifted by some days, and any other time with its clock.
func moment(t time.Time, shift int) string {
	switch {
	case t.IsZero():
		return ""
	case t.Hour() == 0 && t.Minute() == 0:
		return t.Add(12*time.Hour).AddDate(0, 0, shift).Format(time.DateOnly)
	}
	return t.Format("2006-01-02 15:04")
}

func bracket(marks []string) string {
	if len(marks) == 0 {
		return ""
	}
	return "[" + strings.Join(marks, "; ") + "] "
}

// indent keeps a line break in someone's words from starting a line of the prompt's own.
func indent(text string) string { return strings.ReplaceAll(text, "\n", "\n  ") }
