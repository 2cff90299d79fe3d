package encoder

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"time"

	"github.com/gofrs/flock"
)

// DefaultModel reads about fifty languages, English and Chinese among them. It is a download of 480 MB.
const DefaultModel = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

var modelName = regexp.MustCompile(`^\w[\w.-]*/\w[\w.-]*$`)

func checkName(model string) error {
	if !modelName.MatchString(model) {
		return fmt.Errorf("%q is not a model name of the form owner/name", model)
	}
	return nil
}

// Dir returns the folder for a model in the user's cache. It need not exist.
func Dir(model string) (string, error) {
	if err := checkName(model); err != nil {
		return "", err
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("find the cache folder: %w", err)
	}
	return filepath.Join(cache, "heed", "models", filepath.FromSlash(model)), nil
}

// Pull downloads a model from huggingface.co, or from the hub at HF_ENDPOINT, through the proxy that
// the environment names. It resumes an earlier attempt, checks every file against the hub's checksum,
// and replaces those that differ. [Open] fails on the folder until it is complete.
//
// progress may be nil. It is called from the calling goroutine, last with done == total for each file.
func Pull(ctx context.Context, model, dir string, progress func(file string, done, total int64)) error {
	if err := checkName(model); err != nil {
		return err
	}
	if progress == nil {
		progress = func(string, int64, int64) {}
	}
	if err := pull(ctx, model, dir, progress); err != nil {
		return fmt.Errorf("pull %s: %w", model, err)
	}
	return nil
}

func pull(ctx context.Context, model, dir string, progress func(file string, done, total int64)) error {
	files, err := listFiles(ctx, model)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Join(dir, filepath.Dir(poolingFile)), 0o750); err != nil {
		return err
	}
	lock := flock.New(filepath.Join(dir, ".lock"))
	if _, err := lock.TryLockContext(ctx, 100*time.Millisecond); err != nil {
		return fmt.Errorf("wait for another download: %w", err)
	}
	defer func() { _ = lock.Close() }()

	weights := files[len(files)-1]
	for _, file := range files {
		if file.verify(file.path(dir)) == nil {
			progress(file.name, file.size, file.size)
			continue
		}
		if err := withdraw(weights, dir); err != nil {
			return err
		}
		if file.name == weightsFile {
			if _, err := readConfig(dir); err != nil {
				return err // Spares the large download for a model that cannot run.
			}
		}
		if err := file.download(ctx, dir, progress); err != nil {
			return fmt.Errorf("%s: %w", file.name, err)
		}
	}
	return nil
}

// withdraw makes a folder unusable while its files change. Weights that are still right are kept as a finished part.
func withdraw(weights remoteFile, dir string) error {
	switch err := weights.verify(weights.path(dir)); {
	case err == nil:
		return os.Rename(weights.path(dir), weights.partPath(dir))
	case errors.Is(err, fs.ErrNotExist):
		return nil
	}
	return os.Remove(weights.path(dir))
}
