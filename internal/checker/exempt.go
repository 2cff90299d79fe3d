package checker

import (
	"slices"

	"github.com/heed-project/heed/internal/packs"
)

// exempt reports whether the text says that this mention is free of what is looked for: the cheese
// in "vegan cheese", the pasta in "gluten-free pasta", the dish in "pad thai, with no peanuts".
func (p *prose) exempt(at span, sought []*packs.Concept) bool {
	mention, ok := matchAt(p.concepts(), at.start)
	if !ok {
		return false
	}
	// frees reports whether leaving the concept out takes away what is sought.
	frees := func(c *packs.Concept) bool {
		related := slices.ContainsFunc(sought, func(s *packs.Concept) bool { return c.Is(s) || s.Is(c) })
		return related && !c.Broad && slices.ContainsFunc(mention.Meanings, func(m *packs.Concept) bool { return m.Is(c) || m.Made && c.Category })
	}
	for i := at.start - 1; i >= max(0, at.start-5); i-- {
		if t := p.tokens()[i]; !t.IsWord() && t.Text != "-" || oneOf(t.Text, "with", "and", "plus", "or", "配", "和", "加") {
			break
		}
		m, ok := matchAt(p.concepts(), i)
		if ok && m.To == at.start && under(m, "plant base") && under(mention, "adaptable dish") && !slices.ContainsFunc(sought, isPlant) {
			return true
		}
		if ok && under(m, "gluten-free flour") && slices.ContainsFunc(sought, func(c *packs.Concept) bool { return c.Name == "gluten" }) {
			return true
		}
		for _, c := range m.Meanings {
			if slices.ContainsFunc(c.RulesOut, frees) && !c.Under("amenity") || frees(c) && p.denied(span{m.From, m.To}) {
				return true
			}
		}
	}
	return p.madeWithout(mention, sought, frees)
}

func isPlant(c *packs.Concept) bool { return !c.Under("animal product") }

// madeWithout finds a later word that the dish is adapted. One with no recipe needs a word such as "version".
func (p *prose) madeWithout(dish packs.Match[*packs.Concept], sought []*packs.Concept, frees func(*packs.Concept) bool) bool {
	made := slices.ContainsFunc(dish.Meanings, func(c *packs.Concept) bool { return c.Made }) || under(dish, "adaptable dish")
	tokens := p.tokens()
	for i := dish.To; i < min(p.sentenceAt(dish.From).end, dish.To+9); i++ {
		m, ok := matchAt(p.concepts(), i)
		if !ok {
			if oneOf(tokens[i].Text, "and", "then", ";", "；", "、") {
				return false
			}
			continue
		}
		bracketed := i == dish.To+1 && oneOf(tokens[i-1].Text, "(", "（")
		for _, c := range m.Meanings {
			leftOut := slices.ContainsFunc(sought, c.Is) && (made || bracketed && frees(c)) && p.denied(span{m.From, m.To})
			if leftOut || bracketed && slices.ContainsFunc(c.RulesOut, frees) {
				return true
			}
		}
	}
	return false
}
