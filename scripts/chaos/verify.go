//go:build linux

package main

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/scripts/chaos/history"
)

// verify checks every space, and then the checker.
func (r *rig) verify(ctx context.Context) error {
	if r.refusal != nil {
		r.report.addViolations("", []history.Violation{{Kind: "refused", Detail: r.refusal.Error()}})
	}
	r.report.say("checking %d spaces, those of the probes included", len(r.spaces))
	var checking errgroup.Group
	checking.SetLimit(8)
	for i, name := range slices.Sorted(maps.Keys(r.spaces)) {
		checking.Go(func() error {
			seen, server := *r.spaces[name], r.gateways[i%len(r.gateways)].Space(name)
			replay := contracts.ReplayReport{Same: true} // a probe that was never stored leaves nothing to replay
			err := until(ctx, "the log and a replay of "+name, func(ctx context.Context) (err error) {
				if seen.Log, seen.Items, err = fetch(ctx, server); err == nil && len(seen.Log) > 0 {
					replay, err = server.Replay(ctx, contracts.ReplayRequest{Verify: true})
				}
				return err
			})
			if err != nil {
				return err
			}
			found := history.Check(seen)
			if !replay.Same {
				found = append(found, history.Violation{Kind: "replay differs", Detail: fmt.Sprint(replay.Differences)})
			}
			if name == "space-0000" {
				r.report.addPlants(seen)
			}
			r.report.addViolations(name, found)
			r.report.checked(len(seen.Log))
			return nil
		})
	}
	return checking.Wait()
}

// fetch returns a space's log, and its items at the log's end.
func fetch(ctx context.Context, space client.Space) (log []contracts.ArchivedEntry, items []contracts.Item, err error) {
	for page, err := range client.Pages(ctx, space.ExportArchive, contracts.PageRequest{}) {
		if err != nil {
			return nil, nil, err
		}
		for _, line := range page.Entries {
			var stored contracts.ArchivedEntry
			if err := json.Unmarshal(line, &stored); err != nil {
				return nil, nil, err
			}
			log = append(log, stored)
		}
	}
	for page, err := range client.Pages(ctx, space.Items, contracts.ItemsRequest{ListRequest: contracts.ListRequest{All: true}}) {
		if err == nil && page.Revision != uint64(len(log)) {
			err = fmt.Errorf("the items are of revision %d, and the log has %d entries", page.Revision, len(log))
		}
		if err != nil {
			return nil, nil, err
		}
		items = append(items, page.Items...)
	}
	return log, items, nil
}
