package services_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/heed-project/heed/services"
)

func foundIn(path, pattern string) [][]string {
	return regexp.MustCompile(pattern).FindAllStringSubmatch(string(must(os.ReadFile(path))), -1)
}

func TestTheDashboardAsksForMetricsThatExist(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	h := start(t, services.Config{NATS: c.nats, DB: c.db, Only: allBut("tag"), MetricsListen: "127.0.0.1:0", SpaceBacklog: 1})
	h.say(banned("Never use emoji."))
	h.send("POST", "utterances", banned("Never shout."), "Bearer "+token)
	h.apply(object{"wait_ms": 0})
	metrics := probed(t, h.MetricsURL()+"/metrics").body

	queries := foundIn("../deploy/dashboard.json", `"expr": "(.*)"`)
	expect(t, "the dashboard has queries", len(queries) > 8, true)
	for _, query := range queries {
		name := regexp.MustCompile(`(heed|go|process)_\w+`).FindString(query[1])
		sample := regexp.MustCompile(`(?m)^` + name + `[{ ].*`).FindString(metrics)
		if name == "" || sample == "" {
			t.Errorf("no metric answers %s", query[1])
		}
		for _, labels := range regexp.MustCompile(`by \((.*?)\)|(\w+)=`).FindAllStringSubmatch(query[1], -1) {
			for label := range strings.SplitSeq(labels[1]+labels[2], ", ") {
				if !strings.Contains(sample, label+`="`) {
					t.Errorf("%s has no label %s", sample, label)
				}
			}
		}
	}
}

func TestEachDeploymentRunsEveryService(t *testing.T) {
	for _, path := range []string{"../docker-compose.yml", "../deploy/kubernetes/stages.yaml"} {
		var run []string
		for _, only := range foundIn(path, `--only, "?([a-z]+(?:,[a-z]+)*)`) {
			run = append(run, strings.Split(only[1], ",")...)
		}
		if !slices.Equal(run, services.Names()) {
			t.Errorf("%s runs %q, want %q", path, run, services.Names())
		}
	}
}

func TestScalingWatchesConsumersThatExist(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	c.start()
	line, watched := c.connect(), foundIn("../deploy/kubernetes/scaling.yaml", `stream: (\w+), consumer: ([\w-]+)`)
	expect(t, "the count of triggers", len(watched), 6)
	for _, trigger := range watched {
		if _, err := line.JetStream.Consumer(t.Context(), trigger[1], trigger[2]); err != nil {
			t.Errorf("%s: %v", trigger[0], err)
		}
	}
}
