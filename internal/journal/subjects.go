package journal

// StoredFormat is the version of what the streams hold, and of archives and backups.
// A release opens every format up to its own, and refuses a later one untouched.
const StoredFormat = 1

// The streams between the services, in the order in which an entry passes through them.
// contracts.StreamChanges follows StreamDecided.
const (
	StreamLog      = "LOG"
	StreamCuts     = "CUTS"
	StreamReadings = "READINGS"
	StreamResolved = "RESOLVED"
	StreamDecided  = "DECIDED"
	StreamUses     = "USES"
)

// Subject prefixes. A space's name follows each; for readings, links and notes, so does the entry's number.
const (
	SubjectLog      = "heed.log."
	SubjectCuts     = "heed.cuts."
	SubjectReadings = "heed.readings."
	SubjectLinks    = "heed.links."
	SubjectNotes    = "heed.notes."
	SubjectResolved = "heed.resolved."
	SubjectDecided  = "heed.decided."
	SubjectUses     = "heed.uses."
)
