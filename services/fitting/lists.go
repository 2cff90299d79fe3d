package fitting

import (
	"context"
	"slices"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/fit"
	"github.com/heed-project/heed/internal/stage"
)

func (s service) read(ctx context.Context, space, id string, use func(*fit.Fitting)) error {
	return s.books.Read(ctx, space, func(book *fit.Book, page contracts.Page) error {
		// Old weights must not pass for those after the caller's own answer.
		if page.Behind > 0 {
			return stage.Behind(page.Behind)
		}
		f, err := book.Find(id)
		if err == nil {
			use(f)
		}
		return err
	})
}

func (s service) get(ctx context.Context, space, id string) (view contracts.Fitting, err error) {
	err = s.read(ctx, space, id, func(f *fit.Fitting) { view = f.View() })
	return view, err
}

func (s service) list(ctx context.Context, space string, request contracts.ListRequest) (list contracts.Fittings, err error) {
	err = s.books.Read(ctx, space, func(book *fit.Book, page contracts.Page) (err error) {
		list = contracts.Fittings{Page: page, Stats: book.Stats(), Settings: book.Settings}
		list.Fittings, err = pageOf(book, request.PageRequest, &list.Page, func(f *fit.Fitting) bool { return request.All || f.Open() })
		return err
	})
	return list, err
}

func (s service) pairs(ctx context.Context, space string, request contracts.PageRequest) (list contracts.FittingPairs, err error) {
	err = s.books.Read(ctx, space, func(book *fit.Book, page contracts.Page) error {
		list = contracts.FittingPairs{Page: page, Stats: book.Stats(), Pairs: []contracts.FittingPair{}}
		views, err := pageOf(book, request, &list.Page, func(f *fit.Fitting) bool { return f.View().Outcome != nil })
		for _, view := range views {
			list.Pairs = append(list.Pairs, fit.Pairs(view)...)
		}
		return err
	})
	return list, err
}

func pageOf(book *fit.Book, request contracts.PageRequest, page *contracts.Page, wanted func(*fit.Fitting) bool) ([]contracts.Fitting, error) {
	all := slices.DeleteFunc(slices.Clone(book.Fittings), func(f *fit.Fitting) bool { return !wanted(f) })
	some, err := stage.Paginate(all, func(f **fit.Fitting) string { return fit.ID((*f).Start()) }, request, page)
	views := make([]contracts.Fitting, len(some))
	for i, f := range some {
		views[i] = f.View()
	}
	return views, err
}
