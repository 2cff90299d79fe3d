// Command lint checks corpus files and counts their labels.
package main

import (
	"fmt"
	"os"

	"github.com/heed-project/heed/scripts/corpus"
)

func main() {
	count, status := map[string]int{}, 0
	for _, path := range os.Args[1:] {
		dialogues, err := corpus.Load(path)
		if err != nil {
			fmt.Fprintln(os.Stderr, err)
			status = 1
		}
		for _, dialogue := range dialogues {
			count["dialogues"]++
			for _, turn := range dialogue.Turns {
				tally(count, turn)
			}
		}
	}
	delete(count, "")
	fmt.Println(count)
	os.Exit(status)
}

func tally(count map[string]int, turn corpus.Turn) {
	count["turns"]++
	for _, span := range turn.Spans {
		count["spans"]++
		count[span.Kind]++
		count[span.Strength]++
		count[span.Life]++
		for _, link := range span.Links {
			count[string(link.Sign)]++
		}
	}
	for _, mark := range turn.Marks {
		count["{"+string(mark.Role)+"}"]++
	}
}
