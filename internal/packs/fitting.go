package packs

import (
	"fmt"
	"slices"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

// generalWish is the kind that takes whatever no other names.
const generalWish = "general"

// VagueWish is a kind of vague wish, with what it may mean and the questions that tell which. It is read-only.
type VagueWish struct {
	Name       string
	when       func() *index[bool]
	directions []direction
	questions  []separator
}

type direction struct {
	name           string
	say, looksLike Wording
}

type separator struct {
	ask     Wording
	options []separatorOption
}

type separatorOption struct {
	say           Wording
	serves, words []string
}

// VagueWish returns the kind whose words a request has most of, or else the general one. Among equals the
// one named last wins, since "plan a trip" is about the trip.
func (s *Set) VagueWish(request string) (best *VagueWish) {
	if s == nil {
		return nil
	}
	tokens, most, latest := words.Tokens(request), 0, 0
	for _, wish := range s.vagueWishes {
		found := wish.when().find(request, tokens)
		if len(found) == 0 {
			if most == 0 && wish.Name == generalWish {
				best = wish
			}
			continue
		}
		if end := found[len(found)-1].To; len(found) > most || len(found) == most && end >= latest {
			best, most, latest = wish, len(found), end
		}
	}
	return best
}

// Guesses returns the directions and questions in a language.
func (w *VagueWish) Guesses(language string) (guesses contracts.FittingGuesses) {
	if w == nil {
		return guesses
	}
	ids := map[string]string{}
	for i, d := range w.directions {
		ids[d.name] = fmt.Sprintf("d%d", i+1)
		guesses.Directions = append(guesses.Directions, contracts.FittingDirection{Text: d.say.In(language), LooksLike: d.looksLike.In(language)})
	}
	for _, q := range w.questions {
		question := contracts.FittingQuestion{Text: q.ask.In(language)}
		for _, o := range q.options {
			option := contracts.FittingOption{Text: o.say.In(language), Words: o.words}
			for _, name := range o.serves {
				option.For = append(option.For, ids[name])
			}
			question.Options = append(question.Options, option)
		}
		guesses.Questions = append(guesses.Questions, question)
	}
	return guesses
}

// addWishes reads a pack file of the third sort. A kind replaces an earlier one of its name.
func (s *shelf) addWishes(name string, data []byte) error {
	page := newSheet(name)
	page.Sections(data, func(key, value *yaml.Node) {
		if key.Value != "wishes" {
			page.Fail(key, "unknown section %q: want wishes", key.Value)
		}
		page.Each(value, func(name, fields *yaml.Node) {
			s.wishes = slices.DeleteFunc(s.wishes, func(known *VagueWish) bool { return known.Name == name.Value })
			s.wishes = append(s.wishes, page.vagueWish(name, fields))
		})
	})
	return page.Err
}

func (s *sheet) vagueWish(name, fields *yaml.Node) *VagueWish {
	wish := &VagueWish{Name: s.plainName(name)}
	var when []string
	var questions []*yaml.Node
	s.Each(fields, func(key, value *yaml.Node) {
		switch key.Value {
		case "when":
			when = s.names(value)
		case "directions":
			s.Each(value, func(name, parts *yaml.Node) { wish.directions = append(wish.directions, s.direction(name, parts)) })
		case "questions":
			questions = s.sequence(value)
		default:
			s.Fail(key, "unknown field %q: want when, directions or questions", key.Value)
		}
	})
	if len(wish.directions) < 3 || len(wish.directions) > 5 {
		s.Fail(name, "%s needs 3 to 5 directions", wish.Name)
	}
	if len(when) == 0 && wish.Name != generalWish {
		s.Fail(name, "%s needs when", wish.Name)
	}
	for _, parts := range questions {
		wish.questions = append(wish.questions, s.separator(wish, parts))
	}
	wish.when = sync.OnceValue(func() *index[bool] {
		x := newIndex[bool]()
		for _, phrase := range when {
			x.add(phrase, true)
		}
		return x
	})
	return wish
}

func (s *sheet) direction(name, parts *yaml.Node) direction {
	d := direction{name: s.plainName(name)}
	s.Each(parts, func(key, value *yaml.Node) {
		switch key.Value {
		case "say":
			d.say = s.wording(value)
		case "looks_like":
			d.looksLike = s.wording(value)
		default:
			s.Fail(key, "unknown field %q: want say or looks_like", key.Value)
		}
	})
	if len(d.say) == 0 || len(d.looksLike) == 0 {
		s.Fail(name, "direction %s needs say and looks_like", d.name)
	}
	return d
}

func (s *sheet) separator(wish *VagueWish, parts *yaml.Node) (q separator) {
	s.Each(parts, func(key, value *yaml.Node) {
		switch key.Value {
		case "ask":
			q.ask = s.wording(value)
		case "options":
			for _, option := range s.sequence(value) {
				q.options = append(q.options, s.separatorOption(wish, option))
			}
		default:
			s.Fail(key, "unknown field %q: want ask or options", key.Value)
		}
	})
	if len(q.ask) == 0 || len(q.options) < 2 || len(q.options) > 5 {
		s.Fail(parts, "a question needs ask and 2 to 5 options")
	}
	return q
}

func (s *sheet) separatorOption(wish *VagueWish, parts *yaml.Node) (o separatorOption) {
	s.Each(parts, func(key, value *yaml.Node) {
		switch key.Value {
		case "say":
			o.say = s.wording(value)
		case "for":
			o.serves = s.names(value)
		case "words":
			o.words = s.names(value)
		default:
			s.Fail(key, "unknown field %q: want say, for or words", key.Value)
		}
	})
	if len(o.say) == 0 {
		s.Fail(parts, "an option needs say")
	}
	for _, name := range o.serves {
		if !slices.ContainsFunc(wish.directions, func(d direction) bool { return d.name == name }) {
			s.Fail(parts, "%s has no direction %q", wish.Name, name)
		}
	}
	return o
}
