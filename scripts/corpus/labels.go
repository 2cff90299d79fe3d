package corpus

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	graded    = []string{"goal", "need", "rule"}
	ungraded  = []string{"allow", "stop", "fact", "decide"}
	acts      = []string{"ask", "other", "drop", "undo", "yes", "no", "keep", "close"}
	strengths = []string{"must", "ban", "like", "dislike", "maybe", "bare"}
	lives     = []string{"L", "T", "O"}
	idOrLink  = regexp.MustCompile(`^([-<>=+!?]?)(\d+)$`)
)

// IsItem reports whether the span makes an item.
func (s Span) IsItem() bool { return !slices.Contains(acts, s.Kind) }

func parseLabels(labels string, ids map[string]bool) (Span, error) {
	var span Span
	for _, label := range strings.Fields(labels) {
		number := idOrLink.FindStringSubmatch(label)
		switch {
		case slices.Contains(graded, label), slices.Contains(ungraded, label), slices.Contains(acts, label):
			span.Kind = label
		case slices.Contains(strengths, label):
			span.Strength = label
		case slices.Contains(lives, label):
			span.Life = label
		case label == "paid":
			span.Paid = true
		case number == nil:
			return span, fmt.Errorf("unknown label %.20q", label)
		case number[1] == "" && ids[label]:
			return span, fmt.Errorf("id %s is used twice", label)
		case number[1] == "":
			span.ID, ids[label] = label, true
		case !ids[number[2]] || number[2] == span.ID:
			return span, fmt.Errorf("link %s points at no earlier span", label)
		default:
			span.Links = append(span.Links, Link{Sign: label[0], Target: number[2]})
		}
	}
	switch {
	case span.Kind == "":
		return span, fmt.Errorf("[%s| has no kind", labels)
	case slices.Contains(graded, span.Kind) && span.Strength == "":
		return span, fmt.Errorf("[%s| has no strength", labels)
	case span.IsItem() && span.Life == "":
		return span, fmt.Errorf("[%s| has no life", labels)
	}
	return span, nil
}
