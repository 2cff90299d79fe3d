// Package receipt keeps the receipts of checks, and answers a check that was made before from its receipt.
package receipt

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/checker"
	"github.com/heed-project/heed/internal/value"
)

// Check is all that a caller puts to the checker.
type Check struct {
	Space, Basis string
	Input        checker.Input
	Files        contracts.Covered
}

// key is a hash of all that a verdict depends on. It is never stored: findings quote the draft, so they
// are sealed with it, and only someone who has the draft and the items can read them again.
type key [sha256.Size]byte

func (c *Check) key(version contracts.CheckerVersion) (key, error) {
	in := c.Input
	in.Items, in.Now = nil, time.Time{}
	day := c.day()
	// "In three hours" can fall on another date later in the day.
	var dates []string
	if day != "" {
		dates = datesIn(in.Draft, c.Input.Now)
	}
	hash := sha256.New()
	if err := json.NewEncoder(hash).Encode([]any{c.Space, c.Basis, version, c.Files, day, dates, in}); err != nil {
		return key{}, err
	}
	// The basis leaves out some of what the checker reads, such as a value that an item has inherited.
	var line []byte
	for i := range c.Input.Items {
		it := &c.Input.Items[i]
		line = append(append(append(line[:0], it.ID...), 0), checker.Fingerprint(*it)...)
		hash.Write(append(line, 1))
	}
	return key(hash.Sum(nil)), nil
}

// day is the caller's date where an item sets a date, and otherwise empty.
func (c *Check) day() string {
	for i := range c.Input.Items {
		if slices.ContainsFunc(c.Input.Items[i].Values, func(v contracts.Value) bool { return v.Kind == contracts.ValueDate }) {
			return c.Input.Now.Format(time.DateOnly)
		}
	}
	return ""
}

func datesIn(draft contracts.Draft, now time.Time) (dates []string) {
	text := draft.Text
	if draft.Call != nil || draft.Plan != nil {
		written, _ := json.Marshal(draft) // the key reports a draft that cannot be written
		text = string(written)
	}
	for _, v := range value.Find(text, now) {
		if v.Kind == contracts.ValueDate {
			dates = append(dates, v.Literal)
		}
	}
	return dates
}

func (k key) id() string {
	digest := sha256.Sum256(k[:])
	return hex.EncodeToString(digest[:16])
}

// finding is a result without its item, which the ledger gives afresh.
type finding struct {
	Outcome contracts.Outcome `json:"o"`
	Method  string            `json:"m,omitempty"`
	Reason  string            `json:"r,omitempty"`
	Places  []contracts.Place `json:"p,omitempty"`
}

func (k key) cipher() (cipher.AEAD, error) {
	block, err := aes.NewCipher(k[:])
	if err != nil {
		return nil, err
	}
	return cipher.NewGCMWithRandomNonce(block)
}

// seal also mends any character that was cut in half in the results, as JSON would, so that a reuse gives the same bytes.
func (k key) seal(results []contracts.Result) ([]byte, error) {
	findings := make([]finding, len(results))
	for i := range results {
		r := &results[i]
		r.Reason = strings.ToValidUTF8(r.Reason, "\uFFFD")
		for j := range r.Places {
			r.Places[j].Text = strings.ToValidUTF8(r.Places[j].Text, "\uFFFD")
		}
		findings[i] = finding{r.Outcome, r.Method, r.Reason, r.Places}
	}
	plain, err := json.Marshal(findings)
	if err != nil {
		return nil, err
	}
	sealer, err := k.cipher()
	if err != nil {
		return nil, err
	}
	return sealer.Seal(nil, nil, plain, nil), nil
}

func (k key) open(sealed []byte, items []contracts.Item) ([]contracts.Result, error) {
	sealer, err := k.cipher()
	if err != nil {
		return nil, err
	}
	plain, err := sealer.Open(nil, nil, sealed, nil)
	if err != nil {
		return nil, err
	}
	findings := make([]finding, 0, len(items))
	if err := json.Unmarshal(plain, &findings); err != nil {
		return nil, err
	}
	if len(findings) != len(items) {
		return nil, errors.New("the receipt is of other items")
	}
	results := make([]contracts.Result, len(items))
	for i, f := range findings {
		results[i] = contracts.Result{Item: items[i], Outcome: f.Outcome, Method: f.Method, Reason: f.Reason, Places: f.Places}
	}
	return results, nil
}
