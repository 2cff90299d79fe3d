// Package store keeps the SQL projection, on SQLite or PostgreSQL. All of it but the uses can be
// rebuilt from the journal.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/gofrs/flock"
	"github.com/jmoiron/sqlx"
	_ "github.com/lib/pq" // the driver "postgres"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
	_ "modernc.org/sqlite" // the driver "sqlite", which binds $1 by number as PostgreSQL does
)

//go:embed migrations/*.sql
var migrations embed.FS

// Store is an open database.
type Store struct {
	read, write *pool
	file        string // where it is an SQLite file
	setAside    string
	recent      recent
	items       sharedItems
	sound       atomic.Bool
}

// IsPostgres reports whether a database is named by a PostgreSQL URL, and not by a file.
func IsPostgres(name string) bool {
	return strings.HasPrefix(name, "postgres://") || strings.HasPrefix(name, "postgresql://")
}

// Open opens and migrates a database: a PostgreSQL URL, or the path of an SQLite file.
func Open(ctx context.Context, name string) (*Store, error) {
	open := openSQLite
	if IsPostgres(name) {
		open = openPostgres
	}
	s, err := open(ctx, name)
	if err != nil {
		return nil, fmt.Errorf("open the database: %w", err)
	}
	return s, nil
}

func openPostgres(ctx context.Context, name string) (*Store, error) {
	locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 300))
	if err != nil {
		return nil, err
	}
	shared, err := openPool("postgres", name, 10)
	if err != nil {
		return nil, err
	}
	s := &Store{read: shared, write: shared}
	return s, s.migrate(ctx, goose.DialectPostgres, goose.WithSessionLocker(locker))
}

func openSQLite(ctx context.Context, path string) (*Store, error) {
	migrating := flock.New(path + ".lock")
	if err := migrating.Lock(); err != nil {
		return nil, err
	}
	defer func() { _ = migrating.Unlock() }()

	s, err := connectSQLite(ctx, path)
	if !corrupt(err) {
		return s, err
	}
	aside, err := setAside(path)
	if err != nil {
		return nil, err
	}
	if s, err = connectSQLite(ctx, path); err == nil {
		s.setAside = aside
	}
	return s, err
}

func connectSQLite(ctx context.Context, path string) (*Store, error) {
	// SQLite gives its side files the mode of the main one.
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL, 0o600)
	if err == nil {
		err = file.Close()
	}
	if err != nil && !errors.Is(err, fs.ErrExist) {
		return nil, err
	}
	// A commit is not synced: after a power cut, the sweep folds the lost ones again.
	name := "file:" + (&url.URL{Path: filepath.ToSlash(path)}).EscapedPath() +
		"?_pragma=busy_timeout(20000)&_pragma=journal_mode(WAL)&_pragma=synchronous(NORMAL)&_pragma=secure_delete(ON)"
	s, trusted := &Store{file: path}, leftSound(path)
	if s.write, err = openPool("sqlite", name+"&_txlock=immediate", 1); err != nil {
		return nil, err
	}
	if s.read, err = openPool("sqlite", name, 4); err != nil {
		return nil, errors.Join(err, s.write.db.Close())
	}
	if !trusted {
		if err := s.checkFile(ctx); err != nil {
			return nil, errors.Join(err, s.Close())
		}
	}
	err = s.migrate(ctx, goose.DialectSQLite3)
	s.sound.Store(err == nil)
	return s, err
}

// migrate brings the schema up to date. It closes the store if it cannot.
func (s *Store) migrate(ctx context.Context, dialect goose.Dialect, options ...goose.ProviderOption) (err error) {
	defer func() {
		if err != nil {
			_ = s.Close()
		}
	}()
	folder, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, s.write.db.DB, folder, options...)
	if err != nil {
		return err
	}
	stored, known, err := provider.GetVersions(ctx)
	if err == nil && stored > known {
		return fmt.Errorf("it has format %d, from a newer release; this one knows format %d", stored, known)
	}
	// Up takes the lock, so it also serves where a rival's first start made GetVersions fail.
	_, err = provider.Up(ctx)
	return err
}

// Close closes the database.
func (s *Store) Close() error {
	defer s.noteSound()
	return errors.Join(s.read.db.Close(), s.write.db.Close())
}

// pool is a set of connections that prepares each query once.
type pool struct {
	db       *sqlx.DB
	prepared sync.Map
	local    bool
}

// within returns the context for a query. A local one is over too soon to be worth the goroutines that watch for cancellation.
func (p *pool) within(ctx context.Context) context.Context {
	if p.local {
		return context.WithoutCancel(ctx)
	}
	return ctx
}

func openPool(driver, name string, size int) (*pool, error) {
	db, err := sqlx.Open(driver, name)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(size)
	db.SetMaxIdleConns(size)
	return &pool{db: db, local: driver == "sqlite"}, nil
}

func (p *pool) prepare(ctx context.Context, query string) (*sqlx.Stmt, error) {
	known, ok := p.prepared.Load(query)
	if !ok {
		statement, err := p.db.PreparexContext(ctx, query)
		if err != nil {
			return nil, err
		}
		if known, ok = p.prepared.LoadOrStore(query, statement); ok {
			_ = statement.Close()
		}
	}
	statement, _ := known.(*sqlx.Stmt)
	return statement, nil
}

func selectAll[T any](ctx context.Context, s *Store, query string, args ...any) ([]T, error) {
	statement, err := s.read.prepare(ctx, query)
	if err != nil {
		return nil, err
	}
	var rows []T
	err = statement.SelectContext(s.read.within(ctx), &rows, args...)
	return rows, s.watch(err)
}

// selectOne returns the zero value where there is no row.
func selectOne[T any](ctx context.Context, s *Store, query string, args ...any) (row T, err error) {
	statement, err := s.read.prepare(ctx, query)
	if err != nil {
		return row, err
	}
	if err = statement.GetContext(s.read.within(ctx), &row, args...); errors.Is(err, sql.ErrNoRows) {
		err = nil
	}
	return row, s.watch(err)
}
