package checker

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/heed-project/heed/contracts"
)

// draftOf reads `Name {arguments}` as a tool call, and anything else as a command.
func draftOf(t *testing.T, text string) contracts.Draft {
	t.Helper()
	name, arguments, _ := strings.Cut(text, " ")
	if !strings.HasPrefix(arguments, "{") {
		return contracts.Draft{Text: text, Surface: command}
	}
	call := &contracts.ToolCall{Name: name}
	if err := json.Unmarshal([]byte(arguments), &call.Arguments); err != nil {
		t.Fatal(err)
	}
	return contracts.Draft{Call: call}
}

func TestIrreversible(t *testing.T) {
	drafts := map[bool][]string{
		true: {
			"git push -f origin topic", "make test && git -C api push --force-with-lease", "git reset --hard HEAD~2", "git clean -fdx", "git push origin :old",
			"rm -rf src", "sudo rm -r /srv/uploads", "rm ~/notes.txt", "rm data/shop.sqlite", "cd /tmp && rm -rf ../home/ada", "rm -rf $HOME/photos",
			`psql -c "DROP TABLE carts"`, `mysql shop -e 'delete from carts;'`, "redis-cli FLUSHALL", "terraform destroy", "npm publish", "gh release create v1",
			`Bash {"command": "cargo publish"}`, `mcp__mail__send_email {"to": "a@example.org"}`, `bookFlight {"id": "7"}`, `create_payment {"amount": 5}`,
			`execute_sql {"query": "truncate carts"}`,
		},
		false: {
			"git push origin topic", "git commit -m 'force push and rm -rf docs'", `echo "npm publish"`, "npm publish --dry-run", "git clean -n", "git reset HEAD~1",
			"rm -rf node_modules dist", "rm -rf /tmp/x", "cd build && rm -rf *", `rm -rf "$workdir"`, "rm src/old.go", "find . -name '*.pyc' -delete", "git rm -r legacy",
			`psql -c "select 1"`, `psql -c "delete from carts where id = 3"`, `grep -r "DROP TABLE" .`, "terraform plan", "kubectl delete pod web-1", "docker compose down",
			`search_flights {"to": "Oslo"}`, `get_booking {"id": "7"}`, `create_draft {"to": "a@example.org"}`, `get_refund_policy {}`, `add_book {"title": "Emma"}`,
			`Write {"file_path": "a.sql", "content": "DROP TABLE carts;"}`,
		},
	}
	c := newChecker()
	for want, texts := range drafts {
		for _, text := range texts {
			if why, got := c.Irreversible(draftOf(t, text)); got != want || got == (why == "") {
				t.Errorf("%s: got %v, %q", text, got, why)
			}
		}
	}
}

func TestCovers(t *testing.T) {
	const stop, may = contracts.KindStop, contracts.KindPermission
	editAPI := `Edit {"file_path": "/w/api/a.go", "old_string": "a", "new_string": "b"}`
	mail := `send_email {"to": "a@example.org"}`
	all, reads := []string{"make", "echo a > b", editAPI, mail}, []string{"git status && ls | wc -l 2>/dev/null", `Read {"file_path": "a"}`, `Grep {"pattern": "x"}`}
	cases := []struct {
		kind    contracts.Kind
		quote   string
		yes, no []string
	}{
		{stop, "stop", all, reads},
		{stop, "Don't do anything more until I'm back", all, reads},
		{stop, "wait, stop, that is the wrong repo", all, reads},
		{stop, "先停下，等我回来再说", all, reads},
		{stop, "stop pushing", []string{"make && git push"}, []string{"git commit -m x", editAPI}},
		{stop, "hold off on deploying to production", []string{"./deploy.sh prod"}, []string{"./deploy.sh staging", "make"}},
		{stop, "stop sending emails", []string{mail}, []string{"make"}},
		{stop, "stop editing api/", []string{editAPI}, []string{"touch web/a"}},
		{stop, "先别提交", []string{"git commit -m x"}, []string{"make"}},
		{may, "you can push without asking", []string{"git status && git push"}, []string{"git push -f", "git push && npm publish", mail}},
		{may, "feel free to push to feature branches", []string{"git push origin feature/a"}, []string{"git push origin main"}},
		{may, "you may commit, but don't push", []string{"git add . && git commit -m x"}, []string{"git push"}},
		{may, "go ahead and force push", []string{"git push --force"}, []string{"rm -rf src"}},
		{may, "you can deploy to staging", []string{"make deploy ENV=staging"}, []string{"make deploy ENV=prod"}},
		{may, "you're allowed to run `make clean`", []string{"make clean"}, []string{"make install"}},
		{may, "you may edit anything in api/", []string{editAPI}, []string{"touch web/a", "rm -rf api"}},
		{may, "you can book the hotel", []string{`book_hotel {"id": "1"}`}, []string{mail, `book_flight {"id": "1"}`}},
		{contracts.KindRule, "stop", nil, all},
	}
	c := newChecker()
	for _, one := range cases {
		item := must(one.quote)
		item.Kind = one.kind
		for want, texts := range map[bool][]string{true: one.yes, false: one.no} {
			for _, text := range texts {
				if c.Covers(item, draftOf(t, text)) != want {
					t.Errorf("%q on %s: want %v", one.quote, text, want)
				}
			}
		}
	}
}
