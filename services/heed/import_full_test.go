//go:build full && linux

package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/heed-project/heed/services/heed/internal/importer"
)

// writeLargeExport writes a ChatGPT export in which, as in real ones, most bytes are the assistant's
// answers, search results and metadata. It returns how many turns are the person's.
func writeLargeExport(t *testing.T, name string, size int) (spoken int) {
	type object = map[string]any
	random := rand.New(rand.NewPCG(1, 2))
	nouns := strings.Fields("invoice garden schema lesson recipe budget route cache poster contract engine essay bicycle ceiling")
	noun := func() string { return nouns[random.IntN(len(nouns))] }
	pool := make([]string, 5000)
	for i := range pool {
		pool[i] = fmt.Sprintf("The %s depends on the %s in %d ways.%s", noun(), noun(), random.IntN(90), []string{" ", " ", "\n\n"}[i%3])
	}
	prose := func(sentences int) string {
		return strings.Join(pool[random.IntN(len(pool)-sentences):][:sentences], "")
	}
	prompts := []string{"How does the %s affect the %s?", "Rewrite the %s so that it mentions the %s.", "What is wrong with this %s and its %s?", "Thanks, and the %s or the %s?"}
	file, err := os.Create(name)
	if err != nil {
		t.Fatal(err)
	}
	out, opening := bufio.NewWriter(file), "["
	for written, c := 0, 0; written < size; c++ {
		mapping, last := object{}, ""
		add := func(role, text string, metadata object) {
			id := fmt.Sprintf("%016x-%016x", random.Uint64(), random.Uint64())
			metadata["request_id"], metadata["model_slug"] = id, "model"
			mapping[id], last = object{"id": id, "parent": last, "message": object{
				"id": id, "author": object{"role": role}, "create_time": 1.7e9 + c*3600 + len(mapping), "recipient": "all", "weight": 1,
				"status": "finished_successfully", "content": object{"content_type": "text", "parts": []string{text}}, "metadata": metadata,
			}}, id
		}
		for range 1 + random.IntN(9) {
			spoken++
			add("user", fmt.Sprintf(prompts[random.IntN(len(prompts))], noun(), noun()), object{})
			add("tool", "", object{"search_result_groups": []string{prose(50), prose(50), prose(50)}})
			add("assistant", prose(40+random.IntN(120))+"Shall I go on?", object{"content_references": prose(40)})
		}
		data, _ := json.Marshal(object{"title": noun(), "mapping": mapping, "current_node": last, "conversation_id": fmt.Sprint("c", c)})
		n, _ := fmt.Fprintf(out, "%s%s", opening, data)
		written, opening = written+n, ","
	}
	if _, err := out.WriteString("]"); err != nil || out.Flush() != nil || file.Close() != nil {
		t.Fatal("the export could not be written")
	}
	return spoken
}

func TestALargeExportImportsInLittleMemory(t *testing.T) {
	const size, limit = 200_000_000, 300_000_000
	dir, file := newLedger(t), filepath.Join(t.TempDir(), "conversations.json")
	spoken := writeLargeExport(t, file, size)
	cmd := dir.command("import", file, "--json")
	out, err := cmd.Output()
	var reports []importer.Report
	if err != nil || json.Unmarshal(out, &reports) != nil {
		t.Fatalf("%v: %.500s", err, out)
	}
	if got := reports[0]; got.Stored < spoken || got.Stored != got.Read || got.Behind > 0 {
		t.Errorf("of %d turns of the person's and their context, %d were stored and %d are unread", spoken, got.Stored, got.Behind)
	}
	client := cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss << 10

	heed, _, err := (&app{data: string(dir)}).connect(false)
	if err != nil {
		t.Fatal(err)
	}
	running, err := heed.Status(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", running.PID))
	_, peak, _ := strings.Cut(string(status), "VmHWM:")
	var server int64
	if _, unread := fmt.Sscan(peak, &server); unread != nil {
		t.Fatal(err, unread)
	}
	t.Logf("%d utterances; peak of the client %d MB, and of the server %d MB", reports[0].Stored, client/1e6, server<<10/1e6)
	if client+server<<10 > limit {
		t.Errorf("together they are over %d MB", int(limit/1e6))
	}
}
