package contracts

// What other programs use on NATS. The other streams and subjects pass between Heed's own services.
const (
	// SubjectAPI is where agents send requests. A space's name follows, and then say, apply, check, gate or changes.
	SubjectAPI = "heed.api."
	// SubjectChanges carries a [Progress] whenever entries settle. A space's name follows.
	SubjectChanges = "heed.changes."
	// StreamChanges stores SubjectChanges.
	StreamChanges = "CHANGES"
)

// The headers of requests and replies.
const (
	// HeaderRole lowers the key's role for one request, as when a person's own tool acts for an agent.
	HeaderRole = "Heed-Role"
	// HeaderIdempotency makes the retry of a write harmless.
	HeaderIdempotency = "Idempotency-Key"
	// HeaderWait, set to true on a NATS request, waits for the entry to settle.
	HeaderWait = "Heed-Wait"
	// HeaderStatus carries the HTTP status of a reply on NATS.
	HeaderStatus = "Heed-Status"
)

// Progress says that a space's entries are folded up to a revision. On SubjectChanges
// that revision is settled, and GET /changes has the lines.
type Progress struct {
	Space    string `json:"space"`
	Revision uint64 `json:"revision"`
}
