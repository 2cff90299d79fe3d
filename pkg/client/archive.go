package client

import (
	"context"
	"net/http"

	"github.com/heed-project/heed/contracts"
)

// ExportArchive returns a page of entries, each with all that is needed to fold it again.
func (s Space) ExportArchive(ctx context.Context, r contracts.PageRequest) (contracts.ArchivePage, error) {
	return get[contracts.ArchivePage](ctx, s, "/archive", pageQuery(r))
}

// ImportArchive carries archived entries into the space. Those that it has are passed over.
func (s Space) ImportArchive(ctx context.Context, batch contracts.ArchiveBatch) (contracts.ArchiveReceipt, error) {
	return post[contracts.ArchiveReceipt](ctx, s, "/archive", batch, true)
}

// ExportKeys returns every key with its hash.
func (c *Client) ExportKeys(ctx context.Context) (contracts.HashedKeys, error) {
	return send[contracts.HashedKeys](ctx, c, call{method: http.MethodGet, path: "/v1/backup/keys", repeatable: true})
}

// ImportKey stores an exported key, unless the server has it.
func (c *Client) ImportKey(ctx context.Context, key contracts.HashedKey) (contracts.Key, error) {
	return send[contracts.Key](ctx, c, call{method: http.MethodPost, path: "/v1/backup/keys", body: key, repeatable: true})
}
