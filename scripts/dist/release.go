package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"time"

	"github.com/heed-project/heed/scripts/internal/program"
)

var semanticVersion = regexp.MustCompile(`^v(\d+\.\d+\.\d+)([-+][0-9A-Za-z.+-]+)?$`)

type release struct {
	version string
	// time is that of every file in the archives and packages.
	time    time.Time
	scratch string
}

// staged is the folder in which finished files wait until all are built.
func (r release) staged() string { return filepath.Join(r.scratch, "staged") }

// identify asks git for what the caller has not given: the version, and the time in SOURCE_DATE_EPOCH.
func identify(ctx context.Context, checkout, version string) (release, error) {
	git := program.Runner{Dir: checkout}
	epoch := os.Getenv("SOURCE_DATE_EPOCH")
	if epoch == "" {
		var err error
		if epoch, err = git.Run(ctx, "git", "log", "-1", "--format=%ct"); err != nil {
			return release{}, fmt.Errorf("without git history, set SOURCE_DATE_EPOCH and -version: %w", err)
		}
	}
	seconds, err := strconv.ParseInt(epoch, 10, 64)
	if err != nil {
		return release{}, fmt.Errorf("SOURCE_DATE_EPOCH must be a number of seconds: %w", err)
	}
	r := release{version: version, time: time.Unix(seconds, 0).UTC()}
	if r.version == "" {
		if r.version, err = versionOfCommit(ctx, git); err != nil {
			return release{}, fmt.Errorf("without git history, set -version: %w", err)
		}
	}
	if !semanticVersion.MatchString(r.version) {
		return release{}, fmt.Errorf("the version %q is not of the form v1.2.3", r.version)
	}
	return r, nil
}

func versionOfCommit(ctx context.Context, git program.Runner) (string, error) {
	git.Env = []string{"TZ=UTC"}
	version, err := git.Run(ctx, "git", "describe", "--tags", "--exact-match", "--match", "v[0-9]*")
	if err != nil {
		version, err = git.Run(ctx, "git", "log", "-1", "--abbrev=12", "--date=format-local:%Y%m%d%H%M%S", "--format=v0.0.0-%cd-%h")
	}
	if err != nil {
		return "", err
	}
	changes, err := git.Run(ctx, "git", "status", "--porcelain")
	if changes != "" {
		version += "+dirty"
	}
	return version, err
}
