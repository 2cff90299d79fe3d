package client

import (
	"context"
	"slices"

	"github.com/heed-project/heed/contracts"
)

// SayAll appends up to [contracts.MaxBatch] utterances in order, and returns a receipt or a problem for each.
// While the space's backlog is long it fails with a problem whose RetryAfter is set.
func (s Space) SayAll(ctx context.Context, utterances []contracts.Utterance) (contracts.BatchReceipts, error) {
	unnamed := slices.ContainsFunc(utterances, func(said contracts.Utterance) bool { return said.ID == "" })
	return post[contracts.BatchReceipts](ctx, s, "/utterances/batch", contracts.UtteranceBatch{Utterances: utterances}, !unnamed)
}

// KnownUtterances says which of up to [contracts.MaxBatch] utterances the space has, so that their words need not be sent.
func (s Space) KnownUtterances(ctx context.Context, ids []string) (contracts.KnownUtterances, error) {
	return post[contracts.KnownUtterances](ctx, s, "/utterances/known", contracts.UtteranceIDs{IDs: ids}, true)
}

// SyncRuleFile ends the items whose lines a rule file no longer holds, and revives those whose lines are back.
func (s Space) SyncRuleFile(ctx context.Context, file contracts.RuleFileLines) (contracts.RuleFileChanges, error) {
	return post[contracts.RuleFileChanges](ctx, s, "/rule-files/sync", file, true)
}
