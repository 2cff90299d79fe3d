package main

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/zone"
	"github.com/heed-project/heed/services/heed/internal/local"
)

var kinds = []string{"goal", "constraint", "preference", "rule", "permission", "stop", "fact"}

// oneOf adds a flag with a fixed set of values, which the shell completes.
func oneOf[T ~string](cmd *cobra.Command, target *T, name, usage string, values ...string) {
	cmd.Flags().Func(name, usage+": "+strings.Join(values, ", "), func(given string) error {
		for _, value := range values {
			if strings.EqualFold(strings.ReplaceAll(given, "-", "_"), value) {
				*target = T(value)
				return nil
			}
		}
		return fmt.Errorf("choose one of %s", strings.Join(values, ", "))
	})
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp))
}

// pairs adds a repeatable name=value flag. Unlike pflag's own, it lets a value hold commas.
func pairs[M ~map[string]string](cmd *cobra.Command, target *M, name, usage string) {
	cmd.Flags().Func(name, usage, func(given string) error {
		key, value, ok := strings.Cut(given, "=")
		if !ok || key == "" {
			return fmt.Errorf("write it as name=value")
		}
		if *target == nil {
			*target = M{}
		}
		(*target)[key] = value
		return nil
	})
}

const scopeUsage = "`name=value`, such as matter=lisbon or path=web/ (repeatable)"

// clock reads times in the zone that --tz names, or else this machine's.
type clock struct{ zone string }

func (c *clock) bind(cmd *cobra.Command) {
	cmd.Flags().StringVar(&c.zone, "tz", "", "IANA time `zone` (default: this machine's)")
}

func (c *clock) name() string {
	if c.zone == "" {
		c.zone = local.Zone()
	}
	return c.zone
}

// parse returns the zero time for empty text.
func (c *clock) parse(flag, text string) (time.Time, error) {
	location, err := zone.Load(c.name())
	if err != nil {
		return time.Time{}, fmt.Errorf("--tz %.80q is not an IANA time zone, such as Europe/Lisbon", c.zone)
	}
	if text == "" {
		return time.Time{}, nil
	}
	if at, err := time.Parse(time.RFC3339, text); err == nil {
		return at, nil
	}
	for _, layout := range []string{time.DateOnly, "2006-01-02 15:04", time.DateTime} {
		written, err := time.Parse(layout, strings.Replace(text, "T", " ", 1))
		if err != nil {
			continue
		}
		at, _ := time.ParseInLocation(layout, written.Format(layout), location)
		if at.Format(layout) != written.Format(layout) {
			return at, fmt.Errorf("--%s %q is skipped by a clock change in %s", flag, text, c.zone)
		}
		return at, nil
	}
	return time.Time{}, fmt.Errorf(`--%s %.80q is not a time; write 2031-05-04, "2031-05-04 18:30" or RFC 3339`, flag, text)
}

// asOf reads a revision or a time.
func (c *clock) asOf(text string) (asOf contracts.AsOf, err error) {
	if asOf, err = contracts.ParseAsOf(text); err != nil {
		asOf.Time, err = c.parse("as-of", text)
	}
	return asOf, err
}

// situationFlags say what a task is for, and where and when.
type situationFlags struct {
	contracts.Situation
	clock
	now, earlier string
}

func (f *situationFlags) bind(cmd *cobra.Command) {
	f.bindPresent(cmd)
	cmd.Flags().StringVar(&f.earlier, "as-of", "", "answer from an earlier `revision` or time")
}

// bindPresent is for a command that cannot be about an earlier revision.
func (f *situationFlags) bindPresent(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVarP(&f.Conversation, "conversation", "c", "", "`id` of the conversation that the task is part of")
	flags.StringArrayVar(&f.Subjects, "subject", nil, "`person` whom the task is for (repeatable; default: everyone)")
	pairs(cmd, &f.Scope, "scope", scopeUsage)
	flags.StringVar(&f.now, "now", "", "`time` to take as the present")
	f.clock.bind(cmd)
}

func (f *situationFlags) situation() (contracts.Situation, error) {
	now, badNow := f.parse("now", f.now)
	asOf, badAsOf := f.asOf(f.earlier)
	f.Now, f.AsOf, f.Zone = now, asOf, f.name()
	return f.Situation, cmp.Or(badNow, badAsOf)
}

// readInput reads a file, or standard input for "-", and refuses one over a limit without reading it all.
func readInput(name string, limit int) ([]byte, error) {
	file := os.Stdin
	if name != "-" {
		var err error
		if file, err = os.Open(name); err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }()
	}
	data, err := io.ReadAll(io.LimitReader(file, int64(limit)+1))
	if len(data) > limit {
		return nil, contracts.Problemf(contracts.CodeTooLarge, "%s is over the limit of %d KiB", file.Name(), limit>>10)
	}
	return data, err
}

// textOf joins the arguments, or reads standard input for "-".
func textOf(args []string) (string, error) {
	if len(args) != 1 || args[0] != "-" {
		return strings.Join(args, " "), nil
	}
	data, err := readInput("-", contracts.MaxUtteranceBytes)
	return strings.TrimRight(strings.TrimPrefix(string(data), "\uFEFF"), "\r\n"), err
}

func pageFlags(cmd *cobra.Command, page *contracts.PageRequest) {
	cmd.Flags().IntVarP(&page.Limit, "limit", "n", 100, "how many a page holds, up to 1000")
	cmd.Flags().StringVar(&page.After, "after", "", "start after this `id`, as the page before says")
}

func listFlags(cmd *cobra.Command, list *contracts.ListRequest) {
	pageFlags(cmd, &list.PageRequest)
	cmd.Flags().BoolVarP(&list.All, "all", "a", false, "also what has ended")
}
