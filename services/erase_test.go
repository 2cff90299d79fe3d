package services_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services"
)

const privateWords = "Keep the hotel under 450 euros. Quillfeather is suing us."

// sayPrivateWords makes entry 2 private, and has entries 3 and 4 quote it.
func sayPrivateWords(h heed) contracts.Utterance {
	h.say(required("Keep the hotel under 300 euros.", "hotel"))
	private := required("Keep the hotel under 450 euros.", "hotel")
	private.ID, private.Text = "private", privateWords
	h.say(private)
	h.say(contracts.Utterance{Role: contracts.RoleAssistant, Text: "Noted: " + strings.ToUpper(privateWords) + " Anything else?"})
	call[contracts.Receipt](h, "decisions", contracts.Choice{Question: "Which hotel?", Choice: "The small one, as told: " + privateWords, Premises: []string{"2.1"}})
	h.say(banned("Never use emoji."))
	expectItems(h.t, h.apply(nil), "2.1", "5.1")
	h.check("The hotel is 500 euros.")
	h.expectStatuses("1.1 replaced, 2.1 active, 5.1 active")
	return private
}

func TestErasingAnUtteranceLeavesItInNoFile(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	h := start(t, services.Config{Data: dir})
	private := sayPrivateWords(h)
	h.in("other").say(banned("Never mention Thistlewick."))
	for _, folder := range []string{"spool/home", "sessions/home"} {
		if os.MkdirAll(filepath.Join(dir, folder), 0o700) != nil || os.WriteFile(filepath.Join(dir, folder, "a"), []byte(privateWords), 0o600) != nil {
			t.Fatal("cannot write to", folder)
		}
	}
	if found := filesHolding(dir, "450 euros"); len(found) < 5 {
		t.Fatalf("the scan finds the words only in %q", found)
	}

	receipt := h.eraseOne("private")
	expect(t, "the receipt", fmt.Sprint(receipt), "{home 6 2 [1.1] [3 4] [] false}")
	expectInNoFile(t, dir, "Quillfeather", "450 euros")
	h.expectUnsaid("Quillfeather")
	h.expectStatuses("1.1 to_check, 5.1 active")
	expect(t, "the status before it", call[contracts.Items](h, "items?as_of=1", nil).Items[0].Status, contracts.StatusActive)
	expect(t, "the status at it", call[contracts.Items](h, "items?as_of=2", nil).Items[0].Status, contracts.StatusToCheck)
	expect(t, "the echo", call[contracts.StoredUtterance](h, "utterances/@3", nil).Text, "Noted: "+strings.Repeat("*", len(privateWords)-1)+". Anything else?")
	h.refuses("utterances/private", nil, http.StatusNotFound, contracts.CodeNotFound, "no utterance")
	expect(t, "the receipt of a second erasure", fmt.Sprint(h.eraseOne("private")), fmt.Sprint(receipt))
	expect(t, "a retry is known", h.say(private).Duplicate, true)
	expect(t, "the next number", h.say(banned("Never shout.")).Seq, 7)
	h.expectReplaySame()
	want := h.snapshot()

	_ = h.Close()
	expectInNoFile(t, dir, "Quillfeather")
	if err := os.Remove(filepath.Join(dir, "heed.db")); err != nil {
		t.Fatal(err)
	}
	h = start(t, services.Config{Data: dir})
	expectSameBytes(t, h.snapshot(), want)
	expect(t, "a retry is known after a rebuild", h.say(private).Duplicate, true)
	expectItems(t, h.in("other").apply(nil), "1.1")
	expectInNoFile(t, dir, "Quillfeather")
}

func TestErasingReachesEveryServer(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, c cluster) {
		// Each has its own view, so the first holds the space in memory when the second erases.
		first, second := c.start(allBut("upkeep")...), c.start()
		sayPrivateWords(first)
		for range 8 {
			first.apply(nil)
		}
		second.eraseOne("private")
		for range 4 {
			first.expectUnsaid("Quillfeather")
		}
		first.say(required("Keep the hotel under 350 euros.", "hotel"))
		second.expectStatuses("1.1 replaced, 5.1 active, 7.1 active")
		first.expectReplaySame()

		var rows int
		err := c.openSQL().QueryRowContext(t.Context(), `SELECT (SELECT COUNT(*) FROM steps WHERE LOWER(step || outcome) LIKE $1) +
			(SELECT COUNT(*) FROM records WHERE LOWER(body) LIKE $1) + (SELECT COUNT(*) FROM receipts WHERE LOWER(body) LIKE $1)`, "%quillfeather%").Scan(&rows)
		if rows > 0 || err != nil {
			t.Errorf("%d rows hold the words, %v", rows, err)
		}
	})
}

