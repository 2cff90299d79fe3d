package packs

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/heed-project/heed/internal/words"
)

// Match is a name found in tokens[From:To], with all that it can mean.
type Match[T any] struct {
	From, To int
	Meanings []T
}

// index finds names in a text. The longest name wins, which is how "oyster mushroom" hides "oyster".
type index[T comparable] struct {
	next  map[edge]int
	nodes []node[T]
}

type edge struct {
	from int
	word string
}

type node[T any] struct {
	isName   bool
	meanings []T
	// proper meanings hold only where the text has a capital letter: Nice, Turkey.
	proper []T
}

func newIndex[T comparable]() *index[T] {
	return &index[T]{next: map[edge]int{}, nodes: make([]node[T], 1)}
}

// add records a name. One with no meaning only hides the shorter names inside it.
func (x *index[T]) add(name string, meanings ...T) {
	at := 0
	for _, t := range words.Tokens(name) {
		if t.Text == "-" {
			continue
		}
		step := edge{at, key(t)}
		if at = x.next[step]; at == 0 {
			at = len(x.nodes)
			x.next[step], x.nodes = at, append(x.nodes, node[T]{})
		}
	}
	n := &x.nodes[at]
	list := &n.proper
	if !capitalised(name) {
		n.isName, list = true, &n.meanings
	}
	for _, meaning := range meanings {
		if !slices.Contains(*list, meaning) {
			*list = append(*list, meaning)
		}
	}
}

func (x *index[T]) find(text string, tokens []words.Token) []Match[T] {
	var matches []Match[T]
	for from := 0; from < len(tokens); {
		best := Match[T]{From: from, To: from + 1}
		for i, at := from, 0; i < len(tokens); i++ {
			if i > from && tokens[i].Text == "-" && tokens[i-1].End == tokens[i].Start {
				continue
			}
			next := x.next[edge{at, key(tokens[i])}]
			if next == 0 && i == from+1 && isAdverb(tokens[i]) {
				continue // "results mainly in"
			}
			if at = next; at == 0 {
				break
			}
			switch n := x.nodes[at]; {
			case len(n.proper) > 0 && capitalised(text[tokens[from].Start:]):
				best.To, best.Meanings = i+1, slices.Concat(n.proper, n.meanings)
			case n.isName:
				best.To, best.Meanings = i+1, n.meanings
			}
		}
		if len(best.Meanings) > 0 {
			matches = append(matches, best)
		}
		from = best.To
	}
	return matches
}

func isAdverb(t words.Token) bool { return len(t.Text) > 5 && strings.HasSuffix(t.Text, "ly") }

func capitalised(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsUpper(first)
}
