// Package spool keeps the words that a hook could not send, until the server is back.
package spool

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/home"
	"github.com/heed-project/heed/internal/secrets"
	"github.com/heed-project/heed/pkg/client"
)

// Spool is a folder of words that wait for the server, an utterance to a file.
type Spool string

// In returns a space's spool in a data folder.
func In(dir home.Dir, space string) Spool { return Spool(dir.Spool(space)) }

// Add keeps an utterance, which must have an id, with its secrets masked.
func (s Spool) Add(said contracts.Utterance) error {
	said.Text, _ = secrets.Mask(said.Text)
	data, err := json.Marshal(said)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(string(s), 0o700); err != nil {
		return err
	}
	name := fmt.Sprintf("%020d-%s.json", said.SaidAt.UnixNano(), said.ID)
	return home.Replace(filepath.Join(string(s), name), data, 0o600, true)
}

// Flush sends what waits, in the order said. Hooks may do so at the same time, as every utterance has its id.
// A file that can never be sent is renamed to end in .refused, so that it holds up no other.
func (s Spool) Flush(ctx context.Context, space client.Space) (sent int, setAside []string, err error) {
	files, _ := os.ReadDir(string(s))
	for _, file := range files {
		path := filepath.Join(string(s), file.Name())
		if !strings.HasSuffix(path, ".json") {
			continue
		}
		data, err := os.ReadFile(path)
		if errors.Is(err, os.ErrNotExist) {
			continue
		}
		var said contracts.Utterance
		readable := err == nil && json.Unmarshal(data, &said) == nil
		if readable {
			_, err = space.Say(ctx, said)
		}
		switch {
		case !readable || Refused(err):
			_ = os.Rename(path, path+".refused")
			setAside = append(setAside, path+".refused")
		case err != nil:
			return sent, setAside, err
		default:
			_ = os.Remove(path)
			sent++
		}
	}
	return sent, setAside, nil
}

// Refused reports whether the server has objected to the request itself, so that trying later is no use.
func Refused(err error) bool {
	problem, ok := errors.AsType[*contracts.Problem](err)
	if !ok {
		return false
	}
	switch problem.Code {
	case contracts.CodeMalformed, contracts.CodeInvalid, contracts.CodeTooLarge, contracts.CodeConflict:
		return true
	default:
		return false
	}
}
