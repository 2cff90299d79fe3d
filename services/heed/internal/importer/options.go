package importer

import (
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/transcript"
)

// Progress is told how far the work has come.
type Progress func(label string, done, total int64)

// Options says how to import. Only Root is needed.
type Options struct {
	transcript.Options
	// Root is the project's top folder. Names of files and their scopes are relative to it.
	Root string
	// At is when the words were said, where the file gives no time. The zero value is now.
	At time.Time
	// MaxExpanded is the most bytes that the files read from a zip may expand to. Zero is [DefaultMaxExpanded].
	MaxExpanded uint64
	// List has a preview hold the utterances.
	List     bool
	Progress Progress
}

// DefaultMaxExpanded is several times the size of the largest chat exports, less their images.
const DefaultMaxExpanded = 2 << 30

func (o Options) show(label string, done, total int64) {
	if o.Progress != nil {
		o.Progress(label, done, total)
	}
}

// complete fills in what the file does not say.
func (o Options) complete(said contracts.Utterance) contracts.Utterance {
	if o.Zone != nil {
		said.Zone = o.Zone.String()
	}
	if said.SaidAt.IsZero() {
		said.SaidAt = o.At
	}
	return said
}
