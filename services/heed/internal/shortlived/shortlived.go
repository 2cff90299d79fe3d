// Package shortlived spares `heed hook` its garbage collections, once imported. The process is over in
// milliseconds, and the first collections would come while other packages initialise, before main.
package shortlived

import (
	"os"
	"runtime/debug"
)

func init() {
	if len(os.Args) > 1 && os.Args[1] == "hook" {
		debug.SetGCPercent(800)
	}
}
