// Package needs finds the fields that a task needs and nothing gives, and turns an answer into the person's words.
package needs

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/packs"
	"github.com/heed-project/heed/internal/value"
	"github.com/heed-project/heed/internal/words"
	"github.com/heed-project/heed/internal/zone"
)

// Missing sorts the fields that the packs name for a task into those that the task or an item gives, and questions.
func Missing(set *packs.Set, request contracts.NeedsRequest, items []contracts.Applied) contracts.NeedsResponse {
	answer := contracts.NeedsResponse{Questions: []contracts.NeedQuestion{}, Given: []contracts.GivenField{}}
	for _, need := range set.Needs(request.Task) {
		sources := append([]source{taskSource(set, request.Task, zone.In(request.Now, request.Zone))}, itemSources(set, need, items)...)
		for _, field := range need.Fields {
			if given, ok := giver(field, sources); ok {
				answer.Given = append(answer.Given, given)
			} else {
				answer.Questions = append(answer.Questions, question(field, words.Language(request.Language, request.Task)))
			}
		}
	}
	return answer
}

// source is words that may give a field.
type source struct {
	item       *contracts.Item // nil for the task
	text       string
	values     []contracts.Value
	categories []string
	// onTopic marks words that are about this task or its sort. Others must name the field, unless it is a
	// lasting one: "I live in Oslo" and "ask before spending 50" are no trip's destination or budget.
	onTopic bool
	// general marks words that are about no other thing.
	general bool
}

func taskSource(set *packs.Set, task string, now time.Time) source {
	return source{text: task, values: value.Find(task, now), categories: set.Categories(task), onTopic: true}
}

func itemSources(set *packs.Set, need *packs.Need, items []contracts.Applied) (sources []source) {
	ownThing := func(m packs.Mention) bool { return slices.Contains(need.Things, m.Kind) }
	for i := range items {
		it := &items[i].Item
		things := set.Things(it.Quote)
		named := slices.ContainsFunc(things, ownThing) || need.In(it.Quote)
		general := len(things) == 0 && it.Source.File == "" // the price of the hotel is not the budget of the trip
		sources = append(sources, source{
			item: it, text: it.Quote, values: it.Values, categories: set.Categories(it.Quote),
			onTopic: named || general && it.Life != contracts.LifeLasting, general: general,
		})
	}
	return sources
}

func giver(field *packs.Field, sources []source) (contracts.GivenField, bool) {
	for _, s := range sources {
		given := contracts.GivenField{ID: field.ID}
		if s.item != nil {
			given.Item = s.item.ID
		}
		switch {
		case s.item != nil && strings.HasPrefix(s.item.Utterance, answerPrefix(field)):
			given.Words = s.text
		case s.onTopic || field.Lasting:
			given.Words = cmp.Or(s.gives(field), field.NameIn(s.text))
		case s.general:
			given.Words = field.NameIn(s.text)
		}
		if given.Words != "" {
			return given, true
		}
	}
	return contracts.GivenField{}, false
}

// gives returns the words that give a field, or nothing.
func (s source) gives(field *packs.Field) string {
	for _, v := range s.values {
		if slices.Contains(field.Values, v.Kind) {
			return v.Text
		}
	}
	for _, expression := range field.Expressions {
		if found := expression.FindString(s.text); found != "" {
			return found
		}
	}
	if slices.ContainsFunc(field.Categories, func(name string) bool { return slices.Contains(s.categories, name) }) {
		return s.text
	}
	return ""
}

func question(field *packs.Field, language string) contracts.NeedQuestion {
	q := contracts.NeedQuestion{
		ID: field.ID, Text: field.Ask.In(language), Why: field.Why.In(language), Recommended: field.Recommended, Default: field.Default.In(language),
	}
	for _, a := range field.Answers {
		q.Options = append(q.Options, contracts.Option{Key: a.Key, Text: a.Say.In(language), Cost: a.Cost.In(language)})
	}
	return q
}

// answerPrefix starts the id of an utterance that answers a field's question.
func answerPrefix(field *packs.Field) string { return "need-" + field.ID + "." }
