package services_test

import (
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services"
)

// doubtfulQuestion opens a question about words that hold markup, and returns its id.
func (h heed) doubtfulQuestion() string {
	h.t.Helper()
	said := required("Start each note with <script>alert(1)</script> and keep it under 50 words.", "note")
	said.Channel, said.Uncertain = contracts.ChannelVoice, []string{"50"}
	call[contracts.Receipt](h, "utterances?wait=true", said)
	questions := call[contracts.Questions](h, "questions", nil).Questions
	if len(questions) != 1 {
		h.t.Fatalf("the questions are %v", questions)
	}
	return questions[0].ID
}

// chooseOnLink posts the page's form, as a browser would.
func chooseOnLink(t testing.TB, url, option string) int {
	request := must(http.NewRequestWithContext(t.Context(), http.MethodPost, url, strings.NewReader("option="+option)))
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		panic(err)
	}
	_ = response.Body.Close()
	return response.StatusCode
}

func TestLinkAnswersOnceAndOnlyOnPost(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	h, second := c.start(), c.start("gateway")
	key := h.issueKey(contracts.KeyTerms{Role: contracts.AccessAdmin, Spaces: []string{"home"}})
	link := must(client.New(h.URL(), key.Token).Space("home").Link(t.Context(), contracts.LinkRequest{Target: h.doubtfulQuestion()}))
	path := strings.TrimPrefix(link.URL, h.URL())

	response, page := h.send(http.MethodGet, path+"?option=a", nil, "")
	expect(t, "the page's status", response.StatusCode, http.StatusOK)
	if !strings.Contains(string(page), "&lt;script&gt;alert(1)") || strings.Contains(string(page), "<script") {
		t.Errorf("the words are not shown as text:\n%s", page)
	}
	if policy := response.Header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'none'") || strings.Contains(policy, "unsafe") {
		t.Errorf("the policy is %q", policy)
	}
	expect(t, "an option that is not there", chooseOnLink(t, link.URL, "z"), http.StatusUnprocessableEntity)
	expect(t, "the count of entries", h.entries(), 1)

	statuses := make(chan int, 8)
	var racing sync.WaitGroup
	for i := range cap(statuses) {
		racing.Go(func() { statuses <- chooseOnLink(t, []heed{h, second}[i%2].URL()+path, "a") })
	}
	racing.Wait()
	counts := map[int]int{}
	for range cap(statuses) {
		counts[<-statuses]++
	}
	expect(t, "the uses that won and lost", [2]int{counts[http.StatusOK], counts[http.StatusGone]}, [2]int{1, 7})
	changes := call[contracts.Changes](h, "changes", nil)
	expect(t, "the count of entries", changes.Total, 2)
	expect(t, "the answer's author", changes.Changes[1].By, contracts.Author{Key: key.ID, Role: contracts.AccessPerson})
	h.refuses("links", contracts.LinkRequest{Target: link.Target}, http.StatusNotFound, contracts.CodeNotFound, "no open question")
}

func TestLinkDiesWithItsKey(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	key := h.issueKey(contracts.KeyTerms{Role: contracts.AccessPerson})
	link := must(client.New(h.URL(), key.Token).Space("home").Link(t.Context(), contracts.LinkRequest{Target: h.doubtfulQuestion()}))
	must(client.New(h.URL(), token).RevokeKey(t.Context(), key.ID))
	expect(t, "its use", chooseOnLink(t, link.URL, "a"), http.StatusGone)
	expect(t, "a made-up link", chooseOnLink(t, h.URL()+"/link/abc.*", "a"), http.StatusGone)
	expect(t, "the count of entries", h.entries(), 1)
}
