package client

import (
	"cmp"
	"context"
	"iter"

	"github.com/heed-project/heed/contracts"
)

const longestPage = 1000

// Pages yields each page of a list, such as [Space.Items], from the one that the request asks for.
// A request with no limit gets the longest pages. An error is the last thing yielded.
func Pages[Request any, List interface{ Paging() contracts.Page }, Pointer interface {
	*Request
	Paging() *contracts.PageRequest
}](ctx context.Context, list func(context.Context, Request) (List, error), request Request) iter.Seq2[List, error] {
	return func(yield func(List, error) bool) {
		request := request // so that the sequence can be run again
		paging := Pointer(&request).Paging()
		paging.Limit = cmp.Or(paging.Limit, longestPage)
		for {
			page, err := list(ctx, request)
			if !yield(page, err) || err != nil || page.Paging().Next == "" {
				return
			}
			paging.After = page.Paging().Next
		}
	}
}
