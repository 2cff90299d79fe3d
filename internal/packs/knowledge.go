package packs

import (
	"slices"
	"strings"

	"github.com/heed-project/heed/internal/words"
)

// Concept is a category or one of its members. It is read-only.
type Concept struct {
	Name string
	// Lineage is the concept itself, then all that it is a sort of or contains.
	Lineage []*Concept
	// RulesOut is what cannot go with it: meat for vegetarian, noisy for quiet.
	RulesOut []*Concept
	// Broad marks a topic, such as food, which in "salty food" is not what is objected to.
	Broad bool
	// Choice marks a category whose members are alternatives, so that asking for one is against the others.
	Choice bool

	// Category is false of a mere member, and Made is true of one whose ingredients are listed.
	Category, Made bool
	// Personal marks how a person is, such as seasick, which rules things out however it is said.
	Personal bool
	// Requires is what must not be lacking: a lift for a wheelchair.
	Requires []*Concept

	parents []*Concept
}

// Is reports whether the concept is the other one, is a sort of it, or contains it.
func (c *Concept) Is(other *Concept) bool { return slices.Contains(c.Lineage, other) }

// Under is Is for a category given by name.
func (c *Concept) Under(name string) bool {
	return slices.ContainsFunc(c.Lineage, func(above *Concept) bool { return above.Name == name })
}

// Rivals reports whether the two are different answers to one choice, as train and bus are.
func (c *Concept) Rivals(other *Concept) bool {
	return !c.Is(other) && !other.Is(c) && slices.ContainsFunc(c.Lineage, func(above *Concept) bool {
		return above.Choice && other.Is(above)
	})
}

// Sibling reports whether the two are mere members of one sort, as two names for a kind of train are.
func (c *Concept) Sibling(other *Concept) bool {
	return !c.Category && slices.ContainsFunc(c.parents, func(parent *Concept) bool { return !parent.Choice && other.Is(parent) })
}

// Concepts returns the known names among the tokens of a text, in order.
func (s *Set) Concepts(text string, tokens []words.Token) []Match[*Concept] {
	if s == nil {
		return nil
	}
	return s.knowledge().index.find(text, tokens)
}

type knowledge struct {
	index  *index[*Concept]
	byName map[string]*Concept
	all    []*Concept
}

func buildKnowledge(files []*file) *knowledge {
	k := &knowledge{index: newIndex[*Concept](), byName: map[string]*Concept{}}
	var categories []category
	for _, f := range files {
		categories = append(categories, f.categories...)
		for _, name := range f.unrelated {
			k.index.add(name)
		}
	}
	// Each pass can refer to all of the one before, in whichever file it stands.
	for _, c := range categories {
		concept := k.concept(c.name)
		concept.Category, concept.Personal = true, concept.Personal || c.personal
		concept.Broad, concept.Choice = concept.Broad || c.broad, concept.Choice || c.choice
	}
	for _, c := range categories {
		k.name(k.byName[c.name], c.also)
	}
	for _, c := range categories {
		concept := k.byName[c.name]
		for _, parent := range c.is {
			concept.parents = append(concept.parents, k.byName[parent])
		}
		for _, other := range c.rulesOut {
			concept.RulesOut = append(concept.RulesOut, k.byName[other])
		}
		for _, other := range c.requires {
			concept.Requires = append(concept.Requires, k.byName[other])
		}
		for _, member := range c.has {
			k.member(member, concept)
		}
	}
	for _, f := range files {
		for _, r := range f.recipes {
			k.addRecipe(r)
		}
	}
	for _, concept := range k.all {
		concept.Lineage = lineage(concept, nil)
	}
	return k
}

// member files "prawn/shrimp" under a concept.
func (k *knowledge) member(member string, parent *Concept) *Concept {
	names := strings.Split(member, "/")
	child := k.concept(names[0])
	child.parents = append(child.parents, parent)
	k.name(child, names[1:])
	return child
}

func (k *knowledge) addRecipe(r recipe) {
	for _, dish := range r.dishes {
		for _, ingredient := range r.ingredients {
			child := k.member(dish, k.concept(ingredient))
			child.Made = child.Made || len(r.ingredients) > 1
		}
	}
}

func (k *knowledge) concept(name string) *Concept {
	concept := k.byName[name]
	if concept == nil {
		concept = &Concept{Name: name}
		k.all = append(k.all, concept)
		k.name(concept, []string{name})
	}
	return concept
}

func (k *knowledge) name(concept *Concept, names []string) {
	for _, name := range names {
		k.index.add(name, concept)
		if k.byName[name] == nil {
			k.byName[name] = concept
		}
	}
}

func lineage(concept *Concept, seen []*Concept) []*Concept {
	if slices.Contains(seen, concept) {
		return seen
	}
	seen = append(seen, concept)
	for _, parent := range concept.parents {
		seen = lineage(parent, seen)
	}
	return seen
}
