package episode

import (
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
)

// The cues, for what the reader's tags do not tell.
const (
	definitionCues = "when i say|when we say|i mean by|we mean by|stands for|is defined as|is short for|\" means|” means|' means|是指|指的是|的意思是|定义为"
	decisionCues   = "we decided|i decided|we've decided|i've decided|have decided|we settled on|let's go with|we'll go with|决定用|决定采用|我们决定|就定"
	lastingCues    = "from now on|going forward|from today|in future|in the future|以后|今后|从现在起|从现在开始|从今天起"
	unfinishedCues = "continue tomorrow|continue later|continue next|finish tomorrow|finish it later|finish this later|finish the rest|pick this up|pick it up tomorrow|" +
		"not finished yet|not done yet|isn't finished|isn't done yet|haven't finished|left unfinished|stop here for|" +
		"明天继续|下次继续|明天再|下次再|回头再|没做完|没写完|还没完成|先到这"
)

func mentions(text, cues string) bool {
	text = strings.ReplaceAll(strings.ToLower(text), "’", "'")
	for cue := range strings.SplitSeq(cues, "|") {
		if strings.Contains(text, cue) {
			return true
		}
	}
	return false
}

// turning is a turning point, in the record's own words.
type turning struct {
	trigger contracts.EpisodeTrigger
	verb    verb
	restsOn string
	human   string
	// words is what was said or chosen now; was, what stood before.
	words, was string
	why, next  string
	facts      []string
}

func turningsOf(step ledger.Step, outcome ledger.Outcome) []turning {
	entry := step.Entry
	switch choice, check := entry.Decision, entry.OpenCheck; {
	case choice != nil:
		if !choice.Irreversible && len(choice.Premises) == 0 && choice.Switch == "" && choice.SwitchWhen == "" {
			return nil
		}
		id := ledger.ID(ledger.PrefixDecision, entry.Seq, 1)
		t := turning{trigger: "decision", verb: decided, restsOn: id, words: choice.Question + ": " + choice.Choice}
		t.why, t.next, t.facts = strings.Join(choice.Premises, ","), choice.Switch, []string{"decided " + id}
		if entry.By.Role.Allows(contracts.AccessPerson) {
			t.human = choice.By
		}
		return []turning{t}
	case check != nil:
		id := ledger.ID(ledger.PrefixCheck, entry.Seq, 1)
		return []turning{{trigger: "unfinished", verb: leftOpen, restsOn: id, words: check.Text, next: check.Text, facts: []string{"opened " + id}}}
	case entry.Utterance != nil && (entry.Utterance.Role != contracts.RoleUser || entry.Utterance.Channel == contracts.ChannelFile):
		return nil
	}
	return slices.Concat(changesIn(outcome), repeatsIn(entry, outcome), pausesIn(step))
}

func changesIn(outcome ledger.Outcome) (found []turning) {
	items, replaced := map[string]*contracts.Item{}, map[string]*contracts.Item{}
	for i := range outcome.Items {
		it := &outcome.Items[i]
		items[it.ID], replaced[it.Relations.ReplacedBy] = it, it
	}
	for _, effect := range outcome.Effects {
		it := items[effect.ID]
		// Work that is "not finished yet" is a pause, however it was tagged.
		if it == nil || it.Life == contracts.LifeConversation || mentions(it.Quote, unfinishedCues) {
			continue
		}
		t := turning{restsOn: it.ID, human: it.Source.Speaker, words: it.Quote, facts: []string{string(effect.Kind) + " " + it.ID}}
		old, lasting := replaced[it.ID], it.Life == contracts.LifeLasting
		// An item that is to check drafts nothing until the person confirms it.
		arrivals := []contracts.EffectKind{contracts.EffectAdded, contracts.EffectRevived, contracts.EffectConfirmed}
		switch arrived := slices.Contains(arrivals, effect.Kind); {
		case effect.Kind == contracts.EffectEnded && lasting:
			t.trigger, t.verb, t.restsOn, t.was, t.words = triggerOf(it), withdrew, "", it.Quote, ""
		case !arrived || it.Status != contracts.StatusActive:
		case old != nil && lasting:
			t.trigger, t.verb, t.was = triggerOf(it), changed, old.Quote
			t.facts = append(t.facts, "replaced "+old.ID)
		case slices.Contains(outcome.Choices, it.ID) || mentions(it.Quote, decisionCues):
			t.trigger, t.verb = "decision", decided
		case lasting && laysDown(it):
			t.trigger, t.verb = triggerOf(it), laidDown
		}
		if t.trigger != "" {
			found = append(found, t)
		}
	}
	return found
}

// laysDown reports whether a new item is a turning point, though it replaces nothing.
func laysDown(it *contracts.Item) bool {
	trigger := triggerOf(it)
	return trigger == "definition" || trigger == "boundary" || mentions(it.Quote, lastingCues)
}

func defines(text string) bool {
	opensWithBy := strings.HasPrefix(strings.ToLower(text), "by ")
	return mentions(text, definitionCues) || (opensWithBy && mentions(text, " i mean| we mean"))
}

func triggerOf(it *contracts.Item) contracts.EpisodeTrigger {
	switch {
	case defines(it.Quote):
		return "definition"
	case it.Strength == contracts.StrengthMustNot, it.Kind == contracts.KindStop, it.Kind == contracts.KindPermission:
		return "boundary"
	case it.Kind == contracts.KindFact, it.Kind == contracts.KindGoal:
		return "correction"
	}
	return "behaviour"
}

func repeatsIn(entry contracts.Entry, outcome ledger.Outcome) (found []turning) {
	if entry.Utterance == nil {
		return nil
	}
	for _, repeat := range outcome.Repeats {
		found = append(found, turning{
			trigger: "recurrence", verb: repeated, restsOn: repeat.Item.ID, human: entry.Utterance.Speaker,
			words: repeat.Quote, facts: []string{"repeated " + repeat.Item.ID},
		})
	}
	return found
}

func pausesIn(step ledger.Step) []turning {
	utterance := step.Entry.Utterance
	for _, span := range step.Reading.Spans {
		own := span.Act != contracts.ActOther && span.Act != contracts.ActQuestion
		if utterance != nil && own && mentions(span.Quote, unfinishedCues) {
			// What is left is often said in the sentence beside the cue.
			const shortMessage = 400
			words := span.Quote
			if len(utterance.Text) <= shortMessage {
				words = utterance.Text
			}
			return []turning{{trigger: "unfinished", verb: leftOpen, human: utterance.Speaker, words: words}}
		}
	}
	return nil
}
