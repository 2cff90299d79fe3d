// Package zone loads IANA time zones, each once.
package zone

import (
	"errors"
	"sync"
	"time"
	_ "time/tzdata" // so that a machine with no zone files reads dates the same way

	lru "github.com/hashicorp/golang-lru/v2"
)

var loaded = sync.OnceValue(func() *lru.Cache[string, *time.Location] {
	cache, _ := lru.New[string, *time.Location](256) // fails only on a size below 1
	return cache
})

// Load returns a zone by name. The empty name is UTC.
func Load(name string) (*time.Location, error) {
	if name == "Local" {
		return nil, errors.New("the local zone differs from one machine to the next")
	}
	if location, ok := loaded().Get(name); ok {
		return location, nil
	}
	location, err := time.LoadLocation(name)
	if err == nil {
		loaded().Add(name, location)
	}
	return location, err
}

// In returns a time in a zone that the gateway has validated, or else in UTC.
func In(t time.Time, name string) time.Time {
	if location, err := Load(name); err == nil {
		return t.In(location)
	}
	return t.UTC()
}
