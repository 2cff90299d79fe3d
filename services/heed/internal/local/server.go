// Package local knows this machine: the server of a data folder, the repository and the time zone.
package local

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/home"
	"github.com/heed-project/heed/internal/keys"
	"github.com/heed-project/heed/pkg/client"
)

const (
	poll     = 2 * time.Millisecond
	patience = time.Minute
)

// ErrNoServer says that nothing holds the folder.
var ErrNoServer = errors.New("no server is running")

// Server finds the server of a data folder.
type Server struct {
	Dir home.Dir
	// Token is tried before the folder's own, for a server that was started with it.
	Token string
	// Start has a server started in the background when there is none.
	Start bool

	mu       sync.Mutex
	known    home.Address
	accepted string
}

// Locate is a [client.Locator]. It names an address only while that server holds the folder,
// so the token does not go to whatever took the port after a crash.
func (s *Server) Locate(ctx context.Context) (url, token string, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if address, ok := s.serving(); ok && address == s.known {
		return address.URL, s.accepted, nil
	}
	if !s.Start && !s.Dir.Held() {
		return "", "", ErrNoServer
	}
	patient, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	address, err := s.find(patient)
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
		holder, _ := s.Dir.Address()
		err = fmt.Errorf("process %d holds %s, but has not answered in %s; see %s", holder.PID, s.Dir, patience, s.Dir.Path(logName))
	}
	if err != nil {
		return "", "", err
	}
	if s.accepted, err = s.token(ctx, address); err == nil {
		s.known = address
	}
	return address.URL, s.accepted, err
}

// serving also asks for a live process, since a new holder takes the folder just before it wipes the old address.
func (s *Server) serving() (home.Address, bool) {
	address, ok := s.Dir.Address()
	if !ok || !s.Dir.Held() || !alive(address.PID) {
		return address, false
	}
	again, _ := s.Dir.Address()
	return address, again == address
}

// find lets one caller at a time look, so that twenty at once start one server.
func (s *Server) find(ctx context.Context) (home.Address, error) {
	if err := s.Dir.Prepare(); err != nil {
		return home.Address{}, err
	}
	turn := flock.New(s.Dir.Path("start.lock"))
	if _, err := turn.TryLockContext(ctx, poll); err != nil {
		return home.Address{}, err
	}
	defer func() { _ = turn.Unlock() }()
	for failures := 0; ; {
		if address, ok := s.serving(); ok && listening(ctx, address.URL) {
			return address, nil
		}
		if !s.Dir.Held() {
			if !s.Start {
				return home.Address{}, ErrNoServer
			}
			// A start can lose a race for the port or the folder, which the next round will see.
			if err := s.spawn(ctx); err != nil {
				if failures++; failures == 2 || ctx.Err() != nil {
					return home.Address{}, err
				}
			}
		} else if err := pause(ctx); err != nil {
			return home.Address{}, err
		}
	}
}

// listening is false for a server that is on its way out.
func listening(ctx context.Context, url string) bool {
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", strings.TrimPrefix(url, "http://"))
	if err == nil {
		_ = conn.Close()
	}
	return err == nil
}

func (s *Server) token(ctx context.Context, address home.Address) (string, error) {
	// A key that was revoked must not give way to the folder's token.
	if _, isKey := keys.IDOf(s.Token); isKey {
		return s.Token, nil
	}
	if s.Token != "" {
		_, err := client.New(address.URL, s.Token).Status(ctx)
		if problem, ok := errors.AsType[*contracts.Problem](err); !ok || problem.Code != contracts.CodeUnauthorized {
			return s.Token, err
		}
	}
	return s.Dir.Token()
}

// Gone waits until a process no longer holds the folder.
func (s *Server) Gone(ctx context.Context, pid int) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for s.Dir.Held() {
		if holder, _ := s.Dir.Address(); holder.PID != 0 && holder.PID != pid {
			break
		}
		if pause(ctx) != nil {
			return fmt.Errorf("process %d was asked to stop, and still holds %s", pid, s.Dir)
		}
	}
	return nil
}

func pause(ctx context.Context) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(poll):
		return nil
	}
}
