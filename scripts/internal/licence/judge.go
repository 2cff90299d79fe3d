package licence

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/google/licensecheck"
)

const publicDomain = "public domain"

// permissive licences ask for no more than a notice, so they allow a whole under Apache-2.0.
var permissive = []string{
	"0BSD", "Apache-2.0", "BSD-2-Clause", "BSD-3-Clause", "CC0-1.0", "ISC", "MIT", "MIT-0", "PSF-2.0", "Unlicense", "Zlib",
	publicDomain,
}

// accepted names each work that may have one other licence.
var accepted = map[string]string{
	// MPL-2.0 reaches only the work's own files. Heed changes none, and its notices say where their source is.
	"github.com/hashicorp/golang-lru/v2": "MPL-2.0",
	// pip installs it for httpx, and no file of it is in a release.
	"certifi": "MPL-2.0",
	// This covers its documentation alone.
	"github.com/modelcontextprotocol/go-sdk": "CC-BY-4.0",
}

// leastKnown is the share of a file, in percent, that must be known licence text. The rest could be further terms.
const leastKnown = 90

// read has the files that the classifier cannot place, by the start of their SHA-256, with the licences found on
// reading them. A file that changes has to be read again.
var read = map[string][]string{
	"d18f6323b71b0b76": {"Apache-2.0", "MIT"},                   // go.yaml.in/yaml/v3
	"f597097efe3d9702": {"BSD-2-Clause", "BSD-3-Clause", "MIT"}, // modernc.org/libc, on its third parties
	"5ae5bee3072a8413": {},                                      // modernc.org/memory, a link to its logo
	"f4a00ade8f4057ab": {"BSD-3-Clause", "MIT", publicDomain},   // modernc.org/sqlite, on the third parties that it links
	"8438c9c89b849131": {publicDomain},                          // SQLite
}

// Judge returns a work's licences, and an error unless all are known and allow Heed's own.
func Judge(work Work) ([]string, error) {
	found, err := licencesOf(work)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", work, err)
	}
	for _, id := range found {
		if !slices.Contains(permissive, id) && accepted[work.Name] != id {
			return found, fmt.Errorf("%s: the licence %s is not known to allow Apache-2.0", work, id)
		}
	}
	return found, nil
}

// JudgeAll has an error for each work that fails.
func JudgeAll(works []Work) error {
	var faults []error
	for _, work := range works {
		_, err := Judge(work)
		faults = append(faults, err)
	}
	return errors.Join(faults...)
}

func licencesOf(work Work) ([]string, error) {
	var found []string
	for _, file := range work.Files {
		if !file.isLicence() {
			continue
		}
		ids, err := classify(file)
		if err != nil {
			return nil, err
		}
		found = append(found, ids...)
	}
	if len(found) == 0 && work.Declared != "" {
		found = []string{work.Declared}
	}
	if len(found) == 0 {
		return nil, errors.New("it has no licence")
	}
	slices.Sort(found)
	return slices.Compact(found), nil
}

func classify(file File) ([]string, error) {
	digest := fmt.Sprintf("%.8x", sha256.Sum256([]byte(file.Text)))
	if ids, ok := read[digest]; ok {
		return ids, nil
	}
	coverage := licensecheck.Scan([]byte(file.Text))
	var ids []string
	for _, match := range coverage.Match {
		ids = append(ids, match.ID)
	}
	if coverage.Percent < leastKnown {
		return nil, fmt.Errorf("%s is unknown: %.0f%% of it is licence text (%s); read it, and if it allows Apache-2.0, "+
			"record %s in scripts/internal/licence", file.Name, coverage.Percent, strings.Join(ids, ", "), digest)
	}
	return ids, nil
}
