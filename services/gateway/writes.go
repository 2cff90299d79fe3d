package gateway

import (
	"cmp"
	"context"
	"errors"
	"reflect"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/stage"
)

func (g *gateway) say(ctx context.Context, space string, in *write[contracts.Utterance]) (contracts.Receipt, error) {
	if err := attribute(stage.CallerOf(ctx), &in.Body); err != nil {
		return contracts.Receipt{}, err
	}
	masked, err := g.completeUtterance(&in.Body)
	if err != nil {
		return contracts.Receipt{}, err
	}
	entry, duplicate, err := g.typedAlready(ctx, space, in.Body)
	if !duplicate && err == nil {
		entry, duplicate, err = g.Append(ctx, journal.Record{
			Space: space, Entry: contracts.Entry{Kind: contracts.EntryUtterance, Utterance: &in.Body},
		}, stage.Basis{})
	}
	if err != nil {
		return contracts.Receipt{}, err
	}
	return g.settled(ctx, space, contracts.Receipt{ID: entry.Utterance.ID, Seq: entry.Seq, Duplicate: duplicate, Masked: masked}, in.Wait), nil
}

// settled adds the change to a receipt. The entry is stored by now, so a failure here must not hide that.
func (g *gateway) settled(ctx context.Context, space string, receipt contracts.Receipt, wait bool) contracts.Receipt {
	if wait {
		receipt.Change, _ = stage.AwaitChange.Do(ctx, g.Env, space, receipt.Seq)
	}
	return receipt
}

// enter has view vet an entry against the ledger, and appends it.
func (g *gateway) enter(ctx context.Context, space string, entry contracts.Entry, wait bool) (contracts.Receipt, error) {
	stored, duplicate, err := g.vetAndAppend(ctx, space, entry)
	for errors.Is(err, stage.ErrOvertaken) {
		stored, duplicate, err = g.vetAndAppend(ctx, space, entry)
	}
	if err != nil {
		return contracts.Receipt{}, err
	}
	return g.settled(ctx, space, contracts.Receipt{Seq: stored.Seq, Duplicate: duplicate}, wait), nil
}

func (g *gateway) vetAndAppend(ctx context.Context, space string, entry contracts.Entry) (stored contracts.Entry, duplicate bool, err error) {
	vetted, err := stage.Vet.Do(ctx, g.Env, space, entry)
	if err != nil {
		// What the first try did may be why a retry is refused.
		earlier, retried, conflict := g.Retried(ctx, space, entry.Kind)
		if retried {
			return earlier, true, nil
		}
		return stored, false, cmp.Or(conflict, err)
	}
	var basis stage.Basis
	if entry.Result != nil {
		basis = stage.Basis{Revision: vetted.Seq, Upsets: ledger.Upsets}
	}
	return g.Append(ctx, journal.Record{Space: space, Entry: vetted}, basis)
}

func (g *gateway) correct(ctx context.Context, space string, in *write[contracts.Correction]) (contracts.Receipt, error) {
	if err := validEdit(in.Body.Tags); err != nil {
		return contracts.Receipt{}, err
	}
	masked := 0
	if edit := in.Body.Tags; edit != nil {
		masked = g.mask(edit.Subject, edit.About, edit.Condition)
	}
	receipt, err := g.enter(ctx, space, contracts.Entry{Kind: contracts.EntryCorrection, Correction: &in.Body}, in.Wait)
	receipt.ID, receipt.Masked = in.Body.Target, masked
	return receipt, err
}

func (g *gateway) answer(ctx context.Context, space string, in *writeOn[contracts.AnswerRequest]) (contracts.Receipt, error) {
	answer := &contracts.Answer{Question: in.ID, Option: in.Body.Option}
	receipt, err := g.enter(ctx, space, contracts.Entry{Kind: contracts.EntryAnswer, Answer: answer}, in.Wait)
	receipt.ID = in.ID
	return receipt, err
}

