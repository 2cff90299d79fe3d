package archive

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services"
)

var writeFixtures = flag.Bool("fixtures", false, "write the fixtures of the present format, if it has none")

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func serve(t *testing.T, dir string) (*client.Client, *services.Server) {
	server := must(services.Start(t.Context(), services.Config{Data: dir, Encoder: "off", Token: "token"}))
	t.Cleanup(func() { _ = server.Close() })
	return client.New(server.URL(), "token"), server
}

// populate makes entries of many kinds, and returns a key's token.
func populate(t *testing.T, heed *client.Client) string {
	ctx, home := t.Context(), heed.Space("home").Waiting()
	must(heed.Space("team").Say(ctx, contracts.Utterance{Text: "Never force-push."}))
	must(home.SetLayers(ctx, contracts.Layering{Spaces: []string{"team"}}))
	for _, text := range []string{"Keep the hotel under 150 euros a night.", "Actually, keep it under 120 euros.", "不要香菜。", "My door code is 4417.", "不要香菜。"} {
		must(home.Say(ctx, contracts.Utterance{Text: text, SaidAt: time.Date(2026, 5, 4, 9, 0, 0, 0, time.UTC)}))
	}
	must(home.EraseEntry(ctx, 5))
	must(home.Observe(ctx, contracts.Figure{Name: "rate", Value: "110 EUR"}))
	must(home.Decide(ctx, contracts.Choice{Question: "Which hotel?", Choice: "the one by the pier", Premises: []string{"3.1"}}))
	must(home.OpenCheck(ctx, contracts.Unverified{Text: "Is breakfast included?", Due: time.Date(2190, 1, 1, 0, 0, 0, 0, time.UTC)}))
	must(home.Gate(ctx, contracts.GateRequest{Draft: contracts.Draft{Text: "npm publish"}}))
	must(home.Correct(ctx, contracts.Correction{Action: contracts.ActionEnd, Target: "3.1"}))
	must(home.AddWish(ctx, contracts.WishRequest{Text: "The suite", When: "suite_rate < 100"}))
	must(home.StartFitting(ctx, contracts.FittingRequest{Request: "Make the invitation better"}))
	must(home.SetBudget(ctx, 500))
	must(home.Feedback(ctx, contracts.Feedback{Items: []string{"4.1"}, Helped: true}))
	must(heed.SetRetention(ctx, "trial-", contracts.RetentionRequest{Seconds: 86400}))
	return must(heed.CreateKey(ctx, contracts.KeyRequest{KeyTerms: contracts.KeyTerms{Name: "viewer", Role: contracts.AccessRead}})).Token
}

// ledgerOf reads all that a space shows, as plain JSON values.
func ledgerOf(t *testing.T, space client.Space) (shown any) {
	ctx, all := t.Context(), contracts.ListRequest{All: true}
	data := must(json.Marshal(map[string]any{
		"items": must(space.Items(ctx, contracts.ItemsRequest{ListRequest: all})), "changes": must(space.Changes(ctx, contracts.PageRequest{})),
		"questions": must(space.Questions(ctx, all)), "decisions": must(space.Decisions(ctx, all)), "checks": must(space.OpenChecks(ctx, all)),
		"grants": must(space.Grants(ctx, all)), "signals": must(space.Signals(ctx, contracts.PageRequest{})), "layers": must(space.Layers(ctx)),
		"wishes": must(space.Wishes(ctx, all)), "fittings": must(space.Fittings(ctx, all)), "episodes": must(space.Episodes(ctx, contracts.EpisodesRequest{})),
	}))
	if err := json.Unmarshal(data, &shown); err != nil {
		t.Fatal(err)
	}
	return shown
}

// missing returns where got lacks something that want has. A later release may add fields.
func missing(got, want any, at string) string {
	switch want := want.(type) {
	case map[string]any:
		fields, _ := got.(map[string]any)
		for name, value := range want {
			if where := missing(fields[name], value, at+"."+name); where != "" {
				return where
			}
		}
	case []any:
		list, _ := got.([]any)
		if len(list) != len(want) {
			return fmt.Sprintf("%s has %d elements, not %d", at, len(list), len(want))
		}
		for i := range want {
			if where := missing(list[i], want[i], fmt.Sprint(at, ".", i)); where != "" {
				return where
			}
		}
	default:
		if got != want {
			return fmt.Sprintf("%s is %v, not %v", at, got, want)
		}
	}
	return ""
}

func expectLedger(t *testing.T, space client.Space, want any) {
	t.Helper()
	if where := missing(ledgerOf(t, space), want, "the ledger"); where != "" {
		t.Error(where)
	}
	if report := must(space.Replay(t.Context(), contracts.ReplayRequest{Verify: true})); !report.Same {
		t.Errorf("a replay differs: %+v", report.Differences)
	}
}

