package fit

import (
	"cmp"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

// mostRounds bounds a trace, which is sent whole with every answer.
const mostRounds = 20

// Begin lays out the directions and the first questions. Items are those that apply to the request.
func Begin(request contracts.FittingRequest, supply Supply, items []contracts.Applied) (contracts.FittingEvent, error) {
	request.FittingGuesses, request.Language = contracts.FittingGuesses{}, words.Language(request.Language, request.Request)
	t := (&Fitting{trace: contracts.Fitting{Language: request.Language}}).turn()
	t.event.Opening = &request
	if err := t.add(supply); err != nil {
		return t.event, err
	}
	if count := len(t.inPlay()); count < fewestDirections || count > mostDirections {
		return t.event, invalid("a fitting needs %d to %d different directions, and has %d", fewestDirections, mostDirections, count)
	}
	if slices.ContainsFunc(supply.Directions, func(d contracts.FittingDirection) bool { return strings.TrimSpace(d.LooksLike) == "" }) {
		return t.event, invalid("each direction needs looks_like: what the result would look like")
	}
	t.consult(items)
	t.overhear(request.Request)
	return t.finish(), nil
}

// Help is what a round may draw on beside the reply.
type Help struct {
	Items []contracts.Applied
	// Suggested is an LLM's further guesses.
	Suggested contracts.FittingGuesses
	// Spare is a pack's directions, for when no option fits and nobody has a better idea.
	Spare []contracts.FittingDirection
}

// Misses reports whether a reply suggests that the right direction is not there yet.
func Misses(reply contracts.FittingReply) bool {
	return reply.Text != "" || allNone(reply) || slices.ContainsFunc(reply.Answers, func(a contracts.FittingAnswer) bool { return a.Text != "" })
}

func allNone(reply contracts.FittingReply) bool {
	other := func(a contracts.FittingAnswer) bool { return !strings.EqualFold(a.Option, contracts.FittingNone) }
	return len(reply.Answers) >= fewestAsked && !slices.ContainsFunc(reply.Answers, other)
}

// Answer weighs a reply, and works out what comes next.
func (f *Fitting) Answer(reply contracts.FittingReply, help Help) (contracts.FittingEvent, error) {
	t := f.turn()
	if err := f.takes(reply); err != nil {
		return t.event, err
	}
	t.round.Answers, t.round.Text = reply.Answers, reply.Text
	unplaced, err := t.weigh(reply)
	if err == nil {
		err = t.mergeNamed(reply.Merge)
	}
	if err == nil {
		err = t.add(t.supplyFor(reply, help, unplaced))
	}
	if err != nil {
		return t.event, err
	}
	for _, id := range f.ask {
		t.used[id] = true
	}
	t.consult(help.Items)
	return t.finish(), nil
}

func (f *Fitting) takes(reply contracts.FittingReply) error {
	switch {
	case f.trace.Status == contracts.FittingPaused:
		return conflict("fitting %s is paused; resume it first", f.trace.ID)
	case f.trace.Round >= mostRounds && f.Open():
		return conflict("fitting %s has had %d rounds, which is the limit; confirm or abandon it", f.trace.ID, mostRounds)
	case len(reply.Answers)+len(reply.Directions)+len(reply.Questions)+len(reply.Merge) == 0 && strings.TrimSpace(reply.Text) == "":
		return invalid("the reply is empty: give an answer, a text or a direction")
	}
	return f.shown(reply.Round)
}

// shown refuses a step from a caller who has not seen the last weights.
func (f *Fitting) shown(round int) error {
	if !f.Open() {
		return conflict("fitting %s is %s", f.trace.ID, f.trace.Status)
	}
	if round != f.trace.Round {
		return conflict("fitting %s is at round %d, not %d; show its weights to the person first", f.trace.ID, f.trace.Round, round)
	}
	return nil
}

// weigh takes in the answers, and returns the free texts that said nothing to any question.
func (t *turn) weigh(reply contracts.FittingReply) (unplaced []string, err error) {
	var texts []string
	for _, answer := range reply.Answers {
		asked := t.questions([]string{answer.Question})
		if len(asked) == 0 || !slices.Contains(t.ask, answer.Question) || t.used[answer.Question] {
			return nil, invalid("%.20q is answered twice, or is not a question of this round (%s)", answer.Question, cmp.Or(strings.Join(t.ask, ", "), "it has none"))
		}
		q := asked[0]
		t.used[q.ID] = true
		if at := optionAt(q, answer.Option); at >= 0 {
			t.observe(q, at)
			texts = append(texts, answer.Text)
		} else if answer.Option != "" || strings.TrimSpace(answer.Text) == "" {
			return nil, invalid("question %s has no option %.20q; choose a to %s or none, or give a text", q.ID, answer.Option, q.Options[len(q.Options)-1].Key)
		} else if possible := listenFor(q).hear(clausesOf(answer.Text), true); len(possible) > 0 {
			t.observe(q, possible...)
		} else {
			texts = append(texts, answer.Text)
		}
	}
	for _, text := range append(texts, reply.Text) {
		if strings.TrimSpace(text) != "" && !t.overhear(text) {
			unplaced = append(unplaced, text)
		}
	}
	return unplaced, nil
}

func (t *turn) mergeNamed(ids []string) error {
	for i, id := range ids {
		if len(ids) < 2 || !slices.Contains(t.ids, id) || t.into[id] != "" || slices.Contains(ids[:i], id) {
			return invalid("merge needs two or more different directions of this fitting, none of them merged already")
		}
		if i > 0 {
			t.merge(ids[0], id)
		}
	}
	return nil
}

// supplyFor picks the one source of a round's new directions.
func (t *turn) supplyFor(reply contracts.FittingReply, help Help, unplaced []string) (supply Supply) {
	switch {
	case len(reply.Directions)+len(reply.Questions) > 0:
		return Supply{reply.FittingGuesses, contracts.FittingFromCaller}
	case len(help.Suggested.Directions) > 0:
		return Supply{help.Suggested, contracts.FittingFromLLM}
	case len(unplaced) > 0:
		supply.Source = contracts.FittingFromPerson
		for _, text := range unplaced {
			supply.Directions = append(supply.Directions, contracts.FittingDirection{Text: text})
		}
	case allNone(reply):
		supply.Source, supply.Directions = contracts.FittingFromPack, t.unseen(help.Spare)
	}
	return supply
}

// Shift pauses, resumes or abandons a fitting. It returns nil where the fitting is so already.
func (f *Fitting) Shift(to contracts.FittingStatus) (*contracts.FittingEvent, error) {
	from := f.trace.Status
	switch {
	case from == to:
		return nil, nil
	case !f.Open():
		return nil, conflict("fitting %s is %s", f.trace.ID, from)
	case to != contracts.FittingAbandoned && len(f.ask) == 0:
		return nil, nil // it asks nothing, so there is nothing to pause or resume
	}
	return &contracts.FittingEvent{Start: f.start, Status: to}, nil
}
