package main

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/episode"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

const episodeFileLimit = 64 << 20

func (a *app) episodeImport() *cobra.Command {
	return &cobra.Command{
		Use: "import FILE...", Short: "Read episodes from YAML, in the full or the minimal form",
		Example: "  heed episode import episodes.yaml\n  heed episode export -s old | heed episode import - -s new",
		Args:    takes(1, 10000),
		RunE: asks(a, importEpisodeFiles, func(done contracts.EpisodeImport) {
			for _, receipt := range done.Receipts {
				a.showEpisodeReceipt(receipt)
				if e := receipt.Episode; e.Record.Memory.Status != string(e.Status) {
					a.out.Line(screen.Warn("the file calls it " + e.Record.Memory.Status + "; `heed episode show " + e.ID + "` says what it lacks"))
				}
			}
		}),
	}
}

// importEpisodeFiles reads every file before it stores anything.
func importEpisodeFiles(ctx context.Context, space client.Space, names []string) (done contracts.EpisodeImport, err error) {
	var records []contracts.EpisodeRecord
	for _, name := range names {
		data, err := readInput(name, episodeFileLimit)
		if err != nil {
			return done, err
		}
		some, err := episode.Parse(data)
		if err != nil {
			return done, fmt.Errorf("%s: %w", name, err)
		}
		records = append(records, some...)
	}
	for i, record := range records {
		receipt, err := space.WriteEpisode(ctx, record)
		if err != nil {
			return done, fmt.Errorf("episode %d of %d, with %d stored before it: %w", i+1, len(records), i, err)
		}
		done.Receipts = append(done.Receipts, receipt)
	}
	return done, nil
}

func (a *app) episodeExport() *cobra.Command {
	var form contracts.EpisodeForm
	cmd := &cobra.Command{
		Use: "export [ID...]", Short: "Print episodes as YAML",
		Long:    "Print episodes as YAML. With no id it prints all but the drafts of Heed's that nobody has acted on.",
		Example: "  heed episode export > episodes.yaml\n  heed episode export e12.1 --form minimal",
		Args:    cobra.ArbitraryArgs, ValidArgsFunction: a.complete(episodeIDs),
		RunE: asks(a, func(ctx context.Context, space client.Space, ids []string) (file contracts.EpisodeFile, err error) {
			episodes, err := episodesToExport(ctx, space, ids)
			documents := make([]string, len(episodes))
			for i := 0; i < len(episodes) && err == nil; i++ {
				documents[i], err = episode.Render(episodes[i].Record, form)
				if episodes[i].Broken {
					a.notes.Line(screen.Warn("the checksum of " + episodes[i].ID + " is broken, so import will refuse it; a correction seals it anew"))
				}
			}
			return contracts.EpisodeFile{Text: strings.Join(documents, "---\n")}, err
		}, func(file contracts.EpisodeFile) { _, _ = a.out.Write([]byte(file.Text)) }),
	}
	oneOf(cmd, &form, "form", "the layout, by default the one that each came in", "full", "minimal")
	return cmd
}

func episodesToExport(ctx context.Context, space client.Space, ids []string) (episodes []contracts.Episode, err error) {
	for _, id := range ids {
		one, err := space.Episode(ctx, id)
		if err != nil {
			return nil, err
		}
		episodes = append(episodes, one)
	}
	if len(ids) > 0 {
		return episodes, nil
	}
	for list, err := range client.Pages(ctx, space.Episodes, contracts.EpisodesRequest{ListRequest: contracts.ListRequest{All: true}}) {
		if err != nil {
			return nil, err
		}
		for _, e := range list.Episodes {
			if !e.Proposed {
				episodes = append(episodes, e)
			}
		}
	}
	return episodes, nil
}
