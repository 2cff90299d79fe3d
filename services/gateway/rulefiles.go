package gateway

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/ledger"
	"github.com/heed-project/heed/internal/stage"
	"github.com/heed-project/heed/pkg/client"
)

// syncKey starts the key of a correction that a rule file's edit caused. An item that the
// person ended has no such key, and so stays ended while its line stands in the file.
const syncKey = "rule-file:"

// ruleSync compares one rule file with the items that came from rule files.
type ruleSync struct {
	*gateway
	space, file string
	held        map[string]bool
	items       []contracts.Item
	revision    uint64
	changes     contracts.RuleFileChanges
}

func (g *gateway) syncRuleFile(ctx context.Context, space string, in *withBody[contracts.RuleFileLines]) (contracts.RuleFileChanges, error) {
	s := &ruleSync{gateway: g, space: space, file: in.Body.File, held: map[string]bool{}}
	s.changes.SayAgain = map[string]string{}
	for _, id := range in.Body.Lines {
		s.held[lineOf(id)] = true
	}
	if err := s.load(ctx); err != nil {
		return s.changes, err
	}
	// Endings go first, so that what comes back is not taken for a second copy of what leaves.
	for i := range s.items {
		if it := &s.items[i]; it.Status.Live() && it.Source.File == s.file && !s.held[lineOf(it.Utterance)] {
			if err := s.change(ctx, it, contracts.ActionEnd, contracts.EffectEnded); err != nil {
				return s.changes, err
			}
			it.Status = contracts.StatusReplaced // neither live, nor one to bring back below
		}
	}
	for i := range slices.Backward(s.items) {
		if it := &s.items[i]; it.Status == contracts.StatusEnded {
			if err := s.bringBack(ctx, it); err != nil {
				return s.changes, err
			}
		}
	}
	return s.changes, nil
}

func lineOf(utterance string) string {
	line, _, _ := strings.Cut(utterance, ledger.SayAgainMark)
	return line
}

func (s *ruleSync) load(ctx context.Context) error {
	request := contracts.ItemsRequest{ListRequest: contracts.ListRequest{All: true}}
	for page, err := range client.Pages(ctx, stage.ListItems.For(s.Env, s.space), request) {
		if err != nil {
			return err
		}
		if page.Behind > 0 {
			return backlogged(page.Behind)
		}
		for _, it := range page.Items {
			if it.Source.Channel == contracts.ChannelFile {
				s.items = append(s.items, it)
			}
		}
		s.revision = page.Revision
	}
	return nil
}

// bringBack revives an item that a file's edit ended, or names the lines of this file that relied on it.
func (s *ruleSync) bringBack(ctx context.Context, it *contracts.Item) error {
	lines, err := s.linesFor(ctx, it)
	if err != nil || len(lines) == 0 || s.hasLiveCopy(it) {
		return err
	}
	ending, err := s.Store.Folded(ctx, s.space, it.Relations.EndedIn-1, it.Relations.EndedIn)
	if err != nil || len(ending) == 0 || !strings.HasPrefix(ending[0].Entry.Key, syncKey) {
		return err
	}
	if it.Source.File == s.file && lines[0] == lineOf(it.Utterance) {
		it.Status = contracts.StatusActive
		delete(s.changes.SayAgain, lines[0])
		return s.change(ctx, it, contracts.ActionRevive, contracts.EffectRevived)
	}
	if line := lines[0]; s.changes.SayAgain[line] == "" {
		s.changes.SayAgain[line] = fmt.Sprintf("%s%s%d", line, ledger.SayAgainMark, it.Source.Entry)
	}
	return nil
}

// linesFor returns the file's lines that made an item, or said it again.
func (s *ruleSync) linesFor(ctx context.Context, it *contracts.Item) ([]string, error) {
	lines := []string{lineOf(it.Utterance)}
	if !it.Source.RestatedAt.IsZero() {
		why, err := stage.Why.Do(ctx, s.Env, s.space, it.ID)
		if err != nil {
			return nil, err
		}
		for _, change := range why.History {
			if slices.ContainsFunc(change.Effects, func(e contracts.Effect) bool { return e.Kind == contracts.EffectRepeated && e.ID == it.ID }) {
				lines = append(lines, lineOf(change.Utterance))
			}
		}
	}
	return slices.DeleteFunc(lines, func(line string) bool { return !s.held[line] }), nil
}

func (s *ruleSync) hasLiveCopy(it *contracts.Item) bool {
	return slices.ContainsFunc(s.items, func(other contracts.Item) bool {
		same := other.Quote == it.Quote && other.Negative == it.Negative && other.Condition == it.Condition
		return same && other.Status.Live() && other.Source.Entry != it.Source.Entry && maps.Equal(other.Scope, it.Scope)
	})
}

func (s *ruleSync) change(ctx context.Context, it *contracts.Item, action contracts.Action, effect contracts.EffectKind) error {
	_, err := s.enter(ctx, s.space, contracts.Entry{
		Kind: contracts.EntryCorrection, Key: fmt.Sprintf("%s%s:%s:%d", syncKey, action, it.ID, s.revision),
		Correction: &contracts.Correction{Action: action, Target: it.ID},
	}, false)
	if problem, ok := errors.AsType[*contracts.Problem](err); ok && problem.Code == contracts.CodeConflict {
		return nil // another sync of the file came first
	}
	if err == nil {
		s.changes.Effects = append(s.changes.Effects, contracts.Effect{Kind: effect, ID: it.ID, Words: it.Quote})
	}
	return err
}
