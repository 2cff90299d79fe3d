package client_test

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
)

func TestPagesKeepTheRequestAndEndOnAnError(t *testing.T) {
	var asked []string
	lost := errors.New("lost")
	pages := client.Pages(t.Context(), func(_ context.Context, r contracts.ItemsRequest) (list contracts.Items, err error) {
		asked = append(asked, fmt.Sprint(r.Search, "/", r.Limit, "/", r.After))
		if list.Next = r.After + "x"; r.After == "xx" {
			err = lost
		}
		return list, err
	}, contracts.ItemsRequest{Search: "tea"})

	var faults []error
	for _, err := range pages {
		faults = append(faults, err)
	}
	for range pages {
		break // a second run starts again, and asks for no page beyond this one
	}
	const want = "[tea/1000/ tea/1000/x tea/1000/xx tea/1000/] [<nil> <nil> lost]"
	if got := fmt.Sprint(asked, faults); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
