package contracts

import "regexp"

// The streams, in the order in which an entry passes through them.
const (
	StreamLog      = "LOG"
	StreamCuts     = "CUTS"
	StreamReadings = "READINGS"
	StreamResolved = "RESOLVED"
	StreamDecided  = "DECIDED"
	StreamChanges  = "CHANGES"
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
	SubjectChanges  = "heed.changes."
	SubjectUses     = "heed.uses."
)

// Progress says that a stage has folded a space's entries up to a revision. On SubjectChanges
// that revision is settled, and GET /changes has the lines.
type Progress struct {
	Space    string `json:"space"`
	Revision uint64 `json:"revision"`
}

var spaceName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_-]{0,63}$`)

// ValidateSpace refuses a name that could not stand in a subject or a URL as it is.
func ValidateSpace(name string) error {
	if !spaceName.MatchString(name) {
		return Problemf(CodeInvalid, "space name %.80q must be 1 to 64 letters, digits, - or _, and start with a letter or digit", name)
	}
	return nil
}
