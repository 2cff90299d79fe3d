package client_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services"
)

// exampleServer stands for one that `heed serve` runs.
func exampleServer() (url, token string, stop func()) {
	dir, err := os.MkdirTemp("", "heed-example")
	if err != nil {
		log.Fatal(err)
	}
	server, err := services.Start(context.Background(), services.Config{Data: dir, Encoder: "off"})
	if err != nil {
		log.Fatal(err)
	}
	return server.URL(), server.Token(), func() { _, _ = server.Close(), os.RemoveAll(dir) }
}

// An agent records what the person says, reads what applies, and has its draft checked.
func Example() {
	url, token, stop := exampleServer()
	defer stop()
	ctx, shop := context.Background(), client.New(url, token).Space("shop")

	if _, err := shop.Say(ctx, contracts.Utterance{Text: "Never push to main."}); err != nil {
		log.Fatal(err)
	}
	task := contracts.Situation{Task: "Ship the login fix"}
	applied, err := shop.Apply(ctx, contracts.ApplyRequest{Situation: task})
	if err != nil {
		log.Fatal(err)
	}
	for _, item := range applied.Items {
		fmt.Println(item.ID, item.Strength, item.Quote)
	}
	checked, err := shop.Check(ctx, contracts.CheckRequest{Situation: task, Draft: contracts.Draft{Text: "git push origin main"}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(checked.Verdict)
	// Output:
	// 1.1 must_not Never push to main
	// fail
}

// A refusal is a problem, whose code is stable.
func Example_refusal() {
	url, token, stop := exampleServer()
	defer stop()

	_, err := client.New(url, token).Space("shop").Why(context.Background(), "7.1")
	if problem, refused := errors.AsType[*contracts.Problem](err); refused {
		fmt.Println(problem.Status, problem.Code)
	}
	// Output: 404 not_found
}

func ExamplePages() {
	url, token, stop := exampleServer()
	defer stop()
	ctx, shop := context.Background(), client.New(url, token).Space("shop")
	for _, text := range []string{"Never push to main.", "Always use pnpm.", "Thanks."} {
		if _, err := shop.Say(ctx, contracts.Utterance{Text: text}); err != nil {
			log.Fatal(err)
		}
	}

	for page, err := range client.Pages(ctx, shop.Changes, contracts.PageRequest{Limit: 2}) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(len(page.Changes), "of", page.Total)
	}
	// Output:
	// 2 of 3
	// 1 of 3
}
