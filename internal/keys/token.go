package keys

import (
	"crypto/rand"
	"strings"
)

// A token starts like other providers' secret keys, so that scanners, and Heed's own masking, know it for one.
const (
	tokenPrefix = "sk-heed-"
	idLength    = 12
	alphabet    = "abcdefghijklmnopqrstuvwxyz234567"
)

func randomText() string { return strings.ToLower(rand.Text()) }

func newToken() (id, token string) {
	id = randomText()[:idLength]
	return id, tokenPrefix + id + "-" + randomText()
}

func validID(id string) bool { return len(id) == idLength && strings.Trim(id, alphabet) == "" }

// IDOf returns the id of the key that a token claims to be, or false if it has not the form of one.
func IDOf(token string) (id string, ok bool) {
	rest, prefixed := strings.CutPrefix(token, tokenPrefix)
	id, _, _ = strings.Cut(rest, "-")
	return id, prefixed && validID(id)
}
