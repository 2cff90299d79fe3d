package transcript

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/heed-project/heed/contracts"
)

var (
	speakerMark = pattern(`^([^:：]{1,100})(?::[ \x{a0}]|：|:$)`)
	// notWords matches what WhatsApp writes in the place of a message, in the languages seen so far.
	notWords = pattern(`(?i)^(<[^<>]*>|null|(image|video|audio|sticker|gif|document|contact card) omitted|(this message was deleted|you deleted this message)\.?)$`)
	// attachment matches a file's name and, in any language, "(file attached)". A caption may follow on the next line.
	attachment = pattern(`^[^\n]*\.\w{2,4} \([^()\n]*\)(\n|$)`)
	editedMark = pattern(`\s*(\x{200e}<[^<>]*>|<This message was edited>)$`)
)

// isWhatsApp asks for a header on the first line, or for several soon after it.
func isWhatsApp(name, head string) bool {
	const looked = 12
	lines := strings.SplitN(strings.TrimSpace(head), "\n", looked+1)
	headers, spoken := 0, false
	for _, line := range lines[:min(len(lines), looked)] {
		if h, ok := cutHeader(line); ok {
			headers, spoken = headers+1, spoken || speakerMark().MatchString(h.rest)
		}
	}
	_, opens := cutHeader(lines[0])
	return spoken && (opens || headers > 1 && !strings.HasSuffix(name, ".md")) && !isDialogue(head)
}

// survey goes through the whole chat first, for the order of its dates and for who speaks.
func (b *builder) survey(open Source) (DateOrder, error) {
	text, _, err := openText(open, b.options.Encoding)
	if err != nil {
		return "", err
	}
	defer func() { _ = text.Close() }()
	orders, speakers := newDateSurvey(b.options.DateOrder), map[string]bool{}
	err = b.eachLine(text, func(number int, line []byte) error {
		if h, ok := cutHeader(string(line)); ok {
			speaker, _ := h.speech()
			speakers[speaker] = true
			orders.note(number, h)
		}
		return nil
	})
	if err != nil {
		return "", err
	}
	delete(speakers, "")
	if names := slices.Sorted(maps.Keys(speakers)); b.options.Me != "" && !slices.ContainsFunc(names, b.isMe) {
		return "", fmt.Errorf("nobody in the chat is called %q; there are %q", b.options.Me, names[:min(len(names), 20)])
	}
	return orders.choose()
}

func (b *builder) isMe(speaker string) bool {
	return strings.EqualFold(speaker, plainName(b.options.Me))
}

// plainName drops the marks around a phone number, and the tilde before a stranger.
func plainName(name string) string {
	name = strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Bidi_Control, unicode.Cc) {
			return -1
		}
		return r
	}, norm.NFC.String(name))
	return strings.Join(strings.Fields(strings.TrimLeft(name, "~")), " ")
}

// speech returns no speaker for a notice, such as that someone has joined.
func (h header) speech() (speaker, text string) {
	found := speakerMark().FindStringSubmatch(h.rest)
	// A notice may quote a group's new name, with a colon in it.
	if found == nil || strings.Count(found[1], `"`)%2 == 1 || strings.Count(found[1], "“") > strings.Count(found[1], "”") {
		return "", ""
	}
	return plainName(found[1]), h.rest[len(found[0]):]
}

// chat gathers the lines of one WhatsApp message at a time.
type chat struct {
	*builder
	conversation, speaker string
	clock                 time.Time // as on the wall, in UTC
	text                  strings.Builder
}

func (b *builder) whatsApp(open Source, in io.Reader) error {
	order, err := b.survey(open)
	if err != nil {
		return err
	}
	c, begun := &chat{builder: b}, false
	err = b.eachLine(in, func(_ int, line []byte) error {
		h, ok := cutHeader(string(line))
		switch {
		case ok:
			c.flush()
			clock, _ := h.read(order) // the survey has read them all
			if !clock.Truncate(time.Minute).Equal(c.clock.Truncate(time.Minute)) {
				clear(c.seen)
			}
			speaker, text := h.speech()
			if c.speaker, c.clock, begun = speaker, clock, true; speaker == "" {
				c.Skipped["notice"]++
			}
			c.text.WriteString(text)
		case !begun && len(line) > 0:
			c.Skipped["line before the first message"]++
		case c.text.Len() > maxPieceBytes:
			return fmt.Errorf("one message is over the limit of %d MiB", maxPieceBytes>>20)
		default:
			c.text.WriteString("\n" + string(line))
		}
		return nil
	})
	if err == nil {
		c.flush()
	}
	return err
}

func (c *chat) flush() {
	text := strings.TrimSpace(c.text.String())
	c.text.Reset()
	if c.speaker == "" {
		return
	}
	// An iPhone puts this mark before everything that it wrote itself.
	automatic := strings.HasPrefix(text, "\u200e")
	text = strings.TrimSpace(editedMark().ReplaceAllString(attachment().ReplaceAllString(text, ""), ""))
	if automatic || text == "" || notWords().MatchString(text) {
		c.Skipped["message with no words"]++
		return
	}
	// The id leaves out the zone and the seconds, which differ between two exports of one chat.
	id := c.unique(c.id("m-", c.clock.Format("2006-01-02 15:04"), c.speaker, text))
	c.conversation = cmp.Or(c.conversation, "chat-"+id[2:])
	year, month, day := c.clock.Date()
	said := contracts.Utterance{
		ID: id, Text: text, Role: contracts.RoleUser, Speaker: c.speaker, Conversation: c.conversation,
		SaidAt: time.Date(year, month, day, c.clock.Hour(), c.clock.Minute(), c.clock.Second(), 0, cmp.Or(c.options.Zone, time.UTC)),
	}
	if c.isMe(c.speaker) {
		said.Speaker = ""
	}
	c.add(said)
}
