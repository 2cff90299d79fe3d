package view

import (
	"context"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/checker"
	"github.com/heed-project/heed/internal/stage"
)

// judge checks a draft, and returns the id of its receipt too.
func (s *service) judge(ctx context.Context, _, _ string, input checker.Input, _ contracts.Covered) ([]contracts.Result, contracts.Verdict, string) {
	results, verdict := s.Checker.Check(ctx, input)
	return results, verdict, ""
}

func (s *service) receiptCalls() []stage.Route { return nil }
