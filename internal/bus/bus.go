// Package bus runs workers and request handlers on NATS JetStream, embedded or external.
package bus

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"strconv"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// Bus is one connection, and the server behind it where that is embedded.
type Bus struct {
	Conn      *nats.Conn
	JetStream jetstream.JetStream
	server    *server.Server
	log       *slog.Logger
	observer  Observer
	inbox     *inbox
}

// Embedded says how to run a server inside this process.
type Embedded struct {
	Dir string
	// Listen is a host:port for other processes. With none, the server opens no port.
	Listen string
	// Token is what those processes must present.
	Token string
}

// Embed starts a server that syncs every write, and connects to it.
func Embed(config Embedded, log *slog.Logger) (*Bus, error) {
	options := &server.Options{
		ServerName: "heed", JetStream: true, StoreDir: config.Dir, SyncAlways: true,
		DontListen: config.Listen == "", Authorization: config.Token, NoSigs: true, MaxPayload: 8 << 20,
	}
	if config.Listen != "" {
		host, port, err := net.SplitHostPort(config.Listen)
		if err == nil {
			options.Port, err = strconv.Atoi(port)
		}
		if err != nil {
			return nil, fmt.Errorf("NATS address %q is not host:port", config.Listen)
		}
		if options.Host = host; options.Port == 0 {
			options.Port = server.RANDOM_PORT
		}
	}
	embedded, err := server.NewServer(options)
	if err != nil {
		return nil, fmt.Errorf("start NATS: %w", err)
	}
	logger := &serverLog{log: log, fatal: make(chan error, 1)}
	embedded.SetLogger(logger, false, false)
	embedded.Start()
	select {
	case err = <-logger.fatal:
	default:
		if !embedded.ReadyForConnections(time.Minute) {
			err = errors.New("it did not become ready")
		}
	}
	var b *Bus
	if err == nil {
		b, err = connect("", log, nats.InProcessServer(embedded), nats.Token(config.Token))
	}
	if err != nil {
		embedded.Shutdown()
		return nil, fmt.Errorf("start NATS: %w", err)
	}
	b.server = embedded
	return b, nil
}

func connect(url string, log *slog.Logger, options ...nats.Option) (*Bus, error) {
	conn, err := nats.Connect(url, append(options, nats.Name("heed"), nats.MaxReconnects(-1), nats.ReconnectWait(250*time.Millisecond),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { log.Warn("NATS", "error", err) }))...)
	if err != nil {
		return nil, err
	}
	b := &Bus{Conn: conn, log: log}
	if b.JetStream, err = jetstream.New(conn, jetstream.WithPublishAsyncTimeout(5*time.Second)); err == nil {
		b.inbox, err = openInbox(conn)
	}
	if err != nil {
		conn.Close()
		return nil, err
	}
	return b, nil
}

// Embedded reports whether the server runs in this process. Its streams then have no replicas.
func (b *Bus) Embedded() bool { return b.server != nil }

// URL is where other processes reach an embedded server that listens, less its token.
func (b *Bus) URL() string {
	if b.server == nil || b.server.Addr() == nil {
		return ""
	}
	return b.server.ClientURL()
}

// Publish stores a message in its stream, and returns its position there once it is on disk.
func (b *Bus) Publish(ctx context.Context, subject string, data []byte, header nats.Header, options ...jetstream.PublishOpt) (*jetstream.PubAck, error) {
	return b.JetStream.PublishMsg(ctx, b.pack(ctx, subject, data, header), options...)
}

// PublishSoon is Publish, but does not wait. Messages are stored in the order of the calls.
func (b *Bus) PublishSoon(ctx context.Context, subject string, data []byte, options ...jetstream.PublishOpt) (jetstream.PubAckFuture, error) {
	return b.JetStream.PublishMsgAsync(b.pack(ctx, subject, data, nil), options...)
}

// Close ends the connection, and the embedded server.
func (b *Bus) Close() {
	_ = b.Conn.FlushTimeout(time.Second)
	b.Conn.Close()
	if b.server != nil {
		b.server.Shutdown()
		b.server.WaitForShutdown()
	}
}

// serverLog passes on what matters, and keeps a fatal error from ending the process.
type serverLog struct {
	log   *slog.Logger
	fatal chan error
}

func (*serverLog) Noticef(string, ...any) {}
func (*serverLog) Debugf(string, ...any)  {}
func (*serverLog) Tracef(string, ...any)  {}
func (l *serverLog) Warnf(format string, v ...any) {
	l.log.Debug("NATS", "warning", fmt.Sprintf(format, v...))
}

func (l *serverLog) Errorf(format string, v ...any) {
	l.log.Error("NATS", "error", fmt.Sprintf(format, v...))
}

func (l *serverLog) Fatalf(format string, v ...any) {
	select {
	case l.fatal <- fmt.Errorf(format, v...):
	default:
		l.Errorf(format, v...)
	}
}
