package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
)

type retagFlags struct {
	contracts.TagEdit
	clock
	from, until, days *string
}

func (a *app) retag() *cobra.Command {
	var f retagFlags
	cmd := &cobra.Command{
		Use:   "retag ITEM",
		Short: "Change how an item was read",
		Long:  "Change how an item was read. Its words stay. A tag that is not named stays too, and an empty value clears one.",
		Example: `  heed retag 12.1 --strength prefer
  heed retag 12.1 --scope path=web/ --subject ""
  heed retag 12.1 --until 2031-06-01 --days sat,sun
  heed retag 12.1 --pin`,
		Args: takes(1, 1), ValidArgsFunction: a.complete(itemIDs(liveItem)),
		RunE: asks(a, func(ctx context.Context, space client.Space, args []string) (contracts.Receipt, error) {
			if f.from != nil || f.until != nil || f.days != nil {
				why, err := space.Why(ctx, args[0])
				if err = cmp.Or(err, f.editValidity(why.Item.Validity)); err != nil {
					return contracts.Receipt{}, err
				}
			}
			if reflect.ValueOf(f.TagEdit).IsZero() {
				return contracts.Receipt{}, errors.New("name a tag to change, such as --strength prefer")
			}
			return space.Waiting().Correct(ctx, contracts.Correction{Action: contracts.ActionRetag, Target: args[0], Tags: &f.TagEdit})
		}, a.showReceipt),
	}
	optional := func(target **string, name, usage string) {
		cmd.Flags().Func(name, usage, func(value string) error { *target = &value; return nil })
	}
	oneOf(cmd, &f.Kind, "kind", "what it is", kinds...)
	oneOf(cmd, &f.Strength, "strength", "how firm it is", "must", "must_not", "prefer", "if_possible", "unknown")
	oneOf(cmd, &f.Life, "life", "how long it lives", "lasting", "matter", "conversation")
	optional(&f.Subject, "subject", "the `person` whom it is about")
	optional(&f.About, "about", "the `thing` that it concerns")
	optional(&f.Condition, "condition", "the `words` of its condition")
	optional(&f.Rule, "rule", "a CEL `expression` that must hold of a draft")
	cmd.Flags().BoolFunc("pin", "put it first under a budget; --pin=false takes the pin off", func(value string) error {
		pinned, err := strconv.ParseBool(value)
		f.Pinned = &pinned
		return err
	})
	pairs(cmd, &f.Scope, "scope", scopeUsage)
	optional(&f.from, "from", "`time` from which it holds")
	optional(&f.until, "until", "`time` at which it ends; a date ends it as that day begins")
	optional(&f.days, "days", "`weekdays` on which it holds, such as sat,sun")
	f.bind(cmd)
	return cmd
}

// editValidity changes the parts that were named, since the server takes a validity whole.
func (f *retagFlags) editValidity(v contracts.Validity) error {
	var badFrom, badUntil, badDays error
	if f.from != nil {
		v.From, badFrom = f.parse("from", *f.from)
	}
	if f.until != nil {
		v.Until, badUntil = f.parse("until", *f.until)
	}
	if f.days != nil {
		v.Weekdays, badDays = weekdays(*f.days)
	}
	v.Words, v.Zone, v.Once = "", f.name(), false
	if v.From.IsZero() && v.Until.IsZero() && v.Weekdays == nil {
		v.Zone = ""
	}
	f.Validity = &v
	return cmp.Or(badFrom, badUntil, badDays)
}

func weekdays(list string) (days []time.Weekday, err error) {
	for _, name := range strings.Fields(strings.ReplaceAll(strings.ToLower(list), ",", " ")) {
		day := time.Sunday
		for day <= time.Saturday && (len(name) < 2 || !strings.HasPrefix(strings.ToLower(day.String()), name)) {
			day++
		}
		if day > time.Saturday {
			return nil, fmt.Errorf("--days has %.20q, which is not a weekday", name)
		}
		days = append(days, day)
	}
	return days, nil
}
