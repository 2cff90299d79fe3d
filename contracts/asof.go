package contracts

import (
	"encoding/json"
	"fmt"
	"strconv"
	"time"
)

// AsOf picks an earlier state of the ledger: a revision, or the last one received by a time.
// On the wire it is a number or an RFC 3339 string. The zero value is the present.
type AsOf struct {
	Revision *uint64
	Time     time.Time
}

// ParseAsOf reads a revision number or an RFC 3339 time. The empty string is the present.
func ParseAsOf(text string) (AsOf, error) {
	if text == "" {
		return AsOf{}, nil
	}
	if revision, err := strconv.ParseUint(text, 10, 63); err == nil {
		return AsOf{Revision: &revision}, nil
	}
	at, err := time.Parse(time.RFC3339, text)
	// Parse takes an offset of 24 hours, which cannot be written again, and the zero time would mean the present.
	if _, offset := at.Zone(); err != nil || max(offset, -offset) >= 24*60*60 || at.IsZero() {
		return AsOf{}, fmt.Errorf("as_of %.40q is neither a revision nor an RFC 3339 time", text)
	}
	return AsOf{Time: at}, nil
}

// IsZero reports whether it means the present.
func (a AsOf) IsZero() bool { return a.Revision == nil && a.Time.IsZero() }

// MarshalJSON implements json.Marshaler.
func (a AsOf) MarshalJSON() ([]byte, error) {
	if a.Revision != nil {
		return json.Marshal(*a.Revision)
	}
	return json.Marshal(a.Time)
}

// UnmarshalJSON implements json.Unmarshaler.
func (a *AsOf) UnmarshalJSON(data []byte) (err error) {
	var text string
	if json.Unmarshal(data, &text) != nil {
		text = string(data)
	}
	*a, err = ParseAsOf(text)
	return err
}
