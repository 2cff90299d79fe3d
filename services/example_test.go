package services_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services"
)

// A Go program runs all of Heed inside itself, on a folder of its own.
func ExampleStart() {
	dir, err := os.MkdirTemp("", "heed-example")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()

	ctx := context.Background()
	server, err := services.Start(ctx, services.Config{Data: dir, Encoder: "off"})
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = server.Close() }()

	home := client.New(server.URL(), server.Token()).Space("home")
	receipt, err := home.Waiting().Say(ctx, contracts.Utterance{Text: "Never book night flights."})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(receipt.Change.Line)
	// Output: added 1.1
}
