package services

import (
	"log/slog"
	"slices"
	"time"
)

// Config says what to start. With Data alone, it is everything, on a free loopback port.
type Config struct {
	// Data is the folder for the embedded bus, the SQLite file and the token.
	Data string
	// Only names the services to run. The default is all.
	Only []string
	// Listen is the gateway's host:port.
	Listen string
	// Token is the admin token. The default is the one kept in Data.
	Token string
	// NATS is the URL of an external server, or several with commas between. The default is an embedded one.
	NATS string
	// NATSCredentials are for the external server.
	NATSCredentials NATSCredentials
	// NATSListen opens the embedded server to other processes, which must present the token.
	NATSListen string
	// Replicas is for streams that have to be created. The default is 1.
	Replicas int
	// DB is a PostgreSQL URL or an SQLite file. The default is a file in Data.
	DB string
	// DBPassword takes the place of the one in the URL.
	DBPassword string
	// StartWait is how long Start waits for an external NATS or database. The default is not at all.
	StartWait time.Duration
	// MetricsListen is a host:port for /healthz, /readyz and /metrics, which need no token. The default is none.
	MetricsListen string
	// Backlog and SpaceBacklog are how many entries may wait, in all and in one space, before writers are refused.
	// The defaults are 20,000 and 500.
	Backlog, SpaceBacklog int
	// Slots is how many messages each service handles at once. The default is 8.
	Slots int
	// KeepSecrets stores pasted keys and tokens as they are.
	KeepSecrets bool
	// Packs is a folder of the user's own packs. The default is packs in Data.
	Packs string
	// Encoder is a model's folder, or "off". The default is the default model, if it has been pulled.
	Encoder string
	// LLMURL is the base URL of an OpenAI-compatible endpoint. With none, no LLM is used.
	LLMURL, LLMModel, LLMKey string
	// LLMAlways has the LLM read every message, and not only those that the built-in reader is unsure of.
	LLMAlways bool
	// LLMTimeout bounds one call with its retries. The default is 30 seconds.
	LLMTimeout time.Duration
	// IdleExit closes Done after so long without a request.
	IdleExit time.Duration
	// Log receives warnings and errors. The default is slog's.
	Log *slog.Logger
}

func (c *Config) runs(names ...string) bool {
	return len(c.Only) == 0 || slices.ContainsFunc(names, func(name string) bool { return slices.Contains(c.Only, name) })
}

// NATSCredentials are what an external server asks for, beyond what its URL holds. Files are read again at each reconnect.
type NATSCredentials struct {
	User, Password string
	// CredsFile holds a user's JWT and seed.
	CredsFile string
	// CAFile holds the certificates that the server's must chain to. The default is the system's.
	CAFile string
	// CertFile and KeyFile are the client's certificate.
	CertFile, KeyFile string
}
