package secrets_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/heed-project/heed/internal/secrets"
)

// The secrets are put together here, so that no scanner takes this file for a leak.
var (
	random = strings.Repeat("Zq7w", 10)
	upper  = strings.ToUpper(random)
	begin  = "-----BEGIN RSA PRIVATE" + " KEY-----"
)

var cases = []struct{ before, secret, after string }{
	{"use ", "sk-" + random, " for this"},
	{"(", "sk" + "_live_" + random, ")"},
	{"", "ghp" + "_" + random, "."},
	{"", "glpat" + "-" + random, ""},
	{"id ", "AKIA" + upper[:16], ","},
	{"", "AIza" + random, ""},
	{"", "xoxb" + "-12-" + random, ""},
	{"", "hf_" + random, ""},
	{"cookie=", "eyJ" + random + "." + random + "." + random, ";"},
	{"用这个", "sk-" + random, "就行"},
	{"postgres://ana:", "pässwörd", "@db/shop"},
	{"Authorization: Bearer ", random, "\n"},
	{`"api_key": "`, random, `"`},
	{"token: ", "sk-" + random, ""},
	{"AWS_SECRET_ACCESS_KEY=", random, ""},
	{"my password is ", "hunter2hunter2", "."},
	{"密码是", "abc12345xyz", "，别外传"},
	{begin, "\n" + random + "\r\n" + random + "\n", "-----END RSA PRIVATE KEY-----"},
	{begin, "\n" + random + "\n" + random, "\nand so on"},
	{begin, "\n" + random + "\n" + random + "\nZq7w==", ""},
}

func TestSecretsAreMaskedAtEqualLength(t *testing.T) {
	for _, c := range cases {
		stars := []byte(c.secret)
		for i, b := range stars {
			if b != '\n' && b != '\r' {
				stars[i] = '*'
			}
		}
		if got, count := secrets.Mask(c.before + c.secret + c.after); got != c.before+string(stars)+c.after || count != 1 {
			t.Errorf("%q gave %q, and the count %d", c.before+c.secret+c.after, got, count)
		}
	}
	if _, count := secrets.Mask("sk-" + random + " or sk-" + upper + " or hf_" + random); count != 3 {
		t.Errorf("three secrets count as %d", count)
	}
}

func TestOrdinaryWordsStay(t *testing.T) {
	for _, text := range []string{
		"The token is mandatory.", "Never commit a private key.", "Read the api_key: $API_KEY from the environment.",
		"Use task-based-scheduling-for-all-the-jobs.", "postgres://ana:${PASSWORD}@db/shop", "See https://example.com:8080/a@b",
		"password = getPassword()", "We fly to ASIA in May.", "Send a bearer authentication_header", "密码是必须的",
		"Revert commit 3f2a9c1d8e7b6a5f4c3d2e1f0a9b8c7d6e5f4a3b.",
	} {
		if got, count := secrets.Mask(text); got != text || count != 0 {
			t.Errorf("%q gave %q", text, got)
		}
	}
}

func FuzzMask(f *testing.F) {
	for _, c := range cases {
		f.Add(c.before + c.secret + c.after)
	}
	f.Fuzz(func(t *testing.T, text string) {
		got, count := secrets.Mask(text)
		if len(got) != len(text) || (count == 0) != (got == text) || utf8.ValidString(text) && !utf8.ValidString(got) {
			t.Fatalf("%q gave %q, and the count %d", text, got, count)
		}
		for i := range len(text) {
			if got[i] != text[i] && (got[i] != '*' || text[i] == '\n') {
				t.Fatalf("byte %d of %q became %q", i, text, got[i])
			}
		}
		key := "ghp" + "_" + random
		if beside, _ := secrets.Mask(text + " " + key + " " + text); strings.Contains(beside[len(text):len(text)+1+len(key)], random[:4]) {
			t.Fatalf("a key shows beside %q", text)
		}
	})
}
