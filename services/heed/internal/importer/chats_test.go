package importer_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/services/heed/internal/importer"
)

// export writes a Claude export with one short conversation for each number from first to last.
func export(first, last int) string {
	var conversations []string
	for i := first; i <= last; i++ {
		conversations = append(conversations, fmt.Sprintf(`{"uuid":"c%d","chat_messages":[{"uuid":"m","sender":"human","text":"Hello, number %d"}]}`, i, i))
	}
	return "[" + strings.Join(conversations, ",") + "]"
}

func zipped(t *testing.T, files map[string]string) string {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, text := range files {
		must(io.WriteString(must(archive.Create(name)), text))
	}
	check(t, archive.Close())
	return data.String()
}

func (p project) store(file string) (importer.Report, error) {
	return must(importer.Plan(p.t.Context(), file, importer.Options{Root: p.root}))[0].Store(p.t.Context(), p.space)
}

func TestShardsZippedOrNot(t *testing.T) {
	p := newProject(t)
	files := map[string]string{"conversations-000.json": export(1, 2), "conversations-001.json": export(3, 5), "users.json": "{}", "__MACOSX/conversations.json": "x"}
	if report := must(p.store(p.write("export.zip", zipped(t, files)))); report.Stored != 5 || report.Format != "claude" || report.Behind != 0 {
		t.Errorf("the zip: %+v", report)
	}
	for name, text := range files {
		p.write("unpacked/"+name, text)
	}
	if report := must(p.store(p.root + "/unpacked")); report.Changed() || report.Known != 5 {
		t.Errorf("the folder: %+v", report)
	}
}

func TestBadZipsAreRefused(t *testing.T) {
	p := project{t: t, root: t.TempDir()}
	large := zipped(t, map[string]string{"conversations.json": export(1, 1) + strings.Repeat(" ", 1<<20)})
	// The same zip, with a directory that declares 1,000 bytes for its file.
	size := strings.LastIndex(large, "PK\x01\x02") + 24
	understated := large[:size] + "\xe8\x03\x00\x00" + large[size+4:]
	for data, want := range map[string]string{
		large: "expand past the limit of 1.0 MiB", understated: "not a valid zip", large[:100]: "cut short",
		zipped(t, map[string]string{"a.png": "x", "b.png": "x"}): "holds no conversations.json",
	} {
		_, err := importer.Plan(t.Context(), p.write("a.zip", data), importer.Options{Root: p.root, MaxExpanded: 1 << 20})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// line stands between a client and the server, and sees each batch on its way.
type line struct {
	http.RoundTripper
	batch func(words int) (*http.Response, error)
}

func (l line) RoundTrip(r *http.Request) (*http.Response, error) {
	if strings.HasSuffix(r.URL.Path, "/batch") {
		if response, err := l.batch(bytes.Count(must(io.ReadAll(must(r.GetBody()))), []byte("Hello"))); response != nil || err != nil {
			return response, err
		}
	}
	return l.RoundTripper.RoundTrip(r)
}

func TestAnInterruptedImportSendsOnlyTheRest(t *testing.T) {
	p := newProject(t)
	file, sent, busy := p.write("conversations.json", export(1, 260)), 0, 0
	direct := p.heed.HTTP.Transport
	p.heed.HTTP.Transport = line{direct, func(words int) (response *http.Response, err error) {
		if sent += words; sent > 250 {
			err = errors.New("the line is down")
		}
		return response, err
	}}
	if _, err := p.store(file); err == nil || !strings.Contains(err.Error(), "stopped after 250") {
		t.Fatalf("got %v", err)
	}
	for must(p.space.Changes(t.Context(), contracts.PageRequest{})).Behind > 0 {
		continue // each call waits for the pipeline
	}

	sent = 0
	p.heed.HTTP.Transport = line{direct, func(words int) (response *http.Response, err error) {
		if busy++; busy <= 5 { // more often than the client tries by itself
			body := io.NopCloser(strings.NewReader(`{"code":"unavailable","detail":"busy","retry_after":1}`))
			return &http.Response{StatusCode: http.StatusServiceUnavailable, Body: body}, nil
		}
		sent += words
		return response, err
	}}
	if report := must(p.store(file)); report.Known != 250 || report.Stored != 10 || sent != 10 {
		t.Errorf("%d known, %d stored and %d sent", report.Known, report.Stored, sent)
	}
}
