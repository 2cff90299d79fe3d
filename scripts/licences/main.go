// Command licences fails unless everything in the binary, and all that the clients need when they run, has a licence
// that allows Heed's own. Run it from the root of the checkout. It needs python3 with pip.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/heed-project/heed/scripts/internal/licence"
	"github.com/heed-project/heed/scripts/internal/platform"
)

func main() {
	list := flag.Bool("list", false, "print each work with its licences")
	notices := flag.String("notices", "", "only judge the binary, and write its third-party notices to this `file`")
	flag.Parse()
	if err := run(context.Background(), *list, *notices); err != nil {
		fmt.Fprintln(os.Stderr, "licences:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, list bool, notices string) error {
	binary, err := licence.InBinary(ctx, ".", platform.All)
	if err != nil {
		return err
	}
	if notices != "" {
		if err := judge(binary, list); err != nil {
			return err
		}
		return os.WriteFile(notices, []byte(licence.Notices(binary)), 0o644)
	}
	python, err := licence.OfPython(ctx, "contracts/clients/python")
	if err != nil {
		return err
	}
	typescript, err := licence.OfTypeScript("contracts/clients/typescript")
	if err != nil {
		return err
	}
	if err := judge(slices.Concat(binary, python, typescript), list); err != nil {
		return err
	}
	fmt.Printf("licences: all allow Apache-2.0 (%d in the binary, %d for Python, %d for TypeScript)\n",
		len(binary), len(python), len(typescript))
	return nil
}

func judge(works []licence.Work, list bool) error {
	var faults []error
	for _, work := range works {
		found, err := licence.Judge(work)
		faults = append(faults, err)
		if list {
			fmt.Printf("%-90s %s\n", work, strings.Join(found, ", "))
		}
	}
	return errors.Join(faults...)
}
