package stage

import (
	"slices"
	"sync"
	"weak"
)

// mirrors lists every mirror of the process, so that no service has to remember to look out for an erasure.
// Each function drops a space from one, and reports whether that mirror is itself gone.
var mirrors struct {
	sync.Mutex
	drops []func(space string) (gone bool)
}

func enlist[S any](m *Mirror[S]) {
	DropCopies("") // no space has that name, so this only prunes the list
	mirrors.Lock()
	defer mirrors.Unlock()
	pointer := weak.Make(m)
	mirrors.drops = append(mirrors.drops, func(space string) bool {
		m := pointer.Value()
		if m != nil {
			m.spaces.Remove(space)
		}
		return m == nil
	})
}

// DropCopies has every mirror of this process load a space afresh. Those who hold the old copy finish with it.
func DropCopies(space string) {
	mirrors.Lock()
	defer mirrors.Unlock()
	mirrors.drops = slices.DeleteFunc(mirrors.drops, func(drop func(string) bool) bool { return drop(space) })
}
