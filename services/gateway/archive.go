package gateway

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"strconv"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/stage"
)

// archivePageBytes ends a page early, so that one of long messages stays small.
const archivePageBytes = 1 << 20

func (r router) archiveRoutes() {
	route(r, contracts.AccessPerson, "export-archive", http.MethodGet, "/archive", r.exportArchive)
	// An archive names its own authors and readings, so only an admin may bring one in.
	route(r, contracts.AccessAdmin, "import-archive", http.MethodPost, "/archive", r.importArchive)
	serverRoute(r, contracts.AccessAdmin, "export-keys", http.MethodGet, "/v1/backup/keys", func(ctx context.Context, _ *struct{}) (all contracts.HashedKeys, err error) {
		all.Keys, err = r.ring.Export(ctx)
		return all, err
	})
	serverRoute(r, contracts.AccessAdmin, "import-key", http.MethodPost, "/v1/backup/keys", func(ctx context.Context, in *struct{ Body contracts.HashedKey }) (contracts.Key, error) {
		return in.Body.Key, r.ring.Import(ctx, in.Body)
	})
}

func (g *gateway) exportArchive(ctx context.Context, space string, in *pageQuery) (page contracts.ArchivePage, err error) {
	after, err := strconv.ParseUint(cmp.Or(in.After, "0"), 10, 62)
	if err != nil {
		return page, invalid("after %.40q is not a revision", in.After)
	}
	// Learn settles last, and leaves notes.
	settled, err := stage.ListSignals.Do(ctx, g.Env, space, contracts.PageRequest{Limit: 1})
	if err != nil {
		return page, err
	} else if settled.Behind > 0 {
		return page, stage.Behind(settled.Behind)
	}
	page.Revision, page.Total, page.Entries = settled.Revision, int(settled.Revision), []json.RawMessage{}
	folds, err := g.Store.Folded(ctx, space, after, min(page.Revision, after+uint64(cmp.Or(in.Limit, stage.PageSize))))
	if err != nil {
		return page, err
	}
	notes, err := g.Journal.Notes(ctx, space)
	for size := 0; len(folds) > 0 && size < archivePageBytes && err == nil; folds = folds[1:] {
		var archived contracts.ArchivedEntry
		var line []byte
		if archived, err = g.Journal.Archived(ctx, folds[0].Position, notes); err == nil {
			line, err = json.Marshal(archived)
		}
		page.Entries, size, after = append(page.Entries, line), size+len(line), folds[0].Entry.Seq
	}
	if after < page.Revision {
		page.Next = strconv.FormatUint(after, 10)
	}
	return page, err
}

func (g *gateway) importArchive(ctx context.Context, space string, in *withBody[contracts.ArchiveBatch]) (contracts.ArchiveReceipt, error) {
	// Its entries could name any space as a layer, so a tenant's admin is not enough.
	if err := g.authorize(ctx, contracts.AccessAdmin, ""); err != nil {
		return contracts.ArchiveReceipt{}, err
	}
	entries := make([]contracts.ArchivedEntry, len(in.Body.Entries))
	for i, line := range in.Body.Entries {
		decoder := json.NewDecoder(bytes.NewReader(line))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&entries[i]); err != nil {
			return contracts.ArchiveReceipt{}, invalid("entries[%d] is not an archived entry: %v", i, err)
		}
		if why := unfit(entries[i]); why != "" {
			return contracts.ArchiveReceipt{}, invalid("entries[%d] %s", i, why)
		}
		if i > 0 && entries[i].Entry.Seq != entries[i-1].Entry.Seq+1 {
			return contracts.ArchiveReceipt{}, invalid("entries[%d] does not follow the one before", i)
		}
	}
	return g.Journal.Restore(ctx, space, entries, in.Body.Release)
}

// unfit says what about an archived entry would stall its space.
func unfit(a contracts.ArchivedEntry) string {
	entry := a.Entry
	for topic := range a.Notes {
		if contracts.ValidateSpace(topic) != nil {
			return "has a note whose name could not stand in a subject"
		}
	}
	switch {
	case entry.Seq == 0 || entry.Kind == "" || entry.ReceivedAt.IsZero():
		return "has no number, kind or time"
	case entry.Rereads >= entry.Seq:
		return "reads again an entry that comes later"
	case entry.Kind == contracts.EntryUtterance && entry.Utterance == nil, entry.Kind == contracts.EntryErasure && entry.Erasure == nil:
		return "lacks its " + string(entry.Kind)
	case a.Reading != nil && len(a.Reading.Spans) > 0 && entry.Utterance == nil && entry.Rereads == 0:
		return "has a reading of no words"
	}
	return ""
}
