package bus

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// Credentials is services.NATSCredentials, which describes the fields.
type Credentials struct {
	User, Password    string
	CredsFile         string
	CAFile            string
	CertFile, KeyFile string
}

func (c Credentials) options() (options []nats.Option, err error) {
	if (c.CertFile == "") != (c.KeyFile == "") {
		return nil, errors.New("a client certificate and its key go together")
	}
	if c.Password != "" && c.User == "" {
		return nil, errors.New("a password needs a user")
	}
	if c.User != "" {
		options = append(options, nats.UserInfo(c.User, c.Password))
	}
	if c.CredsFile != "" {
		options = append(options, nats.UserCredentials(c.CredsFile))
	}
	if c.CAFile != "" {
		options = append(options, nats.RootCAs(c.CAFile))
	}
	if c.CertFile != "" {
		options = append(options, nats.ClientCert(c.CertFile, c.KeyFile))
	}
	return options, nil
}

// Join joins an external server, or any node of a cluster whose URLs are separated by commas.
func Join(urls string, credentials Credentials, log *slog.Logger) (b *Bus, err error) {
	options, err := credentials.options()
	if err == nil {
		err = wellFormed(urls)
	}
	if err == nil {
		b, err = connect(urls, log, append(options, persistent(log)...)...)
	}
	if err != nil {
		return nil, fmt.Errorf("connect to NATS: %w", err)
	}
	return b, nil
}

// persistent makes a connection leave a node that has gone silent, and outlast a change of credentials.
func persistent(log *slog.Logger) []nats.Option {
	return []nats.Option{
		nats.PingInterval(beatEvery), nats.MaxPingsOutstanding(3), nats.IgnoreAuthErrorAbort(),
		nats.DisconnectErrHandler(func(_ *nats.Conn, err error) {
			if err != nil {
				log.Warn("the connection to NATS is lost", "error", err)
			}
		}),
		nats.ReconnectHandler(func(conn *nats.Conn) { log.Info("connected to NATS again", "node", conn.ConnectedServerName()) }),
	}
}

// wellFormed goes before the client's own parsing, whose errors quote the URL with its password.
func wellFormed(urls string) error {
	for address := range strings.SplitSeq(urls, ",") {
		if address = strings.TrimSpace(address); !strings.Contains(address, "://") {
			address = "nats://" + address
		}
		parsed, err := url.Parse(address)
		if err != nil || parsed.User == nil && strings.Contains(address, "@") {
			return errors.New("the URL is malformed; percent-encode any punctuation in its password")
		}
	}
	return nil
}

// Transient reports whether an error comes from a server that is not there yet, or a cluster that has not formed.
func Transient(err error) bool {
	if refusal, ok := errors.AsType[*jetstream.APIError](err); ok {
		const noPeers, streamOffline, consumerOffline = 10005, 10118, 10119
		// A node may not yet know of a stream that another has just created.
		passing := []jetstream.ErrorCode{noPeers, streamOffline, consumerOffline, jetstream.JSErrCodeStreamNotFound}
		return refusal.Code == http.StatusServiceUnavailable || slices.Contains(passing, refusal.ErrorCode)
	}
	return slices.ContainsFunc([]error{
		nats.ErrNoServers, nats.ErrNoResponders, nats.ErrTimeout, nats.ErrConnectionClosed, nats.ErrDisconnected,
		jetstream.ErrNoStreamResponse, context.DeadlineExceeded,
	}, func(cause error) bool { return errors.Is(err, cause) })
}

// Insist makes a request that is safe to repeat. A cluster that is choosing a leader drops requests in
// silence, so one that is not answered soon is sent again, and given longer each time.
func Insist[T any](ctx context.Context, request func(context.Context) (T, error)) (answer T, err error) {
	const firstWait, longestWait = 500 * time.Millisecond, 5 * time.Second
	for wait := firstWait; ; wait += wait / 8 {
		attempt, cancel := context.WithTimeout(ctx, wait)
		answer, err = request(attempt)
		unanswered := attempt.Err() != nil
		if cancel(); err == nil || !unanswered || ctx.Err() != nil || wait >= longestWait {
			return answer, err
		}
	}
}
