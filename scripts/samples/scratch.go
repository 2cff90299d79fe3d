//go:build unix

package main

import (
	"io/fs"
	"maps"
	"net"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const (
	shownHome      = "/home/you"
	defaultAddress = "127.0.0.1:7433"
)

var loopbackAddress = regexp.MustCompile(`(127\.0\.0\.1|localhost):[1-9]\d+`)

// A scratch is where one page runs: an empty home, with an empty git repository named shop in it.
type scratch struct {
	*shell
	heed     string
	home     string
	actual   map[string]string // what the page's addresses and varying words stand for in this run
	standIns []*httptest.Server
}

// newScratch has heed listen at the given address. With port 0 a page can have several data folders.
func newScratch(heed, listen string) (*scratch, error) {
	home, err := os.MkdirTemp("", "heed-samples-")
	if err != nil {
		return nil, err
	}
	s := &scratch{heed: heed, home: home, actual: map[string]string{}}
	if err := s.start(listen); err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}

func (s *scratch) start(listen string) error {
	for _, dir := range []string{s.project(), s.path(".bin"), s.path(".commands")} {
		if err := os.Mkdir(dir, 0o700); err != nil {
			return err
		}
	}
	if err := os.Symlink(s.heed, s.path(".bin/heed")); err != nil {
		return err
	}
	listen, err := s.localise(listen)
	if err != nil {
		return err
	}
	// A sample that names another host reaches only this proxy, which refuses.
	wall := s.keep(startWall())
	env := []string{
		"HOME=" + s.home, "PATH=" + s.path(".bin") + ":" + os.Getenv("PATH"), "TZ=UTC", "LANG=C.UTF-8",
		"HEED_SPACE=shop", "HEED_LISTEN=" + listen, "HEED_ENCODER=off", "HEED_IDLE_EXIT=3m",
		"http_proxy=" + wall, "https_proxy=" + wall, "no_proxy=127.0.0.1,localhost",
		"GIT_CONFIG_NOSYSTEM=1", "GIT_AUTHOR_NAME=You", "GIT_COMMITTER_NAME=You", "EMAIL=you@example.com",
	}
	git := exec.Command("git", "init", "--quiet", "--initial-branch=main", s.project())
	git.Env = env
	if err := git.Run(); err != nil {
		return err
	}
	shell, err := startShell(s.project(), s.path(".commands"), env)
	if err == nil {
		s.shell = shell
	}
	return err
}

func (s *scratch) path(name string) string { return filepath.Join(s.home, name) }
func (s *scratch) project() string         { return s.path("shop") }

// keep returns the URL of a server that is closed with the scratch.
func (s *scratch) keep(server *httptest.Server) string {
	s.standIns = append(s.standIns, server)
	return server.URL
}

// localise puts this run's values into a sample. Each loopback address gets a free port of its own.
func (s *scratch) localise(sample string) (string, error) {
	var pairs []string
	for _, address := range loopbackAddress.FindAllString(sample, -1) {
		if s.actual[address] != "" {
			continue
		}
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			return "", err
		}
		defer listener.Close() // only at the end, so that two addresses never get one port
		s.actual[address] = listener.Addr().String()
	}
	for _, shown := range longestFirst(s.actual) {
		pairs = append(pairs, shown, s.actual[shown])
	}
	return strings.NewReplacer(pairs...).Replace(sample), nil
}

// asShown turns this run's home and addresses back into the page's.
func (s *scratch) asShown(printed string) string {
	pairs := []string{s.home, shownHome}
	for shown, actual := range s.actual {
		if loopbackAddress.MatchString(actual) {
			pairs = append(pairs, actual, shown)
		}
	}
	return strings.NewReplacer(pairs...).Replace(printed)
}

func longestFirst(values map[string]string) []string {
	return slices.SortedFunc(maps.Keys(values), func(a, b string) int { return len(b) - len(a) })
}

func (s *scratch) close() {
	if s.shell != nil {
		s.shell.close()
	}
	// A background server has left the shell's process group, so each data folder is asked to stop its own.
	_ = filepath.WalkDir(s.home, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "server.log" {
			stop := exec.Command(s.heed, "stop", "--data", filepath.Dir(path))
			stop.Env = []string{"HOME=" + s.home}
			_ = stop.Run()
		}
		return nil
	})
	for _, server := range s.standIns {
		server.Close()
	}
	_ = os.RemoveAll(s.home)
}
