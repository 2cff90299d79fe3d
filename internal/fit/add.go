package fit

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/heed-project/heed/contracts"
)

// A fitting starts with at least fewestDirections, and never has more than mostDirections in play.
const fewestDirections, mostDirections = 3, 5

// Supply is guesses, with where they came from.
type Supply struct {
	contracts.FittingGuesses
	Source contracts.FittingSource
}

type phrases struct{ check, yes, no, closest string }

func phrasesIn(language string) phrases {
	if language == "zh" {
		return phrases{"是这样吗？", "是", "不是", "哪个最接近？"}
	}
	return phrases{"Would this be right? ", "Yes", "No", "Which is closest?"}
}

// NextDirection returns the number that the next direction will have. It skips those of erased rounds that are still named.
func (f *Fitting) NextDirection() int {
	last := 0
	for _, d := range f.trace.Directions {
		last = max(last, numberOf(d.ID))
	}
	for _, q := range f.pool {
		for _, option := range q.Options {
			for _, id := range option.For {
				last = max(last, numberOf(id))
			}
		}
	}
	return last + 1
}

func numberOf(id string) int {
	number, _ := strconv.Atoi(strings.TrimLeft(id, "dq"))
	return number
}

// add brings guesses into play. Each new direction gets an even share, and the person's own words get half.
func (t *turn) add(supply Supply) error {
	var added contracts.FittingGuesses
	inPlay := len(t.inPlay())
	for _, d := range supply.Directions {
		if strings.TrimSpace(d.Text) == "" {
			return invalid("a direction has no text")
		}
		d.ID, d.Source = fmt.Sprintf("d%d", t.NextDirection()), supply.Source
		weight := 1 / float64(max(inPlay, 1))
		if supply.Source == contracts.FittingFromPerson {
			weight = 1
		}
		twin := slices.IndexFunc(t.trace.Directions, func(old contracts.FittingDirection) bool { return t.into[old.ID] == "" && alike(old.Text, d.Text) })
		t.ids, t.weights = append(t.ids, d.ID), append(t.weights, weight)
		t.trace.Directions, added.Directions = append(t.trace.Directions, d), append(added.Directions, d)
		if twin >= 0 && slices.Contains(t.ids, t.trace.Directions[twin].ID) {
			t.merge(t.trace.Directions[twin].ID, d.ID)
		}
	}
	t.makeRoom(added.Directions)
	for _, q := range slices.Concat(supply.Questions, t.ownQuestions(added.Directions, len(supply.Questions) == 0)) {
		numbered, err := t.number(q)
		if err != nil {
			return err
		}
		t.pool, added.Questions = append(t.pool, numbered), append(added.Questions, numbered)
	}
	return t.record(added, supply.Source)
}

func (t *turn) record(added contracts.FittingGuesses, source contracts.FittingSource) (err error) {
	// A pack's step holds no one's words, unless a question that Heed made quotes a direction from elsewhere.
	foreign := slices.ContainsFunc(t.trace.Directions, func(d contracts.FittingDirection) bool { return d.Source != contracts.FittingFromPack })
	if source == contracts.FittingFromPack && !foreign {
		t.event.Packed, err = json.Marshal(added)
		return err
	}
	t.event.Added.Directions = append(t.event.Added.Directions, added.Directions...)
	t.event.Added.Questions = append(t.event.Added.Questions, added.Questions...)
	return nil
}

// makeRoom pushes out the lightest of the older directions.
func (t *turn) makeRoom(fresh []contracts.FittingDirection) {
	for len(t.inPlay()) > mostDirections {
		lightest := -1
		for i, id := range t.ids {
			isFresh := slices.ContainsFunc(fresh, func(d contracts.FittingDirection) bool { return d.ID == id })
			if t.weights[i] > 0 && !isFresh && (lightest < 0 || t.weights[i] <= t.weights[lightest]) {
				lightest = i
			}
		}
		if lightest < 0 {
			break
		}
		t.weights[lightest] = 0
	}
	t.normalise()
}

// ownQuestions are those that need no author: a check of each new direction and, if asked for, a choice among all.
func (t *turn) ownQuestions(fresh []contracts.FittingDirection, choice bool) (questions []contracts.FittingQuestion) {
	say, inPlay := phrasesIn(t.trace.Language), t.inPlay()
	for _, d := range fresh {
		if t.into[d.ID] != "" {
			continue
		}
		others := slices.DeleteFunc(slices.Clone(inPlay), func(id string) bool { return id == d.ID })
		questions = append(questions, contracts.FittingQuestion{
			Text:    say.check + cmp.Or(d.LooksLike, d.Text),
			Options: []contracts.FittingOption{{Text: say.yes, For: []string{d.ID}}, {Text: say.no, For: others}},
		})
	}
	if !choice || len(questions) == 0 || len(inPlay) < 2 {
		return questions
	}
	closest := contracts.FittingQuestion{Text: say.closest}
	for _, id := range inPlay {
		closest.Options = append(closest.Options, contracts.FittingOption{Text: Direction(t.trace, id).Text, For: []string{id}})
	}
	return append(questions, closest)
}

func (t *turn) number(q contracts.FittingQuestion) (contracts.FittingQuestion, error) {
	if strings.TrimSpace(q.Text) == "" || len(q.Options) < 2 || len(q.Options) > mostDirections {
		return q, invalid("a question needs a text and 2 to %d options", mostDirections)
	}
	last := 0
	for _, known := range t.pool {
		last = max(last, numberOf(known.ID))
	}
	q.ID, q.Options = fmt.Sprintf("q%d", last+1), slices.Clone(q.Options)
	for i, option := range q.Options {
		q.Options[i].Key = string(rune('a' + i))
		for _, id := range option.For {
			if !slices.Contains(t.ids, id) {
				return q, invalid("an option is for %.20q, and the directions are %s", id, strings.Join(t.ids, ", "))
			}
		}
	}
	return q, nil
}

// merge has one direction take in another's weight and options.
func (t *turn) merge(keeper, id string) {
	to, from := slices.Index(t.ids, keeper), slices.Index(t.ids, id)
	t.weights[to], t.weights[from] = t.weights[to]+t.weights[from], 0
	for other, target := range t.into {
		if target == id {
			t.into[other] = keeper
		}
	}
	t.into[id] = keeper
}

// unseen returns up to two of some directions that the fitting has not had.
func (t *turn) unseen(spare []contracts.FittingDirection) (fresh []contracts.FittingDirection) {
	for _, d := range spare {
		if len(fresh) < 2 && !slices.ContainsFunc(t.trace.Directions, func(old contracts.FittingDirection) bool { return alike(old.Text, d.Text) }) {
			fresh = append(fresh, d)
		}
	}
	return fresh
}
