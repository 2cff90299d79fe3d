package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/heed-project/heed/pkg/encoder"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

type pulled struct {
	Model  string `json:"model"`
	Folder string `json:"folder"`
	// Default says that a server uses it with no setting.
	Default bool `json:"default"`
}

func (a *app) model() *cobra.Command {
	cmd := &cobra.Command{
		Use: "model", Short: "Get the optional local encoder", Example: "  heed model pull", Args: takes(0, 0),
		RunE: showHelp,
	}
	cmd.AddCommand(&cobra.Command{
		Use:   "pull [MODEL | FOLDER]",
		Short: "Download an encoder, or check one that is in a folder",
		Long: `Download a sentence encoder from huggingface.co, or from the hub at HF_ENDPOINT.
A download that was cut short resumes. The default is 480 MB:
` + encoder.DefaultModel + `

Given a folder, check that the model in it loads, and download nothing.`,
		Example: `  heed model pull
  heed model pull ./models/minilm`,
		Args: takes(0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			model, err := a.pull(cmd.Context(), append(args, encoder.DefaultModel)[0])
			if err != nil {
				return err
			}
			loaded, err := encoder.Open(model.Folder)
			if err != nil {
				return err
			}
			if err := loaded.Close(); err != nil {
				return err
			}
			return output(a, model, a.showPulled)
		},
	})
	return cmd
}

func (a *app) pull(ctx context.Context, name string) (pulled, error) {
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		folder, err := filepath.Abs(name)
		return pulled{Model: filepath.Base(folder), Folder: folder}, err
	}
	folder, err := encoder.Dir(name)
	if err != nil {
		return pulled{}, fmt.Errorf("there is no such folder, and %w", err)
	}
	bar := a.notes.Bar()
	defer bar.Clear()
	err = encoder.Pull(ctx, name, folder, func(file string, done, total int64) {
		bar.Show(file+", "+humanize.Bytes(uint64(total)), done, total)
	})
	return pulled{Model: name, Folder: folder, Default: name == encoder.DefaultModel}, err
}

func (a *app) showPulled(model pulled) {
	a.out.Line(screen.Good("ready: "), screen.Plain(model.Folder))
	if !model.Default {
		a.out.Line(screen.Plain("To use it, set HEED_ENCODER to that folder."))
	}
	a.out.Line(screen.Faint("A server that is running takes it up after `heed stop`."))
}
