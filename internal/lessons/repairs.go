package lessons

import (
	"cmp"
	"errors"
	"slices"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
)

// Current returns a signal with its repair as it stands now.
func (m *Memory) Current(signal contracts.Signal) contracts.Signal {
	repair := &signal.Repair
	switch {
	case signal.Kind == contracts.SignalOverBudget && m.over() == 0:
		repair.Status, repair.Advice = contracts.RepairMoot, "It is within the budget again."
	case repair.Status == contracts.RepairProposed, repair.Status == contracts.RepairDue:
		if _, err := m.ledger.Rehearse(repair.Corrections); err != nil {
			repair.Status = contracts.RepairMoot
		}
	}
	return signal
}

// Due returns the repairs that Heed is to make by itself. Each has a key, so it enters the log once.
func (m *Memory) Due() (entries []contracts.Entry) {
	for _, id := range m.due {
		at, _ := m.placeOf(id)
		// One that has become moot is declined, so that it does not stay due.
		repair := &contracts.Repair{Signal: id, Act: contracts.RepairDecline}
		if signal := m.Current(m.signals[at]); signal.Repair.Status == contracts.RepairDue {
			repair.Act, repair.Corrections = contracts.RepairMake, signal.Repair.Corrections
		}
		entries = append(entries, contracts.Entry{Kind: contracts.EntryRepair, Key: "repair of " + id, Repair: repair})
	}
	return entries
}

// Answer returns the repair that the person asks for, or why there can be none.
func (m *Memory) Answer(id string, request contracts.RepairRequest) (*contracts.Repair, error) {
	at, known := m.placeOf(id)
	if !known {
		return nil, contracts.Problemf(contracts.CodeNotFound, "there is no signal %.40q", id)
	}
	signal := m.Current(m.signals[at])
	stands, repair := signal.Repair, &contracts.Repair{Signal: id, Act: cmp.Or(request.Act, contracts.RepairMake)}
	conflict := func(why string) (*contracts.Repair, error) {
		return nil, contracts.Problemf(contracts.CodeConflict, "the repair of %s is %s: %s", id, stands.Status, why)
	}
	made := stands.Status == contracts.RepairMade
	switch {
	case repair.Act == contracts.RepairUndo && !made:
		return conflict("there is nothing to undo")
	case repair.Act == contracts.RepairUndo:
		repair.Corrections = stands.Undo
	case made:
		return conflict("it can only be undone")
	case repair.Act == contracts.RepairDecline:
		if !slices.Contains([]contracts.RepairStatus{contracts.RepairProposed, contracts.RepairDue, contracts.RepairManual}, stands.Status) {
			return conflict("there is nothing to decline")
		}
	case request.Rule != "" && signal.Item != "":
		repair.Corrections = []contracts.Correction{{Action: contracts.ActionRetag, Target: signal.Item, Tags: &contracts.TagEdit{Rule: &request.Rule}}}
	case len(stands.Corrections) == 0:
		return conflict("Heed has no change to make. " + stands.Advice)
	default:
		repair.Corrections = stands.Corrections
	}
	if _, err := m.ledger.Rehearse(repair.Corrections); err != nil {
		return conflict("the ledger has moved on, and " + problemDetail(err))
	}
	return repair, nil
}

func problemDetail(err error) string {
	if problem, ok := errors.AsType[*contracts.Problem](err); ok {
		return problem.Detail
	}
	return err.Error()
}

// answered returns the signal that an entry repairs, as it then stands. The entry's items are not stored yet.
func (m *Memory) answered(entry contracts.Entry) []contracts.Signal {
	if entry.Repair == nil {
		return nil
	}
	at, known := m.placeOf(entry.Repair.Signal)
	if !known {
		return nil
	}
	signal := m.signals[at]
	repair := &signal.Repair
	repair.Entry, repair.Undo = entry.Seq, nil
	switch undo, err := m.ledger.Rehearse(entry.Repair.Corrections); {
	case err != nil, entry.Repair.Act == contracts.RepairDecline && entry.By.Role == contracts.AccessHeed:
		repair.Status = contracts.RepairMoot
	case entry.Repair.Act == contracts.RepairDecline:
		repair.Status = contracts.RepairDeclined
	case entry.Repair.Act == contracts.RepairUndo:
		repair.Status = contracts.RepairUndone
	default:
		repair.Status, repair.Corrections, repair.Undo = contracts.RepairMade, entry.Repair.Corrections, undo
		repair.Summary = ledger.Summary(repair.Corrections)
	}
	return []contracts.Signal{signal}
}
