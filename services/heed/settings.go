package main

import (
	"cmp"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/heed-project/heed/services"
)

// readSecrets fills in what may not be printed, each from its variable or from the file that NAME_FILE names.
func readSecrets(config *services.Config) error {
	for name, target := range map[string]*string{
		"HEED_TOKEN": &config.Token, "HEED_LLM_KEY": &config.LLMKey,
		"HEED_NATS": &config.NATS, "HEED_NATS_PASSWORD": &config.NATSCredentials.Password,
		"HEED_DB": &config.DB, "HEED_DB_PASSWORD": &config.DBPassword,
	} {
		if *target != "" {
			continue
		}
		// An empty variable hides the file too: that is how a background server is kept to its folder's token.
		value, set := os.LookupEnv(name)
		if path := os.Getenv(name + "_FILE"); !set && path != "" {
			content, err := os.ReadFile(path)
			if err != nil {
				return fmt.Errorf("%s_FILE: %w", name, err)
			}
			if value = string(content); strings.TrimSpace(value) == "" {
				return fmt.Errorf("%s_FILE: %s is empty", name, path)
			}
		}
		*target = strings.TrimSpace(value)
	}
	nats := &config.NATSCredentials
	nats.User, nats.CredsFile = os.Getenv("HEED_NATS_USER"), os.Getenv("HEED_NATS_CREDS")
	nats.CAFile, nats.CertFile, nats.KeyFile = os.Getenv("HEED_NATS_CA"), os.Getenv("HEED_NATS_CERT"), os.Getenv("HEED_NATS_KEY")
	return nil
}

// readCounts fills in the numbers whose flags were not given.
func readCounts(given func(flag string) bool, config *services.Config) error {
	for flag, target := range map[string]*int{
		"slots": &config.Slots, "replicas": &config.Replicas, "backlog": &config.Backlog, "space-backlog": &config.SpaceBacklog,
	} {
		name := "HEED_" + strings.ToUpper(strings.ReplaceAll(flag, "-", "_"))
		text := os.Getenv(name)
		if given(flag) {
			if *target < 1 {
				return fmt.Errorf("--%s must be at least 1", flag)
			}
		} else if text != "" {
			count, err := strconv.Atoi(text)
			if err != nil || count < 1 {
				return fmt.Errorf("%s is %q; it must be a number, at least 1", name, text)
			}
			*target = count
		}
	}
	return nil
}

func switchedOn(name string) (bool, error) {
	on, err := strconv.ParseBool(cmp.Or(os.Getenv(name), "false"))
	if err != nil {
		return false, fmt.Errorf("%s is %q; it must be 1, 0, true or false", name, os.Getenv(name))
	}
	return on, nil
}
