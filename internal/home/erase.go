package home

import (
	"errors"
	"os"

	"github.com/heed-project/heed/contracts"
)

// ClearSpace removes what the hooks keep for a space: the words not yet sent, and the state of its sessions.
func (d Dir) ClearSpace(space string) error {
	if err := contracts.ValidateSpace(space); err != nil {
		return err
	}
	return errors.Join(os.RemoveAll(d.Spool(space)), os.RemoveAll(d.Sessions(space)))
}