func (g *gateway) decide(ctx context.Context, space string, in *write[contracts.Choice]) (contracts.Receipt, error) {
	choice := &in.Body
	switch agent := stage.CallerOf(ctx).Role == contracts.AccessAgent; {
	case !agent:
		choice.By = cmp.Or(choice.By, contracts.DefaultSpeaker)
	case choice.By == "" || choice.By == string(contracts.AccessAgent):
		choice.By = string(contracts.AccessAgent)
	default:
		choice.By += ", as an agent reports"
	}
	if choice.SwitchWhen != "" {
		if err := validCondition("switch_when", choice.SwitchWhen); err != nil {
			return contracts.Receipt{}, err
		}
	}
	masked := g.mask(&choice.Question, &choice.Choice, &choice.Switch)
	for i := range choice.Options {
		masked += g.mask(&choice.Options[i])
		if err := validSize("an option", choice.Options[i], 2<<10); err != nil {
			return contracts.Receipt{}, err
		}
	}
	receipt, err := g.enter(ctx, space, contracts.Entry{Kind: contracts.EntryDecision, Decision: choice}, in.Wait)
	receipt.ID, receipt.Masked = ledger.ID(ledger.PrefixDecision, receipt.Seq, 1), masked
	return receipt, err
}

func (g *gateway) openCheck(ctx context.Context, space string, in *write[contracts.Unverified]) (contracts.Receipt, error) {
	if in.Body.Due.IsZero() {
		return contracts.Receipt{}, invalid("an open check needs a due time")
	}
	if err := validTime("due", in.Body.Due); err != nil {
		return contracts.Receipt{}, err
	}
	masked := g.mask(&in.Body.Text)
	receipt, err := g.enter(ctx, space, contracts.Entry{Kind: contracts.EntryOpenCheck, OpenCheck: &in.Body}, in.Wait)
	receipt.ID, receipt.Masked = ledger.ID(ledger.PrefixCheck, receipt.Seq, 1), masked
	return receipt, err
}

func (g *gateway) reread(ctx context.Context, space string, in *bodyOn[contracts.RereadRequest]) (contracts.Rereading, error) {
	if err := validName("id", in.ID); err != nil {
		return contracts.Rereading{}, err
	}
	stored, err := stage.GetUtterance.Do(ctx, g.Env, space, in.ID)
	if err != nil {
		return contracts.Rereading{}, err
	}
	result := contracts.Rereading{Utterance: stored.ID, Before: stored.Read}
	folds, err := g.Store.Folded(ctx, space, stored.Seq-1, stored.Seq)
	if err != nil {
		return result, err
	}
	if len(folds) == 0 {
		return result, contracts.Problemf(contracts.CodeUnavailable, "utterance %q has not had its first reading yet", stored.ID)
	}
	if result.After, err = stage.ReadAt.Do(ctx, g.Env, space, folds[0].Position); err != nil {
		return result, err
	}
	if result.Differs = differ(result.Before, result.After); !result.Differs || !in.Body.Apply {
		return result, nil
	}
	entry, _, err := g.Append(ctx, journal.Record{
		Space: space, Origin: folds[0].Position, Entry: contracts.Entry{Kind: contracts.EntryReread, Rereads: stored.Seq},
	}, stage.Basis{})
	if err == nil {
		receipt := g.settled(ctx, space, contracts.Receipt{ID: stored.ID, Seq: entry.Seq}, true)
		result.Receipt = &receipt
	}
	return result, err
}

// differ compares what two readings say, and not how sure they are.
func differ(a, b contracts.Reading) bool {
	said := func(reading contracts.Reading) (spans []contracts.Span) {
		for _, span := range reading.Spans {
			span.Confidence = 0
			spans = append(spans, span)
		}
		return spans
	}
	return a.Failed != b.Failed || !reflect.DeepEqual(said(a), said(b))
}
