package verify

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/heed-project/heed/contracts"
)

// Checker checks a draft against the ledger.
type Checker func(ctx context.Context, draft contracts.Draft) (contracts.CheckResponse, error)

// Done reports each gate of a commit, from the receipts and from the ledger. It runs no command of the project's.
func (r *Repo) Done(ctx context.Context, name string, check Checker, exceptions Declared) (report Report, err error) {
	if report.Commit = r.commit(ctx, name); report.Commit == "" {
		return report, fmt.Errorf("%q is not a commit", name)
	}
	report.Base = r.commit(ctx, report.Commit+"^")
	if report.Gates, report.Untiered, err = r.commandGates(ctx, report.Base, report.Commit); err != nil {
		return report, err
	}
	diff, err := r.diff(ctx, report.Base, report.Commit)
	if err != nil {
		return report, err
	}
	message, err := r.message(ctx, report.Commit)
	if err != nil {
		return report, err
	}
	report.Gates = append(report.Gates,
		ledgerGate(ctx, "diff", contracts.Draft{Text: diff, Surface: contracts.SurfaceEdit}, check),
		ledgerGate(ctx, "message", contracts.Draft{Text: message, Surface: contracts.SurfaceCommit}, check))

	if err := exceptions.vet(report.Gates); err != nil {
		return report, err
	}
	for i := range report.Gates {
		gate := &report.Gates[i]
		if err := r.receipts.except(gate, exceptions, true); err != nil {
			return report, err
		}
		if gate.Status == Due {
			gate.Status, gate.Detail = Error, gate.Detail+"; run `heed verify` with this commit checked out"
		}
	}
	report.Trailer = trailer(report.Gates)
	return report, nil
}

func (r *Repo) commandGates(ctx context.Context, parent, commit string) (gates []Gate, untiered []string, err error) {
	files, err := r.filesAt(ctx, commit)
	if err != nil {
		return nil, nil, err
	}
	before, err := r.filesAt(ctx, parent)
	if err != nil {
		return nil, nil, err
	}
	tiers, err := r.tiersAt(ctx, commit, files)
	if err != nil {
		return nil, nil, err
	}
	gates, untiered = plan(tiers, files, files.changedSince(before), false)
	for i := range gates {
		r.receipts.recall(&gates[i])
	}
	// Otherwise a commit could get past a gate by taking it out.
	if was := before[tierFile]; was != "" && was != files[tierFile] {
		gates = append(gates, Gate{
			Name: heedsOwn + "/tiers", Status: Error, NeedsPerson: true, Receipt: keyOf(was, files[tierFile]),
			Detail: "the commit changes " + tierFile + ", which a person must accept",
		})
	}
	return gates, untiered, nil
}

// tiersAt reads the commit's own tier file, or else that of the work tree, which may be kept out of git.
func (r *Repo) tiersAt(ctx context.Context, commit string, files Files) ([]Tier, error) {
	if files[tierFile] != "" {
		text, err := r.git(ctx, nil, "", "cat-file", "blob", commit+":"+tierFile)
		if err != nil {
			return nil, err
		}
		return parseTiers([]byte(text))
	}
	tiers, err := r.workTiers()
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return tiers, err
}

func ledgerGate(ctx context.Context, name string, draft contracts.Draft, check Checker) Gate {
	gate := Gate{Name: heedsOwn + "/" + name, Status: Pass, Receipt: keyOf(draft.Text)}
	if draft.Text = strings.ToValidUTF8(draft.Text, "\uFFFD"); strings.TrimSpace(draft.Text) == "" {
		draft.Text = "\n" // an empty message can still break a rule
	}
	answer, err := check(ctx, draft)
	if err != nil {
		gate.Status, gate.Detail = Error, "the ledger could not check it: "+err.Error()
		return gate
	}
	// An exception is for these items and these unread words, and lapses when there are others.
	gate.Receipt = keyOf(gate.Receipt, answer.Basis, fmt.Sprint(answer.Unread))
	switch answer.Verdict {
	case contracts.VerdictFail:
		gate.Status, gate.Detail = Fail, "breaks "+itemsWith(answer, contracts.OutcomeBroken, true)
	case contracts.VerdictWarn:
		gate.Detail = "but goes against the soft " + itemsWith(answer, contracts.OutcomeBroken, false)
	case contracts.VerdictPass:
		gate.Detail = "no item is broken"
	default:
		gate.Status, gate.NeedsPerson = Error, true
		if gate.Detail = "some words lie unread, so a person must judge it"; answer.Behind == 0 && len(answer.Unread) == 0 {
			gate.Detail = "a person must judge " + itemsWith(answer, contracts.OutcomeUnknown, true)
		}
	}
	return gate
}

func itemsWith(answer contracts.CheckResponse, outcome contracts.Outcome, hard bool) string {
	var items []string
	for _, r := range answer.Results {
		if r.Outcome == outcome && r.Item.Strength.Hard() == hard {
			items = append(items, fmt.Sprintf("%s “%s”", r.Item.ID, r.Item.Quote))
		}
	}
	return strings.Join(items, ", ")
}
