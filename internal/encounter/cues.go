package encounter

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

// openingBytes is how much of a text is read. What lies further on is pasted matter more often than not.
const openingBytes = 600

//go:embed cues.txt
var cueLines string

var cues = sync.OnceValue(func() map[string]*regexp.Regexp {
	patterns := map[string][]string{}
	for line := range strings.Lines(cueLines) {
		if name, pattern, ok := strings.Cut(strings.TrimSpace(line), ": "); ok && name[0] != '#' {
			patterns[name] = append(patterns[name], pattern)
		}
	}
	compiled := map[string]*regexp.Regexp{}
	for name, all := range patterns {
		compiled[name] = regexp.MustCompile(strings.Join(all, "|"))
	}
	return compiled
})

func opening(text string) string {
	return strings.ToValidUTF8(text[:min(len(text), openingBytes)], "")
}

// clauses are the start of a text in the form that the cues are written for.
type clauses []string

func clausesOf(text string) (all clauses) {
	var clause strings.Builder
	end := func() {
		if plain := cues()["lead-in"].ReplaceAllString(clause.String(), ""); plain != "" {
			all = append(all, plain)
		}
		clause.Reset()
	}
	previous := words.Han
	for _, token := range words.Tokens(opening(text)) {
		switch {
		case token.Class == words.Break || strings.Contains(",.;!?—，。；！？", token.Text):
			end()
		case token.IsWord():
			if clause.Len() > 0 && previous != words.Han && token.Class != words.Han {
				clause.WriteByte(' ')
			}
			clause.WriteString(token.Text)
			previous = token.Class
		}
	}
	end()
	return all
}

func (c clauses) have(cue string) bool { return slices.ContainsFunc(c, cues()[cue].MatchString) }

// asksForDisclosure reports whether the person asks what the agent knows, remembers or can do.
func asksForDisclosure(text string) bool {
	said := clausesOf(text)
	return said.have("disclosure") && !said.have("reminder")
}

// corrects reports whether words plainly correct the agent. A bug report or a change of mind does not.
func corrects(text string) bool {
	said := clausesOf(text)
	if len(said) > 1 && said[:1].have("denial") && said[1:].have("contrast") {
		return true
	}
	return said.have("corrects")
}

// SortOf says what a correction is about.
func SortOf(text string) contracts.CorrectionSort {
	said := clausesOf(text)
	for _, sort := range []contracts.CorrectionSort{contracts.SortBoundary, contracts.SortTone, contracts.SortUnderstanding, contracts.SortFact} {
		if said.have(string(sort)) {
			return sort
		}
	}
	return contracts.SortUnderstanding
}

var facets = []contracts.Facet{
	contracts.FacetUser, contracts.FacetInteraction, contracts.FacetAgent, contracts.FacetContract, contracts.FacetProject,
}

// facetOf says what an item is about. The person's own setting goes first.
func facetOf(it *contracts.Item) contracts.Facet {
	if set := contracts.Facet(strings.ToLower(it.Scope[contracts.ScopeFacet])); slices.Contains(facets, set) {
		return set
	}
	said := clausesOf(it.Quote)
	switch {
	case it.Kind == contracts.KindPermission, it.Kind == contracts.KindStop:
		return contracts.FacetContract
	case it.Scope[contracts.ScopePath] != "":
		return contracts.FacetProject
	case said.have("agent"):
		return contracts.FacetAgent
	case said.have("contract"):
		return contracts.FacetContract
	case said.have("interaction"):
		return contracts.FacetInteraction
	case it.Life == contracts.LifeMatter, said.have("project"):
		return contracts.FacetProject
	case it.Subject != "", said.have("user"):
		return contracts.FacetUser
	case it.Kind == contracts.KindRule:
		return contracts.FacetContract
	}
	return contracts.FacetProject
}
