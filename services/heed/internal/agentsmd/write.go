// Package agentsmd writes lasting items as a marked section of an AGENTS.md, and reads that section back.
package agentsmd

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/words"
)

const (
	beginMark = "<!-- heed:begin -->"
	endMark   = "<!-- heed:end -->"
	groupMark = "<!-- heed:group "
	preamble  = "<!-- Written by `heed export`, which replaces everything up to the end mark. -->\n\n## Standing requirements\n"
)

// Group is the lines that have one scope and one speaker.
type Group struct {
	Scope   contracts.Scope `json:"scope,omitempty"`
	Speaker string          `json:"speaker,omitempty"`
	Lines   []string        `json:"-"`
}

func groupOf(it *contracts.Item) Group {
	group := Group{Scope: maps.Clone(it.Scope)}
	delete(group.Scope, contracts.ScopeThing) // the words name it
	if it.Source.Speaker != contracts.DefaultSpeaker {
		group.Speaker = it.Source.Speaker
	}
	return group
}

// key is JSON, in which no angle bracket can close the comment around it.
func (g Group) key() string {
	key, _ := json.Marshal(g) // strings alone cannot fail
	return string(key)
}

func (g Group) title() string {
	var limits []string
	for _, name := range slices.Sorted(maps.Keys(g.Scope)) {
		limits = append(limits, name+" `"+strings.ReplaceAll(g.Scope[name], "`", "'")+"`")
	}
	title := "Everywhere"
	if len(limits) > 0 {
		title = "For " + strings.Join(limits, ", ")
	}
	if g.Speaker != "" {
		title += ", from " + g.Speaker
	}
	return harmless(title)
}

// Exportable reports whether an item belongs in a rule file. One that is still to check would come back from there as firm.
func Exportable(it contracts.Item) bool {
	return it.Life == contracts.LifeLasting && it.Status == contracts.StatusActive
}

// Section writes items between the marks: by scope and speaker, the general first, and the hard first within each.
func Section(items []contracts.Item) string {
	items = slices.Clone(items)
	slices.SortStableFunc(items, func(a, b contracts.Item) int { return cmp.Compare(ledger.Section(&a), ledger.Section(&b)) })
	groups := map[string]*Group{}
	for i := range items {
		group := groupOf(&items[i])
		key := group.key()
		if groups[key] == nil {
			groups[key] = &group
		}
		groups[key].Lines = append(groups[key].Lines, line(&items[i]))
	}
	var text strings.Builder
	text.WriteString(beginMark + "\n" + preamble)
	for _, group := range slices.SortedFunc(maps.Values(groups), func(a, b *Group) int {
		return cmp.Or(cmp.Compare(len(a.Scope), len(b.Scope)), cmp.Compare(a.title(), b.title()), cmp.Compare(a.key(), b.key()))
	}) {
		text.WriteString("\n### " + group.title() + "\n")
		if key := group.key(); key != "{}" {
			text.WriteString(groupMark + key + " -->\n")
		}
		text.WriteString("\n- " + strings.Join(group.Lines, "\n- ") + "\n")
	}
	return text.String() + "\n" + endMark + "\n"
}

// line gives an item's words, after what they are about and before the limits that they leave unsaid.
func line(it *contracts.Item) string {
	text, rest := it.Quote, *it
	if about := strings.TrimRight(it.About, ":："); about != "" && !words.Contains(text, about) {
		text = about + ": " + text
	}
	rest.Quote, rest.About = text, ""
	rest.Scope = contracts.Scope{contracts.ScopeThing: it.Scope[contracts.ScopeThing]}
	limits := ledger.Limits(&rest)
	if it.InReplyTo != "" {
		limits = append(limits, "answering: "+it.InReplyTo)
	}
	if len(limits) > 0 {
		text += " (" + strings.Join(limits, "; ") + ")"
	}
	return harmless(text)
}

// harmless rewrites text so that it stays one line of prose: it opens no comment, tag or block, and draws in no file.
func harmless(text string) string {
	text = strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r <= ' ' || r == 0x7f || r == 0x85 || r == 0x2028 || r == 0x2029 }), " ")
	text = strings.NewReplacer("<!--", `<\!--`, "-->", `--\>`).Replace(text)
	parts := strings.Split(text, "`")
	for i := range parts {
		if inCode := i%2 == 1 && i < len(parts)-1; !inCode {
			parts[i] = strings.ReplaceAll(parts[i], " @", ` \@`)
		}
	}
	text = strings.Join(parts, "`")
	first, _, _ := strings.Cut(text, " ")
	switch number := strings.TrimLeft(first, "0123456789"); {
	case first == "":
	case number != first && (number == "." || number == ")"):
		return text[:len(first)-1] + `\` + text[len(first)-1:]
	case strings.ContainsAny(first[:1], "#><|[@"), strings.Trim(first, "-+*_=") == "", strings.HasPrefix(first, "```"), strings.HasPrefix(first, "~~~"):
		return `\` + text
	}
	return text
}