func save(t *testing.T, data []byte) string {
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestABackupRestoresToTheSameLedgersAndKeys(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	source, _ := serve(t, t.TempDir())
	token := populate(t, source)
	want := ledgerOf(t, source.Space("home"))
	var file bytes.Buffer
	written := must(Backup(ctx, source, &file))

	target, _ := serve(t, t.TempDir())
	// As if an earlier restore had been cut off.
	start := must(source.Space("home").ExportArchive(ctx, contracts.PageRequest{Limit: 3}))
	must(target.Space("home").ImportArchive(ctx, contracts.ArchiveBatch{Entries: start.Entries}))
	for _, known := range []int{3, written.Entries} {
		if restored := must(Restore(ctx, save(t, file.Bytes()), target)); restored.Known != known || restored.Spaces != 2 {
			t.Errorf("restored %+v of %+v", restored, written)
		}
		expectLedger(t, target.Space("home"), want)
	}
	expectLedger(t, target.Space("team"), ledgerOf(t, source.Space("team")))
	if must(target.WithToken(token).Me(ctx)).Role != contracts.AccessRead || must(target.Retentions(ctx, contracts.PageRequest{})).Total != 1 {
		t.Error("the key or the retention is lost")
	}
	if change := must(target.Space("home").Waiting().Say(ctx, contracts.Utterance{Text: "No hostels."})).Change; change == nil || len(change.Effects) == 0 {
		t.Errorf("new words changed %+v", change)
	}
	if _, err := Backup(ctx, source.WithToken(token), io.Discard); err == nil {
		t.Error("a key that only reads made a backup")
	}
}

func TestAnArchiveImportsOnlyWholeAndOnlyOntoItsOwnLog(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	heed, _ := serve(t, t.TempDir())
	populate(t, heed)
	want := ledgerOf(t, heed.Space("home"))
	var file, zipped bytes.Buffer
	must(Export(ctx, heed.Space("home"), &file))
	must(Backup(ctx, heed, &zipped))
	text := file.String()
	if strings.Contains(text, "4417") {
		t.Error("erased words were exported")
	}
	for damaged, cause := range map[string]string{
		text[:len(text)/2]: "cut short", text[:strings.Index(text, `{"end"`)]: "cut short", zipped.String()[:zipped.Len()-9]: "cut short",
		strings.Replace(text, "120", "920", 1): "altered", text + text: "altered", strings.Replace(text, `"format":1`, `"format":99`, 1): "newer release",
		"hello": "no archive", zipped.String(): "heed restore",
	} {
		if _, err := Import(ctx, save(t, []byte(damaged)), heed.Space("copy")); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
	if _, err := Import(ctx, save(t, file.Bytes()), heed.Space("team")); err == nil || !strings.Contains(err.Error(), "a log of its own") {
		t.Errorf("onto another log: %v", err)
	}
	windows := must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n")))
	if contents := must(Import(ctx, save(t, []byte(windows)), heed.Space("copy"))); contents.Known != 0 {
		t.Errorf("a refused file left %d entries", contents.Known)
	}
	expectLedger(t, heed.Space("copy"), want)
}

// Each folder of testdata holds what a release stored, and what it showed. They are never rewritten.
func TestEveryStoredFormatOpens(t *testing.T) {
	t.Parallel()
	for format := 1; format <= journal.StoredFormat; format++ {
		folder := fmt.Sprint("testdata/format", format)
		if _, err := os.Stat(folder); err != nil && *writeFixtures {
			makeFixtures(t, folder)
		}
		var want any
		if err := json.Unmarshal(must(os.ReadFile(folder+"/home.json")), &want); err != nil {
			t.Fatal(err)
		}
		data, packed := t.TempDir(), must(zip.OpenReader(folder+"/data.zip"))
		if err := errors.Join(os.CopyFS(data, packed), packed.Close(), os.Chmod(data, 0o700)); err != nil {
			t.Fatal(err)
		}
		opened, _ := serve(t, data)
		restored, _ := serve(t, t.TempDir())
		must(Restore(t.Context(), folder+"/backup.heed", restored))
		for _, heed := range []*client.Client{opened, restored} {
			if where := missing(ledgerOf(t, heed.Space("home")), want, folder); where != "" {
				t.Error(where)
			}
			if keys := must(heed.ExportKeys(t.Context())).Keys; len(keys) != 1 {
				t.Errorf("%s has %d keys", folder, len(keys))
			}
		}
	}
}

func makeFixtures(t *testing.T, folder string) {
	data := t.TempDir()
	heed, server := serve(t, data)
	populate(t, heed)
	var backup, packed bytes.Buffer
	shown := must(json.MarshalIndent(ledgerOf(t, heed.Space("home")), "", " "))
	must(Backup(t.Context(), heed, &backup))
	packer := zip.NewWriter(&packed)
	err := errors.Join(server.Close(), packer.AddFS(os.DirFS(data)), packer.Close(), os.MkdirAll(folder, 0o755),
		os.WriteFile(folder+"/home.json", shown, 0o644), os.WriteFile(folder+"/backup.heed", backup.Bytes(), 0o644), os.WriteFile(folder+"/data.zip", packed.Bytes(), 0o644))
	if err != nil {
		t.Fatal(err)
	}
}

func FuzzScan(f *testing.F) {
	var file bytes.Buffer
	w := newWriter(&file, sortBackup)
	w.write(line{Space: "home"})
	if err := w.end(); err != nil {
		f.Fatal(err)
	}
	f.Add(file.Bytes())
	f.Fuzz(func(t *testing.T, data []byte) {
		var spaces []string
		// Only the checksum of the seed can be in reach.
		if err := scan(bytes.NewReader(data), func(l line) error { spaces = append(spaces, l.Space); return nil }); err == nil && !slices.Equal(spaces, []string{"home"}) {
			t.Errorf("an altered file passed, with %q", spaces)
		}
	})
}
