// Package quickjson decodes what Heed itself wrote, in a third of the standard library's time.
// The lists that it makes have room to spare, so it is not for what is held long.
package quickjson

import (
	"encoding/json"

	quick "github.com/segmentio/encoding/json"
)

// Unmarshal is json.Unmarshal.
func Unmarshal(data []byte, value any) error {
	if quick.Unmarshal(data, value) == nil {
		return nil
	}
	// The other's errors quote the input, which may be someone's words.
	return json.Unmarshal(data, value)
}
