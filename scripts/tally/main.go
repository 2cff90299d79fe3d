// Command tally reads the output of go test -json. It prints what failed, what was skipped and why,
// and the totals, and exits with 1 unless tests ran and all passed.
package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"strings"
)

type event struct {
	Action, Package, Test, Output string
	Elapsed                       float64
}

func main() {
	output, count, broken := map[string][]string{}, map[string]int{}, false
	lines := bufio.NewScanner(os.Stdin)
	lines.Buffer(nil, 16<<20)
	for lines.Scan() {
		var e event
		if json.Unmarshal(lines.Bytes(), &e) != nil {
			fmt.Println(lines.Text())
			continue
		}
		name := strings.TrimSpace(strings.TrimPrefix(e.Package, "github.com/heed-project/heed/") + " " + e.Test)
		switch e.Action {
		case "output":
			output[name] = append(output[name], e.Output)
			continue
		case "build-output":
			fmt.Print(e.Output)
		case "start":
			count["started"]++
		case "fail", "build-fail":
			broken = true
			fmt.Printf("FAIL  %s\n%s", name, unfinished(output, name))
		case "skip":
			if said := output[name]; e.Test != "" && len(said) > 1 {
				fmt.Printf("skip  %s: %s\n", name, strings.TrimSpace(said[len(said)-2]))
			}
		case "pass":
			if e.Test == "" {
				fmt.Printf("ok    %s (%.1fs)\n", name, e.Elapsed)
			}
		}
		if e.Action == "pass" || e.Action == "fail" || e.Action == "skip" {
			if delete(output, name); e.Test == "" {
				count["ended"]++
			} else {
				count[e.Action]++
			}
		}
	}
	fmt.Printf("%d passed, %d failed, %d skipped\n", count["pass"], count["fail"], count["skip"])
	if broken || lines.Err() != nil || count["pass"] == 0 || count["started"] != count["ended"] {
		os.Exit(1)
	}
}

// unfinished returns what a test printed. For a package, that includes the tests that a crash cut short.
func unfinished(output map[string][]string, name string) string {
	var text strings.Builder
	for other, lines := range output {
		if other == name || strings.HasPrefix(other, name+" ") {
			text.WriteString(strings.Join(lines, ""))
		}
	}
	return text.String()
}
