package services

import (
	"context"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"net"
	"net/url"
	"strings"
	"time"

	"github.com/lib/pq"

	"github.com/heed-project/heed/internal/bus"
	"github.com/heed-project/heed/internal/store"
)

// startPatiently starts over for as long as NATS or the database is only not there yet.
func (s *Server) startPatiently(ctx context.Context, config *Config) error {
	deadline, said := time.Now().Add(config.StartWait), ""
	for pause := 100 * time.Millisecond; ; pause = min(2*pause, 400*time.Millisecond) {
		err := s.start(ctx, config)
		if err == nil {
			return nil
		}
		s.env.Stop()
		if !transient(err) || time.Now().After(deadline) || ctx.Err() != nil {
			return err
		}
		if err.Error() != said {
			said = err.Error()
			s.env.Log.Warn("waiting to start", "error", err)
		}
		select {
		case <-ctx.Done():
			return fmt.Errorf("%w while waiting: %w", ctx.Err(), err)
		case <-time.After(pause):
		}
	}
}

// transient is false for what waiting cannot mend, such as a wrong password or certificate.
func transient(err error) bool {
	if refusal, ok := errors.AsType[*pq.Error](err); ok {
		const connection, resources, startingOrStopping = "08", "53", "57"
		class := refusal.SQLState()[:2]
		return class == connection || class == resources || class == startingOrStopping
	}
	if failed, ok := errors.AsType[*net.OpError](err); ok {
		return failed.Op == "dial" || failed.Op == "read" || failed.Op == "write"
	}
	return bus.Transient(err) || errors.Is(err, driver.ErrBadConn) || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
}

// database returns the name to open. Its errors never quote the name, which may hold a password.
func (c *Config) database() (string, error) {
	if !store.IsPostgres(c.DB) {
		if strings.Contains(c.DB, "://") || strings.Contains(c.DB, "password=") {
			return "", errors.New("the database must be a postgres:// URL or the path of an SQLite file")
		}
		return c.DB, nil
	}
	address, err := url.Parse(c.DB)
	if err != nil || strings.Contains(address.Path+address.Fragment, "@") {
		return "", errors.New("the database's URL is malformed; percent-encode any punctuation in its password")
	}
	query := address.Query()
	if !query.Has("connect_timeout") {
		query.Set("connect_timeout", "10")
	}
	if c.DBPassword != "" {
		address.User = url.UserPassword(address.User.Username(), c.DBPassword)
	}
	address.RawQuery = query.Encode()
	return address.String(), nil
}
