// Package storetest gives a test a database of its own.
package storetest

import (
	"context"
	"crypto/rand"
	"database/sql"
	"net/url"
	"os"
	"strings"
	"testing"

	_ "github.com/lib/pq" // the driver "postgres"
)

// Postgres returns the URL of an empty schema on the server that HEED_TEST_POSTGRES names.
// With no such server it skips the test.
func Postgres(t testing.TB) string {
	t.Helper()
	server := os.Getenv("HEED_TEST_POSTGRES")
	if server == "" {
		t.Skip("HEED_TEST_POSTGRES holds no URL; scripts/with-postgres.sh sets it")
	}
	address, err := url.Parse(server)
	if err != nil {
		t.Fatal(err)
	}
	db, err := sql.Open("postgres", server)
	if err != nil {
		t.Fatal(err)
	}
	schema := "heed_" + strings.ToLower(rand.Text())
	if _, err := db.ExecContext(t.Context(), "CREATE SCHEMA "+schema); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if _, err := db.ExecContext(context.Background(), "DROP SCHEMA "+schema+" CASCADE"); err != nil {
			t.Error(err)
		}
		_ = db.Close()
	})
	query := address.Query()
	query.Set("search_path", schema)
	address.RawQuery = query.Encode()
	return address.String()
}