func TestErasingHandsLaterChangesToWhatWasReplaced(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	for _, limit := range []int{300, 450, 500} {
		h.say(required(fmt.Sprintf("Keep the hotel under %d euros.", limit), "hotel"))
	}
	h.eraseOne("@2")
	h.expectStatuses("1.1 replaced, 3.1 active")
	h.eraseOne("@3")
	h.expectStatuses("1.1 to_check")
	h.expectReplaySame()
}

func TestErasingTakesWhatLaterTurnsBorrowed(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	h := start(t, services.Config{Data: dir})
	h.say(contracts.Utterance{Role: contracts.RoleAssistant, Text: "Shall I always book the Marzipan clinic for 90 euros?"})
	h.say(claimed("Yes, do that.", contracts.Claim{Act: contracts.ActAccept, Strength: contracts.StrengthMust}))
	h.say(banned("Never call my cousin Bartholomew."))
	twice := contracts.Utterance{ID: "twice", Text: "Never call my cousin Bartholomew. Never use emoji."}
	for _, quote := range []string{"Never call my cousin Bartholomew.", "Never use emoji."} {
		twice.Reading = append(twice.Reading, banned(quote).Reading...)
	}
	h.say(twice)
	call[contracts.Receipt](h, "corrections", contracts.Correction{Action: contracts.ActionRetag, Target: "3.1", Tags: &contracts.TagEdit{About: new("Wolpertinger")}})
	expect(t, "the reply quotes the proposal", strings.Contains(h.snapshot(), "Marzipan"), true)

	h.eraseOne("@1")
	h.eraseOne("@3")
	h.expectStatuses("2.1 ended, 4.1 ended, 4.2 active")
	expectInNoFile(t, dir, "Marzipan", "Bartholomew", "Wolpertinger")
	expect(t, "the retry of a blanked utterance is known", h.say(twice).Duplicate, true)
	h.expectReplaySame()
}

func TestErasingAnEntryOfAnotherKind(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	h := start(t, services.Config{Data: dir})
	call[contracts.Receipt](h, "decisions", contracts.Choice{Question: "Where to eat?", Choice: "The back room at Snodgrass and Sons"})
	call[contracts.Receipt](h, "open-checks", contracts.Unverified{Text: "Is the back room at Snodgrass and Sons free?", Due: time.Now().AddDate(1, 0, 0)})
	expect(t, "the receipt", fmt.Sprint(must(h.keeper().EraseEntry(t.Context(), 1))), "{home 3 1 [] [2] [] false}")
	expectInNoFile(t, dir, "Snodgrass")
	expect(t, "the count of decisions", call[contracts.Decisions](h, "decisions?all=true", nil).Total, 0)
	expect(t, "the count of open checks", call[contracts.OpenChecks](h, "open-checks", nil).Total, 1)

	expect(t, "erasing a marker", refusalCode(h.keeper().EraseEntry(t.Context(), 3)), contracts.CodeInvalid)
	expect(t, "erasing what is not there", refusalCode(h.keeper().EraseEntry(t.Context(), 4)), contracts.CodeNotFound)
	agent := client.New(h.URL(), token).As(contracts.AccessAgent).Space("home")
	expect(t, "an agent's erasure", refusalCode(agent.Erase(t.Context())), contracts.CodeForbidden)
}

func TestErasingASpaceFreesItsName(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	h := start(t, services.Config{Data: dir})
	private := sayPrivateWords(h)
	h.say(contracts.Utterance{ID: "Gossamer", Speaker: "Ottoline", Conversation: "Periwinkle", Text: "Never use tabs."})
	h.apply(object{"conversation": "Periwinkle"})
	expect(t, "the receipt", fmt.Sprint(must(h.keeper().Erase(t.Context()))), "{home 7 0 [] [] [] false}")
	expectInNoFile(t, dir, "Quillfeather", "emoji", "Which hotel", "Gossamer", "Ottoline")
	h.expectUnsaid("hotel")
	expect(t, "the count of spaces", call[contracts.Spaces](h, "/v1/spaces", nil).Total, 0)
	expect(t, "a second erasure's marker", must(h.keeper().Erase(t.Context())).Seq, 7)

	private.Text, private.Reading = "Never push to main.", nil
	expect(t, "the next number", h.say(private).Seq, 8)
	expectItems(t, h.apply(nil), "8.1")
	expect(t, "the spaces", fmt.Sprint(call[contracts.Spaces](h, "/v1/spaces", nil).Spaces), "[{home 8}]")
	h.expectReplaySame()
}

func TestErasingReachesACompressedMessage(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	h := c.start()
	h.say(contracts.Utterance{Role: contracts.RoleTool, Text: "Quillfeather " + noise(contracts.MaxUtteranceBytes-20, "<>&\x01\x02\x03\x04\x05")})
	h.apply(nil)
	streams := filepath.Join(c.folder(), "001") // the first temporary folder is that of NATS
	if len(filesHolding(streams, "Quillfeather")) == 0 {
		t.Fatal("the scan does not find the words")
	}
	h.eraseOne("@1")
	expectInNoFile(t, c.folder(), "Quillfeather")
}

