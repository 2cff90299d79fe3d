package services_test

import (
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services"
)

func TestOnlyTheObservationThatMeetsAWishInterruptsAndOnlyOnce(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	ctx, replicas := t.Context(), []heed{c.start(), c.start()}
	// runs has several agents ask both replicas at once.
	runs := func() int32 {
		var count atomic.Int32
		var agents sync.WaitGroup
		for i := range 6 {
			agents.Go(func() {
				if must(replicas[i%2].sdkAs(contracts.AccessAgent).ShouldRun(ctx, contracts.ShouldRunRequest{})).Decision == contracts.RunNow {
					count.Add(1)
				}
			})
		}
		agents.Wait()
		return count.Load()
	}
	observe := func(name, value string) {
		must(client.New(replicas[0].URL(), token).Space("home").Observe(ctx, contracts.Figure{Name: name, Value: value}))
	}
	wish := must(replicas[0].sdk().AddWish(ctx, contracts.WishRequest{Text: "Sail to the island", When: "wind < 20"})).ID
	for i := range 1000 {
		irrelevant := [][2]string{{"wind", fmt.Sprint(20 + i)}, {"wind_gust", "5"}, {fmt.Sprint("tide_", i), "1"}}[i%3]
		observe(irrelevant[0], irrelevant[1])
		if i%250 == 249 {
			expect(t, "interruptions for nothing", runs(), 0)
		}
	}
	observe("wind", "12")
	expect(t, "interruptions for the wish", runs(), 1)
	for i := range replicas {
		_ = replicas[i].Close()
		replicas[i] = c.start()
	}
	observe("wind", "11")
	expect(t, "interruptions after a restart", runs(), 0)

	must(replicas[1].sdk().AnswerWish(ctx, wish, contracts.WishAnswer{Answer: contracts.AnswerLater}))
	observe("wind", "11")
	expect(t, "interruptions for the same figure", runs(), 0)
	observe("wind", "5")
	expect(t, "interruptions for a new one", runs(), 1)
	expect(t, "outcomes", fmt.Sprint(must(replicas[0].sdk().Interruptions(ctx, contracts.PageRequest{})).Outcomes), "map[later:1 open:1]")
}

func TestTheBudgetBindsDueChecksAndAnAgentCannotNameAnotherTime(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	ctx, space, now := t.Context(), h.sdk(), time.Now()
	must(space.SetInterruptionPolicy(ctx, contracts.InterruptionPolicy{Budget: 1, PeriodHours: 6}))
	decisions := ""
	for _, request := range []contracts.ShouldRunRequest{{Peek: true}, {}, {}, {Now: now.Add(7 * time.Hour)}} {
		must(space.OpenCheck(ctx, contracts.Unverified{Text: "Is the pass open?", Due: now}))
		decisions += string(must(space.ShouldRun(ctx, request)).Decision) + " "
	}
	expect(t, "decisions", decisions, "run run not_now run ")
	if _, err := h.sdkAs(contracts.AccessAgent).ShouldRun(ctx, contracts.ShouldRunRequest{Now: now.Add(99 * time.Hour)}); err == nil {
		t.Error("an agent chose its own time")
	}
}

func TestAnInfeasibleChoiceOffersAWishThatCanComeTrue(t *testing.T) {
	t.Parallel()
	h := start(t, services.Config{})
	ctx, space := t.Context(), h.sdk()
	h.say(required("Spend at most 400 euros", "budget"))
	offer := must(space.Choose(ctx, contracts.ChooseRequest{Options: []contracts.Alternative{{Name: "the tandem", Values: map[string]string{"price": "650 EUR"}}}})).Wish
	if offer == nil {
		t.Fatal("no wish was offered")
	}
	must(space.AddWish(ctx, *offer))
	must(space.Observe(ctx, contracts.Figure{Name: "the tandem price", Value: "380 EUR"}))
	expect(t, "the wish", must(space.Wishes(ctx, contracts.ListRequest{})).Wishes[0].Status, contracts.WishPossible)
}
