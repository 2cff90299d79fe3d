package view

import (
	"bytes"
	"encoding/json"

	"github.com/heed-project/heed/contracts"
)

// The bounds on the items whose JSON is kept. Writing it is a fifth of an apply's time, and an item never changes.
const (
	encodedItems = 2048
	encodedBytes = 2 << 10
)

// encode is json.Marshal, but quicker for an answer whose items are copies of the originals.
func (s *service) encode(answer contracts.ApplyResponse, originals map[string]*contracts.Item) ([]byte, error) {
	if originals == nil {
		return json.Marshal(answer)
	}
	items := answer.Items
	answer.Items = []contracts.Applied{}
	frame, err := json.Marshal(answer)
	if err != nil {
		return nil, err
	}
	// No text can hold this, since its quotation marks would be escaped, and no field before it is such a list.
	const opening = `"items":[`
	at := bytes.Index(frame, []byte(opening)) + len(opening)
	out := append(make([]byte, 0, len(frame)+700*len(items)), frame[:at]...)
	for i := range items {
		if i > 0 {
			out = append(out, ',')
		}
		if out, err = s.appendItem(out, originals[items[i].ID], items[i].DependsOn); err != nil {
			return nil, err
		}
	}
	return append(out, frame[at:]...), nil
}

func (s *service) appendItem(out []byte, it *contracts.Item, dependsOn []string) (_ []byte, err error) {
	object, known := s.encoded.Get(it)
	if !known {
		if object, err = json.Marshal(it); err != nil {
			return nil, err
		}
		if len(object) <= encodedBytes {
			s.encoded.Add(it, object)
		}
	}
	if len(dependsOn) == 0 {
		return append(out, object...), nil
	}
	names, err := json.Marshal(dependsOn)
	out = append(append(out, object[:len(object)-1]...), `,"depends_on":`...)
	return append(append(out, names...), '}'), err
}
