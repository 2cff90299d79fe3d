package encoder

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// patience is how long the hub may stay silent.
const patience = 2 * time.Minute

var (
	errNotOnHub = errors.New("the hub has no such file, or it is not public")
	hexChecksum = regexp.MustCompile(`^([0-9a-f]{40}|[0-9a-f]{64})$`)
)

// hubClient stops at the redirect to a large file's storage, since that answer carries its checksum and size.
var hubClient = &http.Client{
	Timeout: patience,
	CheckRedirect: func(next *http.Request, earlier []*http.Request) error {
		if next.Response.Header.Get("X-Linked-Size") != "" || len(earlier) >= 10 {
			return http.ErrUseLastResponse
		}
		return nil
	},
}

// listFiles describes the files of the model's newest commit, with the weights last.
func listFiles(ctx context.Context, model string) ([]remoteFile, error) {
	endpoint := strings.TrimRight(cmp.Or(os.Getenv("HF_ENDPOINT"), "https://huggingface.co"), "/")
	revision := "main"
	var files []remoteFile
	for _, name := range []string{configFile, modulesFile, sentenceFile, poolingFile, tokenizerFile, weightsFile} {
		file := remoteFile{name: name, url: endpoint + "/" + model + "/resolve/" + url.PathEscape(revision) + "/" + name}
		commit, err := file.describe(ctx)
		if name == sentenceFile && errors.Is(err, errNotOnHub) {
			continue
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		files, revision = append(files, file), cmp.Or(commit, revision)
	}
	return files, nil
}

// describe fills in the size and checksum, and returns the commit that the hub answered from.
func (f *remoteFile) describe(ctx context.Context) (commit string, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodHead, f.url, nil)
	if err != nil {
		return "", err
	}
	request.Header.Set("Accept-Encoding", "identity")
	response, err := hubClient.Do(request)
	if err != nil {
		return "", err
	}
	defer func() { _ = response.Body.Close() }()
	switch status := response.StatusCode; {
	case status == http.StatusNotFound, status == http.StatusForbidden, status == http.StatusUnauthorized:
		return "", fmt.Errorf("%w (%s)", errNotOnHub, response.Status)
	case status >= http.StatusBadRequest:
		return "", fmt.Errorf("the hub answered %s", response.Status)
	}
	header := response.Header
	f.checksum = strings.Trim(strings.TrimPrefix(cmp.Or(header.Get("X-Linked-Etag"), header.Get("Etag")), "W/"), `"`)
	f.size, err = strconv.ParseInt(cmp.Or(header.Get("X-Linked-Size"), header.Get("Content-Length")), 10, 64)
	if err != nil || f.size < 0 || !hexChecksum.MatchString(f.checksum) {
		return "", errors.New("the hub gave no size or no checksum")
	}
	return header.Get("X-Repo-Commit"), nil
}
