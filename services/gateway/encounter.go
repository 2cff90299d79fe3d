package gateway

import (
	"cmp"
	"context"
	"net/http"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/encounter"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/stage"
)

func (r router) encounterRoutes() {
	relay(r, contracts.AccessRead, stage.Frame, http.MethodPost, "/encounter", func(in *withBody[contracts.EncounterRequest]) (contracts.EncounterRequest, error) {
		err := cmp.Or(completeSituation(&in.Body.Situation), validParties(in.Body.EncounterParties))
		return in.Body, err
	})
	route(r, contracts.AccessAgent, "acknowledge-encounter", http.MethodPost, "/encounter/shown", r.acknowledgeEncounter)
	route(r, contracts.AccessAgent, "correct-agent", http.MethodPost, "/encounter/corrections", r.correctAgent)
}

func validParties(p contracts.EncounterParties) error {
	return cmp.Or(validName("agent", p.Agent), validName("version", p.Version), validName("person", p.Person))
}

func (g *gateway) acknowledgeEncounter(ctx context.Context, space string, in *withBody[contracts.EncounterShown]) (contracts.Receipt, error) {
	shown, speaker := &in.Body, stage.CallerOf(ctx).Speaker
	if err := cmp.Or(validParties(shown.EncounterParties), validTime("at", shown.At), validItemIDs(shown.Items)); err != nil {
		return contracts.Receipt{}, err
	}
	shown.EncounterParties = encounter.Named(shown.EncounterParties, speaker)
	if speaker != "" && !strings.EqualFold(shown.Person, speaker) {
		return contracts.Receipt{}, contracts.Problemf(contracts.CodeForbidden, "the key may speak only as %q", speaker)
	}
	entry, duplicate, err := g.Append(ctx, journal.Record{
		Space: space, Entry: contracts.Entry{Kind: contracts.EntryEncounter, Encounter: &contracts.EncounterEvent{Shown: shown}},
	}, stage.Basis{})
	return contracts.Receipt{ID: string(shown.Mode), Seq: entry.Seq, Duplicate: duplicate}, err
}

func validItemIDs(ids []string) error {
	for _, id := range ids {
		afterLayer := id[strings.LastIndexByte(id, ':')+1:]
		if entry, _ := ledger.SplitID(afterLayer); entry == 0 || len(id) > 200 {
			return invalid("items: %.40q is not the id of an item", id)
		}
	}
	return nil
}

// correctAgent stores the sort in the utterance's own entry, so that the two are erased together.
func (g *gateway) correctAgent(ctx context.Context, space string, in *write[contracts.EncounterCorrection]) (contracts.EncounterReceipt, error) {
	said := &in.Body.Utterance
	if said.Role != "" && said.Role != contracts.RoleUser {
		return contracts.EncounterReceipt{}, invalid("only the person corrects, so role must be user")
	}
	if err := attribute(stage.CallerOf(ctx), said); err != nil {
		return contracts.EncounterReceipt{}, err
	}
	masked, err := g.completeUtterance(said)
	if err != nil {
		return contracts.EncounterReceipt{}, err
	}
	event := &contracts.EncounterEvent{Sort: cmp.Or(in.Body.Sort, encounter.SortOf(said.Text))}
	entry, duplicate, err := g.Append(ctx, journal.Record{
		Space: space, Entry: contracts.Entry{Kind: contracts.EntryUtterance, Utterance: said, Encounter: event},
	}, stage.Basis{})
	if err != nil {
		return contracts.EncounterReceipt{}, err
	}
	receipt := contracts.Receipt{ID: entry.Utterance.ID, Seq: entry.Seq, Duplicate: duplicate, Masked: masked}
	return contracts.EncounterReceipt{Receipt: g.settled(ctx, space, receipt, in.Wait), Sort: cmp.Or(entry.Encounter, event).Sort}, nil
}
