//go:build unix

package cluster

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/heed-project/heed/services"
)

// Layout is that of docker-compose.yml: a process for each stage up to learn, and one named extras for the rest.
func Layout() map[string][]string {
	own := slices.Index(services.Names(), "learn") + 1
	groups := map[string][]string{"extras": services.Names()[own:]}
	for _, name := range services.Names()[:own] {
		groups[name] = []string{name}
	}
	return groups
}

func (c *Cluster) addStages(database string) error {
	groups := c.config.Groups
	if groups == nil {
		groups = Layout()
	}
	names := slices.Sorted(maps.Keys(groups))
	for name := range c.config.Replicas {
		if groups[name] == nil {
			return fmt.Errorf("there is no %q to scale; there are %s", name, strings.Join(names, ", "))
		}
	}
	for _, name := range names {
		replicas, set := c.config.Replicas[name]
		if !set {
			replicas = 1
		}
		for n := range replicas {
			c.addStage(fmt.Sprint(name, "-", n+1), groups[name], database)
		}
	}
	return nil
}

func (c *Cluster) addStage(id string, only []string, database string) {
	monitor := c.freeAddress()
	p := c.add(id, c.config.Heed, "serve", "--only", strings.Join(only, ","), "--data", c.Path(id), "--metrics-listen", monitor)
	p.monitor = "http://" + monitor
	if slices.Contains(only, "gateway") {
		listen := c.config.Listen
		if listen == "" || len(c.gateways) > 0 {
			listen = c.freeAddress()
		}
		p.argv, c.gateways = append(p.argv, "--listen", listen), append(c.gateways, "http://"+listen)
	}
	var urls []string
	for _, node := range Nodes {
		urls = append(urls, "tls://"+c.config.Via(id, node, c.nodes[node]))
	}
	db := c.config.DB
	if db == "" {
		db = c.postgresURL(c.config.Via(id, Postgres, database))
	}
	env := append(slices.DeleteFunc(os.Environ(), namesAnotherServer),
		"HEED_TOKEN_FILE="+c.Path(tokenFile), "HEED_REPLICAS=3", "HEED_DB="+db,
		"HEED_NATS="+strings.Join(urls, ","), "HEED_NATS_USER=heed", "HEED_NATS_PASSWORD_FILE="+c.Path(natsPasswordFile),
		"HEED_NATS_CA="+c.tls.CA, "HEED_NATS_CERT="+c.tls.Cert, "HEED_NATS_KEY="+c.tls.Key)
	if c.config.DB == "" {
		env = append(env, "HEED_DB_PASSWORD_FILE="+c.Path(dbPasswordFile))
	}
	p.env = func() []string {
		if c.config.Env == nil {
			return env
		}
		return slices.Concat(env, c.config.Env(id))
	}
}

func namesAnotherServer(variable string) bool {
	return slices.ContainsFunc([]string{"HEED_TOKEN", "HEED_NATS", "HEED_DB"}, func(prefix string) bool { return strings.HasPrefix(variable, prefix) })
}
