package services_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/services"
)

func TestEachServiceRunsAlone(t *testing.T) {
	t.Parallel()
	for _, replicas := range []int{1, 3} {
		t.Run(fmt.Sprint(replicas, " of each"), func(t *testing.T) {
			t.Parallel()
			c := newCluster(t)
			var gateways []heed
			for range replicas {
				gateways = append(gateways, c.start("gateway"))
				for _, name := range allBut("gateway") {
					c.start(name)
				}
			}
			mainJob(gateways[0])

			var group sync.WaitGroup
			for i := range 3 {
				group.Go(func() { converse(gateways[i%replicas].in("busy"), uint64(i), 12) })
			}
			group.Wait()
			want := gateways[0].in("busy").snapshot()
			expect(t, "the count of entries", gateways[0].in("busy").entries(), 36)
			expectSameBytes(t, replay(c, "busy"), want)
		})
	}
}

func TestOtherProcessesJoinTheEmbeddedBus(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{NATSListen: "127.0.0.1:0", Only: allBut("split", "tag")})
	if _, err := services.Start(t.Context(), services.Config{NATS: h.NATSURL(), Only: []string{"tag"}}); err == nil {
		t.Error("a server with no token was let in")
	}
	start(t, services.Config{NATS: strings.Replace(h.NATSURL(), "://", "://"+token+"@", 1), Only: []string{"split", "tag"}})
	h.say(banned("Never use emoji."))
	expectItems(t, h.apply(nil), "1.1")
}

func TestAnAnswerThatIsBehindSaysSo(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	h := c.start(allBut("tag")...)
	h.say(banned(`Never use the word "synergy".`))
	h.say(contracts.Utterance{Text: "Noted.", Role: contracts.RoleAssistant})

	answer := h.apply(object{"wait_ms": 20})
	if answer.Revision != 0 || answer.Behind != 2 || len(answer.Unread) != 1 || answer.Unread[0].Why != contracts.UnreadBehind ||
		!strings.Contains(answer.Prompt, `Never use the word "synergy".`) {
		t.Errorf("the answer is %+v", answer)
	}
	judged := call[contracts.CheckResponse](h, "check", object{"draft": "Hello.", "wait_ms": 0})
	if judged.Verdict != contracts.VerdictUnknown || len(judged.Unread) != 1 {
		t.Errorf("the check is %+v", judged)
	}
	h.refuses("read", object{"text": "Hello"}, http.StatusServiceUnavailable, contracts.CodeUnavailable, "no service answered")

	c.start("tag")
	expectItems(t, h.apply(nil), "1.1")
	expect(t, "the verdict", h.check("Hello.").Verdict, contracts.VerdictPass)
}

// noise is text that compresses badly, and grows sixfold in JSON wherever it holds a bracket.
func noise(size int, alphabet string) string {
	random, text := rand.New(rand.NewPCG(1, uint64(size))), make([]byte, size)
	for i := range text {
		text[i] = alphabet[random.IntN(len(alphabet))]
	}
	return string(text)
}

func TestLongTextsFitTheDefaultPayload(t *testing.T) {
	t.Parallel()
	h := newCluster(t).start()
	pasted := contracts.Utterance{Text: noise(contracts.MaxUtteranceBytes, "<>&\x01\x02\x03\x04\x05"), Role: contracts.RoleTool}
	expect(t, "the text is whole", call[contracts.StoredUtterance](h, "utterances/"+h.say(pasted).ID, nil).Text == pasted.Text, true)

	// The words are in each item and in the prompt, so the answer takes several messages.
	var texts []string
	for i := range 3 {
		texts = append(texts, "Never print "+noise(contracts.MaxUtteranceBytes-len("Never print ")-i, "abcdefghijklmnopqrstuvwxyz"))
		said := banned(texts[i])
		said.File = "rules.md"
		h.say(said)
	}
	answer := h.apply(object{"budget_tokens": 1 << 20})
	for _, text := range texts {
		expect(t, "the prompt has the words", strings.Contains(answer.Prompt, text), true)
	}
	expect(t, "the count of items", len(answer.Items), len(texts))
	expect(t, "the verdict", h.in("other").check(noise(contracts.MaxDraftBytes, "<>&abcdefgh ")).Verdict, contracts.VerdictPass)
}

func TestAnUtteranceOfThousandsOfSentencesSettles(t *testing.T) {
	t.Parallel()
	h := newCluster(t).start()
	var text strings.Builder
	for i := 0; text.Len() < contracts.MaxUtteranceBytes-100; i++ {
		fmt.Fprintf(&text, "Never touch the %s table in the old reporting database. ", fmt.Sprint("sales", i))
	}
	h.say(contracts.Utterance{Text: text.String()})
	answer := h.apply(nil)
	if answer.Behind > 0 || len(answer.Unread) > 0 || len(answer.Items) < 1000 {
		t.Errorf("%d entries behind and %d unread, with %d items", answer.Behind, len(answer.Unread), len(answer.Items))
	}
}