// A server that stops while it erases leaves the work at whichever step it had reached.
func TestErasingIsResumedAfterAStop(t *testing.T) {
	t.Parallel()
	for _, subject := range []string{"heed.standins.>", "heed.readings.home.2", "$JS.API.STREAM.MSG.DELETE.LOG", "heed.erased"} {
		t.Run("at "+subject, func(t *testing.T) {
			t.Parallel()
			c := newCluster(t)
			rest, watcher := c.start(allBut("upkeep")...), c.connect().Conn
			sayPrivateWords(rest)
			expect(t, "with no upkeep, it is pending", must(rest.keeper().EraseUtterance(t.Context(), "private")).Pending, true)
			rest.apply(nil)
			reached := must(watcher.SubscribeSync(subject))
			_ = watcher.Flush()
			doomed := c.start("upkeep")
			must(reached.NextMsg(time.Minute))
			_ = doomed.Close()
			finished := must(watcher.SubscribeSync("heed.finished.home.>"))
			_ = watcher.Flush()
			if done := must(journal.Open(t.Context(), c.connect(), 1)); must(done.FinishedIn(t.Context(), "home")) == 0 {
				c.start("upkeep")
				must(finished.NextMsg(time.Minute))
			}
			rest.expectStatuses("1.1 to_check, 5.1 active")
			rest.expectUnsaid("Quillfeather")
			expectInNoFile(t, c.folder(), "Quillfeather")
		})
	}
}

func TestErasingWhileOthersWrite(t *testing.T) {
	onBothDatabases(t, func(t *testing.T, c cluster) {
		servers := []heed{c.start(), c.start()}
		sayPrivateWords(servers[0])
		var group sync.WaitGroup
		for i, h := range servers {
			group.Go(func() { converse(h, uint64(i), 15) })
			group.Go(func() {
				for _, id := range []string{"private", []string{"@1", "@5"}[i]} {
					if receipt, err := h.keeper().EraseUtterance(t.Context(), id); err != nil || receipt.Pending {
						t.Errorf("erasing %s gave %+v, %v", id, receipt, err)
					}
				}
			})
		}
		group.Wait()
		expect(t, "the count of entries", servers[1].entries(), 5+30+3)
		servers[1].expectUnsaid("Quillfeather")
		servers[0].expectReplaySame()
	})
}

func TestErasingATenantAndItsRetention(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	h := c.start()
	for _, space := range []string{"acme-a", "acme-b", "acorn", "brief-a"} {
		h.in(space).say(banned("Never mention " + space + "-Thistlewick."))
		h.in(space).apply(nil)
	}
	names := func(heed *client.Client) (names []string) {
		for _, space := range must(heed.Spaces(t.Context(), contracts.SpacesRequest{})).Spaces {
			names = append(names, space.Name)
		}
		return names
	}
	admin, tenant := client.New(h.URL(), token), h.clientWithKey(contracts.KeyTerms{Name: "acme", Role: contracts.AccessAdmin, Prefix: "acme-"})
	expect(t, "the tenant's spaces", fmt.Sprint(names(tenant)), "[acme-a acme-b]")
	expect(t, "erasing a wider prefix", refusalCode(tenant.EraseTenant(t.Context(), "ac")), contracts.CodeForbidden)
	expect(t, "a person's erasure", refusalCode(admin.As(contracts.AccessPerson).EraseTenant(t.Context(), "acme-")), contracts.CodeForbidden)
	expect(t, "another's retention", refusalCode(tenant.SetRetention(t.Context(), "brief-", contracts.RetentionRequest{Seconds: 1})), contracts.CodeForbidden)
	expect(t, "the count of erased spaces", len(must(tenant.EraseTenant(t.Context(), "acme-")).Spaces), 2)
	expect(t, "the spaces left", fmt.Sprint(names(admin)), "[acorn brief-a]")

	finished := must(c.connect().Conn.SubscribeSync("heed.finished.brief-a.>"))
	must(admin.SetRetention(t.Context(), "acorn", contracts.RetentionRequest{Seconds: 3600}))
	// Each setting has upkeep look again, until the entry is a second old.
	for expired := false; !expired; {
		must(admin.SetRetention(t.Context(), "brief-", contracts.RetentionRequest{Seconds: 1}))
		_, err := finished.NextMsg(300 * time.Millisecond)
		expired = err == nil
	}
	must(admin.SetRetention(t.Context(), "brief-", contracts.RetentionRequest{}))
	expect(t, "the retentions", fmt.Sprint(must(admin.Retentions(t.Context(), contracts.PageRequest{})).Retentions), "[{acorn {3600}}]")
	expectItems(t, h.in("brief-a").apply(nil))
	expectItems(t, h.in("acorn").apply(nil), "1.1")
	expectInNoFile(t, c.folder(), "acme-a-Thistlewick", "acme-b-Thistlewick", "brief-a-Thistlewick")
}
