package encounter

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
)

const (
	// longestQuote is in characters.
	longestQuote = 120
	// An opening quotes few items unless the person has asked, and fewer in a brief prompt.
	quotedUnasked, quotedAsked           = 4, 20
	quotedUnaskedBrief, quotedAskedBrief = 1, 6
)

// opener writes an opening, and notes what it has said.
type opener struct {
	*Turn
	knowledge
	w     *wording
	steps []string
	shown contracts.EncounterShown
}

func open(turn *Turn, mode contracts.EncounterMode, k knowledge, w *wording) *opener {
	o := &opener{Turn: turn, knowledge: k, w: w}
	o.shown = contracts.EncounterShown{EncounterParties: turn.EncounterParties, Mode: mode, At: turn.Now}
	o.occasion()
	// In the middle of work, a lost context is no reason to talk about the record.
	midTask := o.Brief && o.ContextLost && o.explained(contracts.ExplainedAgent) && !o.absent()
	if midTask && (mode == contracts.EncounterReunion || mode == contracts.EncounterFirst) {
		return o
	}
	if mode != contracts.EncounterCalibration {
		o.whatIsKnown()
		o.whatIsNot()
	}
	o.howToCorrect()
	o.nextStep()
	return o
}

func (o *opener) say(format string, args ...any) {
	o.steps = append(o.steps, fmt.Sprintf(format, args...))
}

func (o *opener) asked() bool { return o.shown.Mode == contracts.EncounterDisclosure }

// first reports whether a topic is new to the person, and notes that it is explained now.
func (o *opener) first(topic contracts.Explanation) bool {
	if !o.explained(topic) {
		o.shown.Explained = append(o.shown.Explained, topic)
	}
	return !o.explained(topic)
}

func (o *opener) occasion() {
	mode := o.shown.Mode
	stranger := mode != contracts.EncounterCalibration && o.first(contracts.ExplainedAgent)
	switch {
	case o.asked():
		o.say("%s", o.w.asked)
	case mode == contracts.EncounterCalibration:
		o.corrections()
	case mode == contracts.EncounterUpgrade:
		o.shown.Explained = append(o.shown.Explained, contracts.ExplainedUpgrade)
		o.say(o.w.upgraded, clip(o.History.Versions[len(o.History.Versions)-1], longestQuote), clip(o.Version, longestQuote))
	case stranger:
	case o.absent():
		o.say(o.w.absent, o.Now.Sub(o.History.LastSeen)/(24*time.Hour))
	default:
		o.say("%s", o.w.contextLost)
	}
	switch {
	case !stranger || o.Brief:
	case o.name() != "":
		o.say(o.w.introduceAs, o.name())
	default:
		o.say("%s", o.w.introduce)
	}
}

func (o *opener) corrections() {
	var cited []string
	recent := o.History.Corrections
	for _, c := range recent[len(recent)-severalCorrections:] {
		cited = append(cited, fmt.Sprintf("%q (%s)", clip(c.Text, longestQuote/2), o.w.sorts[c.Sort]))
	}
	o.say(o.w.corrected, len(recent), strings.Join(cited, o.w.comma))
}

// quote cites as many notes as the occasion bears. Unless the person asks, it skips those that they were shown.
func (o *opener) quote(notes []contracts.EncounterNote) (cited []string) {
	most := quotedUnasked
	switch {
	case o.asked() && o.Brief:
		most = quotedAskedBrief
	case o.asked():
		most = quotedAsked
	case o.Brief:
		most = quotedUnaskedBrief
	}
	for _, note := range notes {
		id := note.Source.Item
		if len(cited) == most || !o.asked() && slices.Contains(o.History.Items, id) {
			continue
		}
		o.shown.Items = append(o.shown.Items, id)
		if speaker := note.Source.Speaker; !strings.EqualFold(speaker, o.Person) {
			id += ", " + clip(speaker, longestQuote)
		}
		cited = append(cited, fmt.Sprintf("%q (%s)", clip(note.Text, longestQuote), id))
	}
	return cited
}

func (o *opener) whatIsKnown() {
	cited := o.quote(o.interleaved())
	list := strings.Join(cited, o.w.comma)
	switch {
	case o.known == 0:
		o.say("%s", o.w.nothingKnown)
	case len(cited) == 0:
		o.say("%s", o.w.nothingNew)
	case len(cited) < o.known:
		o.say(o.w.knownAndMore, list, o.known-len(cited))
	default:
		o.say(o.w.known, list)
	}
}

func (o *opener) whatIsNot() {
	if cited := o.quote(o.doubtful); len(cited) > 0 {
		o.say(o.w.unsure, strings.Join(cited, o.w.comma))
	}
	var gaps []string
	for _, facet := range o.gaps() {
		gaps = append(gaps, o.w.facets[facet])
	}
	switch {
	case o.known == 0 && o.Brief:
	case len(gaps) == 0 || o.Brief && !o.asked():
		o.say("%s", o.w.nothingElse)
	default:
		o.say(o.w.unknown, strings.Join(gaps, o.w.comma))
	}
}

func (o *opener) howToCorrect() {
	switch {
	case !o.first(contracts.ExplainedCorrecting) && !o.asked():
	case o.Brief:
		o.say("%s", o.w.correctBriefly)
	default:
		o.say(o.w.correct, o.w.how, o.w.effect)
	}
}

func (o *opener) nextStep() {
	switch {
	case o.shown.Mode == contracts.EncounterCalibration:
		o.say("%s", o.w.redo)
	case o.Brief && !o.asked():
		o.say("%s", o.w.taskFirst)
	default:
		o.say("%s", o.w.smallTask)
	}
}

// prompt opens like any other of Heed's, so that an echo of it is not taken for the person's words.
func (o *opener) prompt() string {
	title := o.w.modes[o.shown.Mode]
	if o.shown.Mode == contracts.EncounterFirst && o.explained(contracts.ExplainedAgent) {
		title = o.w.littleKnown
	}
	return fmt.Sprintf("%s %s\n- %s\n", ledger.PromptHeading, title, strings.Join(o.steps, "\n- "))
}

// clip puts the start of a text on one line.
func clip(text string, most int) string {
	line := []rune(strings.Join(strings.Fields(opening(text)), " "))
	if len(line) > most || len(text) > openingBytes {
		return string(line[:min(len(line), most)]) + "…"
	}
	return string(line)
}
