package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/heed-project/heed/scripts/internal/licence"
	"github.com/heed-project/heed/scripts/internal/platform"
	"github.com/heed-project/heed/scripts/internal/program"
)

const stampedVersion = "github.com/heed-project/heed/internal/version.stamped"

func (r release) buildArchives(ctx context.Context, platforms []platform.Platform) error {
	if err := pinToolchain(ctx); err != nil {
		return err
	}
	papers, err := papers(ctx)
	if err != nil {
		return err
	}
	for _, p := range platforms {
		fmt.Println("dist: building for", p)
		binary, err := r.compile(ctx, p)
		if err != nil {
			return err
		}
		contents := archive{
			folder: fmt.Sprintf("heed_%s_%s_%s", r.version[1:], p.OS, p.Arch),
			time:   r.time,
			files:  append([]file{binary}, papers...),
		}
		pack, extension := contents.tarGz, ".tar.gz"
		if p.OS == "windows" {
			pack, extension = contents.zip, ".zip"
		}
		packed, err := pack()
		if err != nil {
			return fmt.Errorf("pack %s: %w", contents.folder, err)
		}
		if err := os.WriteFile(filepath.Join(r.staged(), contents.folder+extension), packed, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// pinToolchain has every later go command be the one that go.mod names, whichever is installed.
// That decides the binary's bytes, and which security fixes its standard library has.
func pinToolchain(ctx context.Context) error {
	described, err := program.Runner{}.Run(ctx, "go", "mod", "edit", "-json", "go.mod")
	if err != nil {
		return err
	}
	var module struct{ Toolchain string }
	if err := json.Unmarshal([]byte(described), &module); err != nil {
		return err
	}
	if module.Toolchain == "" {
		return errors.New("go.mod names no toolchain")
	}
	return os.Setenv("GOTOOLCHAIN", module.Toolchain)
}

func (r release) compile(ctx context.Context, p platform.Platform) (file, error) {
	name := "heed"
	if p.OS == "windows" {
		name += ".exe"
	}
	path := filepath.Join(r.scratch, name)
	linking := fmt.Sprintf("-s -w -X %s=%s", stampedVersion, r.version)
	if _, err := (program.Runner{Env: p.Env()}).Run(ctx, "go", "build", "-trimpath", "-ldflags", linking, "-o", path, platform.Main); err != nil {
		return file{}, err
	}
	data, err := os.ReadFile(path)
	return file{name, 0o755, data}, err
}

// papers go beside each binary. They cover every platform, so an archive is the same whichever others are built.
func papers(ctx context.Context) ([]file, error) {
	works, err := licence.InBinary(ctx, ".", platform.All)
	if err != nil {
		return nil, err
	}
	if err := licence.JudgeAll(works); err != nil {
		return nil, err
	}
	var files []file
	for _, name := range []string{"README.md", "LICENSE", "NOTICE"} {
		data, err := os.ReadFile(name)
		if err != nil {
			return nil, err
		}
		files = append(files, file{name, 0o644, data})
	}
	return append(files, file{"THIRD_PARTY_NOTICES", 0o644, []byte(licence.Notices(works))}), nil
}
