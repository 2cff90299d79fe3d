package view

import (
	"context"
	"sync"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/checker"
	"github.com/heed-project/heed/internal/receipt"
	"github.com/heed-project/heed/internal/stage"
)

// books holds the *receipt.Book of each running *service.
var books sync.Map

// judge checks a draft, and returns the id of its receipt too.
func (s *service) judge(ctx context.Context, space, basis string, input checker.Input, files contracts.Covered) ([]contracts.Result, contracts.Verdict, string) {
	found, _ := books.Load(s)
	if book, ok := found.(*receipt.Book); ok {
		return book.Judge(ctx, receipt.Check{Space: space, Basis: basis, Input: input, Files: files})
	}
	results, verdict := s.Checker.Check(ctx, input)
	return results, verdict, ""
}

func (s *service) receiptCalls() []stage.Route {
	book := receipt.Open(s.Checker, s.Store, s.Log)
	books.Store(s, book)
	s.OnStop(func() {
		books.Delete(s)
		book.Close()
	})
	return []stage.Route{stage.GetReceipt.To(book.Get), stage.Choose.To(s.choose), stage.Needs.To(s.needs)}
}
