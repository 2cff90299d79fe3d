// Package lessons finds what people had to say again, names the step that lost it, and keeps the
// standing prompt's account. It does no I/O: what it needs from outside the log is handed to it.
package lessons

import (
	"slices"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
)

// Memory is what learn knows of one space. It is the same whether it was folded entry by entry or loaded.
type Memory struct {
	ledger  *ledger.Ledger
	signals []contracts.Signal // in the order of their ids
	due     []string           // the signals whose repair Heed has yet to make
	idle    []idleWords        // oldest first
	// profiles is a cache by words, which only a fold touches.
	profiles map[string]*profile

	standingItems, standingBytes, budget int
}

// NewMemory returns the memory of an empty space.
func NewMemory() *Memory { return &Memory{ledger: ledger.New(), profiles: map[string]*profile{}} }

// Item returns an item, or nil. The caller must not change it.
func (m *Memory) Item(id string) *contracts.Item { return m.ledger.Item(id) }

// PutItems stores the new versions of items.
func (m *Memory) PutItems(items ...*contracts.Item) {
	for _, it := range items {
		was, is := ledger.StandingBytes(m.Item(it.ID)), ledger.StandingBytes(it)
		m.standingBytes += is - was
		m.standingItems += min(is, 1) - min(was, 1)
	}
	m.ledger.Share(items, nil)
}

// PutSignals stores new signals, and new versions of old ones.
func (m *Memory) PutSignals(signals []contracts.Signal) {
	for _, signal := range signals {
		if at, known := m.placeOf(signal.ID); known {
			m.signals[at] = signal
		} else {
			m.signals = slices.Insert(m.signals, at, signal)
		}
		m.due = slices.DeleteFunc(m.due, func(id string) bool { return id == signal.ID })
		if signal.Repair.Status == contracts.RepairDue {
			m.due = append(m.due, signal.ID)
		}
	}
}

func (m *Memory) placeOf(id string) (int, bool) {
	at, found := slices.BinarySearchFunc(m.signals, id, func(s contracts.Signal, id string) int { return ledger.CompareIDs(s.ID, id) })
	return at, found && m.signals[at].ID == id
}

// Signals returns every signal as it was last stored, oldest first. The caller must not change them.
func (m *Memory) Signals() []contracts.Signal { return m.signals }

// Hear takes note of what an entry holds besides items: words that made none, or a budget.
func (m *Memory) Hear(step ledger.Step) {
	m.noteIdle(step)
	if set := step.Entry.Budget; set != nil && m.RefuseBudget(set.Tokens) == nil {
		m.budget = set.Tokens
	}
}

// Consult returns the findings on an entry's suspects. It is called only where there are some.
type Consult func([]Suspect) ([]Finding, error)

// Fold takes the next entry, and returns the signals that it raises or changes.
func (m *Memory) Fold(step ledger.Step, outcome ledger.Outcome, consult Consult) ([]contracts.Signal, error) {
	changed, wasOver := m.answered(step.Entry), m.over() > 0
	before := make(map[string]*contracts.Item, len(outcome.Items))
	for i := range outcome.Items {
		before[outcome.Items[i].ID] = m.Item(outcome.Items[i].ID)
		m.PutItems(&outcome.Items[i])
	}

	var raised []contracts.Signal
	if suspects := m.suspects(step, outcome, before); len(suspects) > 0 {
		findings, err := consult(suspects)
		if err != nil {
			return nil, err
		}
		raised = m.raise(step.Entry, suspects, findings)
	}
	m.Hear(step)
	if !wasOver && m.over() > 0 {
		raised = append(raised, m.overBudget(step.Entry, len(raised)+1))
	}
	changed = append(changed, raised...)
	m.PutSignals(changed)
	return changed, nil
}

// raise makes a signal, with its repair, of each suspect that the findings bear out.
func (m *Memory) raise(entry contracts.Entry, suspects []Suspect, findings []Finding) []contracts.Signal {
	var repeats []ledger.Repeat
	var faults []ledger.Fault
	for _, s := range suspects {
		fault := ledger.Fault{Item: m.Item(s.old.ID), Said: s.said, Twin: s.twin}
		switch at := slices.IndexFunc(findings, s.foundIn); {
		case at >= 0:
			fault.Diagnosis = findings[at].Diagnosis
		case s.lead == resolved:
			fault.Diagnosis = ledger.Diagnose(entry, s.repeat(), nil) // after an erasure, the findings may be on other items
		default:
			continue
		}
		repeat := s.repeat()
		if s.lead == unsplit {
			fault.Item, fault.Twin, repeat.Item.ID = s.twin, nil, s.twin.ID
		}
		if fault.Step == ledger.StepChecker {
			fault.Check = proposeCheck(fault.Item, s.said)
		}
		repeats, faults = append(repeats, repeat), append(faults, fault)
	}
	signals := ledger.Signals(entry, repeats, nil)
	for i, fault := range faults {
		signals[i].Step, signals[i].Evidence, signals[i].Repair = fault.Step, fault.Evidence, ledger.Remedy(fault)
	}
	return signals
}
