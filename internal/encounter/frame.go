package encounter

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/words"
)

const (
	longAbsence = 14 * 24 * time.Hour
	// severalCorrections in a short time call for a calibration.
	severalCorrections = 3
	// enoughKnown is how many sure items it takes to greet someone as known.
	enoughKnown = 2
)

// Turn is a meeting, with what the person has just said and what has passed before.
type Turn struct {
	contracts.Meeting
	Said    string
	Now     time.Time
	History History
}

// mode needs no items, so that a turn with nothing due costs little.
func (t *Turn) mode() contracts.EncounterMode {
	switch {
	case asksForDisclosure(t.Said):
		return contracts.EncounterDisclosure
	case len(t.History.Corrections) >= severalCorrections:
		return contracts.EncounterCalibration
	case !t.explained(contracts.ExplainedAgent):
		return contracts.EncounterFirst
	case t.upgraded():
		return contracts.EncounterUpgrade
	case t.ContextLost, t.absent():
		return contracts.EncounterReunion
	}
	return contracts.EncounterNone
}

func (t *Turn) explained(topic contracts.Explanation) bool {
	_, ok := t.History.Explained[topic]
	return ok
}

func (t *Turn) absent() bool { return t.Now.Sub(t.History.LastSeen) >= longAbsence }

// upgraded reports whether the person has met the agent at some version, and never at this major one.
func (t *Turn) upgraded() bool {
	now := major(t.Version)
	if now == "" || len(t.History.Versions) == 0 {
		return false
	}
	return !slices.ContainsFunc(t.History.Versions, func(met string) bool { return major(met) == now })
}

func (t *Turn) wording() *wording {
	chinese := t.History.Chinese
	switch {
	case t.Language != "":
		chinese = t.Language == "zh"
	case strings.TrimSpace(t.Said) != "":
		chinese = words.HasHan(opening(t.Said))
	}
	if chinese {
		return &inChinese
	}
	return &inEnglish
}

// name is the agent's, with its version. It is empty where the caller gave neither.
func (t *Turn) name() string {
	if t.Agent == unnamedAgent && t.Version == "" {
		return ""
	}
	return clip(t.Agent+" "+t.Version, longestQuote)
}

// FrameIfDue is Frame, except that where none is due it does not look at the items.
func FrameIfDue(turn Turn, record Record) contracts.EncounterFrame {
	if turn.mode() == contracts.EncounterNone {
		return blank(record)
	}
	return Frame(turn, record)
}

func blank(record Record) contracts.EncounterFrame {
	none := []contracts.EncounterNote{}
	return contracts.EncounterFrame{
		Mode: contracts.EncounterNone, Revision: record.Revision, Behind: record.Behind, OpeningStrategy: []string{},
		KnownAboutUser: none, KnownAboutSelf: none, KnownAboutRelationship: none, Uncertainty: none,
		CorrectionProtocol: contracts.CorrectionProtocol{Sorts: []contracts.CorrectionSort{
			contracts.SortFact, contracts.SortTone, contracts.SortUnderstanding, contracts.SortBoundary,
		}},
	}
}

// Frame says how the agent should meet the person in this turn.
func Frame(turn Turn, record Record) contracts.EncounterFrame {
	k, w, frame := gather(record, turn.Person), turn.wording(), blank(record)
	frame.Mode, frame.Omitted = turn.mode(), k.omitted
	if frame.Mode == contracts.EncounterReunion && k.known < enoughKnown {
		frame.Mode = contracts.EncounterFirst
	}
	add := func(list *[]contracts.EncounterNote, more ...[]contracts.EncounterNote) {
		*list = append(*list, slices.Concat(more...)...)
	}
	add(&frame.KnownAboutUser, k.sure[contracts.FacetUser], k.sure[contracts.FacetInteraction])
	add(&frame.KnownAboutSelf, turn.identity(), k.sure[contracts.FacetAgent])
	add(&frame.KnownAboutRelationship, turn.acquaintance(w), k.sure[contracts.FacetContract], k.sure[contracts.FacetProject])
	add(&frame.Uncertainty, k.doubtful, unread(record, turn.Person))
	for _, facet := range k.gaps() {
		frame.Uncertainty = append(frame.Uncertainty, contracts.EncounterNote{Text: w.facets[facet], Facet: facet, Doubt: "unknown"})
	}
	protocol := &frame.CorrectionProtocol
	protocol.How, protocol.Effect, protocol.Recent = w.how, w.effect, turn.History.Corrections
	if frame.Mode != contracts.EncounterNone {
		o := open(&turn, frame.Mode, k, w)
		frame.OpeningStrategy, frame.Prompt, frame.Shown = o.steps, o.prompt(), &o.shown
	}
	return frame
}

func (t *Turn) identity() []contracts.EncounterNote {
	if t.name() == "" {
		return nil
	}
	return []contracts.EncounterNote{{Text: t.name(), Facet: contracts.FacetAgent, Source: &contracts.EncounterSource{Kind: "request"}}}
}

// acquaintance lists what the person has been told, when, and at which version.
func (t *Turn) acquaintance(w *wording) (notes []contracts.EncounterNote) {
	for _, topic := range []contracts.Explanation{contracts.ExplainedAgent, contracts.ExplainedCorrecting, contracts.ExplainedUpgrade} {
		mark, ok := t.History.Explained[topic]
		if !ok {
			continue
		}
		text := w.explained[topic]
		if mark.Version != "" {
			text += fmt.Sprintf(w.atVersion, mark.Version)
		}
		notes = append(notes, contracts.EncounterNote{Text: text, Source: &contracts.EncounterSource{Kind: "entry", Entry: mark.Entry, At: mark.At}})
	}
	return notes
}

func unread(record Record, person string) (notes []contracts.EncounterNote) {
	for _, said := range record.Unread {
		if strings.EqualFold(said.Speaker, person) {
			source := &contracts.EncounterSource{Kind: "entry", Entry: said.Entry, Utterance: said.Utterance, Speaker: said.Speaker}
			notes = append(notes, contracts.EncounterNote{Text: clip(said.Text, longestQuote), Doubt: "unread", Source: source})
		}
	}
	return notes[max(0, len(notes)-mostListed):]
}
