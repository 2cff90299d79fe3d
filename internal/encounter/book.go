// Package encounter frames a meeting between a person and an agent: what is known, what is not, and how to
// correct it. It does no I/O and reads no clock.
package encounter

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
)

// mostRemembered bounds the item ids, and the versions, that are kept for one agent and person.
const mostRemembered = 256

// Query names an agent and a person at a time.
type Query struct {
	Agent  string    `json:"agent"`
	Person string    `json:"person"`
	Now    time.Time `json:"now"`
}

// Mark is when something was shown, and at which version of the agent.
type Mark struct {
	Entry   uint64    `json:"entry"`
	At      time.Time `json:"at"`
	Version string    `json:"version,omitempty"`
}

// History is what has passed between an agent and a person.
type History struct {
	Explained map[contracts.Explanation]Mark `json:"explained,omitempty"`
	// Versions are those at which the agent has presented itself, and Items the ids that it has quoted.
	Versions []string `json:"versions,omitempty"`
	Items    []string `json:"items,omitempty"`
	// Calibrated is the entry that acknowledged the last calibration of this person, by any agent.
	Calibrated uint64 `json:"calibrated,omitempty"`
	// LastSeen is the last frame, or the person's last words before the present sitting.
	LastSeen    time.Time                    `json:"last_seen,omitzero"`
	Corrections []contracts.SortedCorrection `json:"corrections,omitempty"`
	Chinese     bool                         `json:"chinese,omitempty"`
}

// Book holds what each agent has shown to each person.
type Book struct {
	pages map[pair]*page
	// calibrated is by person, since a correction does not name the agent that it was meant for.
	calibrated map[string]uint64
}

type pair struct{ agent, person string }

type page struct {
	History
	received time.Time // of the last frame's entry
}

// NewBook returns an empty book.
func NewBook() *Book { return &Book{pages: map[pair]*page{}, calibrated: map[string]uint64{}} }

func pairOf(agent, person string) pair { return pair{strings.ToLower(agent), strings.ToLower(person)} }

// Named fills in the names that a caller left out. Speaker is the one that its key is limited to, if any.
func Named(parties contracts.EncounterParties, speaker string) contracts.EncounterParties {
	parties.Agent = cmp.Or(strings.TrimSpace(parties.Agent), unnamedAgent)
	parties.Person = cmp.Or(strings.TrimSpace(parties.Person), speaker, contracts.DefaultSpeaker)
	return parties
}

const unnamedAgent = "agent"

// Fold takes in an acknowledgement.
func (b *Book) Fold(entry contracts.Entry) {
	if entry.Encounter == nil || entry.Encounter.Shown == nil {
		return
	}
	shown := entry.Encounter.Shown
	key := pairOf(shown.Agent, shown.Person)
	if b.pages[key] == nil {
		b.pages[key] = &page{History: History{Explained: map[contracts.Explanation]Mark{}}}
	}
	p := b.pages[key]
	p.LastSeen, p.received = cmp.Or(shown.At, entry.ReceivedAt), entry.ReceivedAt
	p.Items = remember(p.Items, shown.Items...)
	if shown.Mode == contracts.EncounterCalibration {
		b.calibrated[key.person] = entry.Seq
	}
	for _, topic := range shown.Explained {
		if _, before := p.Explained[topic]; !before || topic == contracts.ExplainedUpgrade {
			p.Explained[topic] = Mark{Entry: entry.Seq, At: p.LastSeen, Version: shown.Version}
		}
	}
	presented := len(p.Versions) == 0 || slices.Contains(shown.Explained, contracts.ExplainedUpgrade)
	if presented && major(shown.Version) != "" {
		p.Versions = remember(p.Versions, shown.Version)
	}
}

func remember(known []string, more ...string) []string {
	for _, one := range more {
		if !slices.Contains(known, one) {
			known = append(known, one)
		}
	}
	return known[max(0, len(known)-mostRemembered):]
}

// Recall returns a copy of what an agent has shown to a person.
func (b *Book) Recall(query Query) History {
	key := pairOf(query.Agent, query.Person)
	p := cmp.Or(b.pages[key], &page{})
	history := p.History
	history.Calibrated = b.calibrated[key.person]
	history.Explained, history.Versions, history.Items = maps.Clone(p.Explained), slices.Clone(p.Versions), slices.Clone(p.Items)
	if history.LastSeen.After(query.Now) {
		history.LastSeen = p.received // a frame dated ahead must not hide an absence
	}
	return history
}

// major returns the first number in a version, or nothing.
func major(version string) string {
	numbers := strings.FieldsFunc(version, func(r rune) bool { return r < '0' || r > '9' })
	if len(numbers) == 0 {
		return ""
	}
	return numbers[0]
}
