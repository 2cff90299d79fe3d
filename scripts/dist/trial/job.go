// Command trial embeds Heed and runs the main job. go-install.sh builds it as a module of its own.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services"
)

func main() {
	if err := embed(context.Background(), os.Getenv("HEED_DATA")); err != nil {
		log.Fatal(err)
	}
}

func embed(ctx context.Context, data string) error {
	server, err := services.Start(ctx, services.Config{Data: data})
	if err != nil {
		return err
	}
	defer server.Close()
	heed := client.New(server.URL(), server.Token())
	if err := job(ctx, heed.Space("trial")); err != nil {
		return err
	}
	status, err := heed.Status(ctx)
	fmt.Println("embedded heed", status.Version)
	return err
}

func job(ctx context.Context, space client.Space) error {
	for _, text := range []string{"Never use the word synergy.", "Keep replies under 100 words.", "Actually, keep replies under 60 words."} {
		if _, err := space.Say(ctx, contracts.Utterance{Text: text}); err != nil {
			return err
		}
	}
	task := contracts.Situation{Task: "describe the change"}
	applied, err := space.Apply(ctx, contracts.ApplyRequest{Situation: task})
	if err != nil {
		return err
	}
	if !strings.Contains(applied.Prompt, "60 words") || strings.Contains(applied.Prompt, "100 words") {
		return fmt.Errorf("only the later limit should apply: %s", applied.Prompt)
	}
	for draft, want := range map[string]string{"The cache unlocks real synergy.": "fail", "The cache is faster.": "pass"} {
		checked, err := space.Check(ctx, contracts.CheckRequest{Situation: task, Draft: contracts.Draft{Text: draft}})
		if err != nil {
			return err
		}
		if string(checked.Verdict) != want {
			return fmt.Errorf("the verdict on %q is %s, and should be %s", draft, checked.Verdict, want)
		}
	}
	return nil
}
