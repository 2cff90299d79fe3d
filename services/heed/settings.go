package main

import (
	"cmp"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/heed-project/heed/services"
)

// readSecrets fills in what may not be printed, each from its variable or from the file that another names.
func readSecrets(config *services.Config) error {
	for _, secret := range []struct {
		name, fileName string
		target         *string
	}{
		{"HEED_TOKEN", "HEED_TOKEN_FILE", &config.Token},
		{"HEED_LLM_KEY", "HEED_LLM_KEY_FILE", &config.LLMKey},
		{"HEED_NATS", "HEED_NATS_FILE", &config.NATS},
		{"HEED_NATS_PASSWORD", "HEED_NATS_PASSWORD_FILE", &config.NATSCredentials.Password},
		{"HEED_DB", "HEED_DB_FILE", &config.DB},
		{"HEED_DB_PASSWORD", "HEED_DB_PASSWORD_FILE", &config.DBPassword},
	} {
		if *secret.target != "" {
			continue
		}
		// An empty variable hides the file too: that is how a background server is kept to its folder's token.
		value, set := os.LookupEnv(secret.name)
		if path := os.Getenv(secret.fileName); !set && path != "" {
			content, err := os.ReadFile(path)
			if err != nil {
				return fmt.Errorf("%s: %w", secret.fileName, err)
			}
			if value = string(content); strings.TrimSpace(value) == "" {
				return fmt.Errorf("%s: %s is empty", secret.fileName, path)
			}
		}
		*secret.target = strings.TrimSpace(value)
	}
	nats := &config.NATSCredentials
	nats.User, nats.CredsFile = os.Getenv("HEED_NATS_USER"), os.Getenv("HEED_NATS_CREDS")
	nats.CAFile, nats.CertFile, nats.KeyFile = os.Getenv("HEED_NATS_CA"), os.Getenv("HEED_NATS_CERT"), os.Getenv("HEED_NATS_KEY")
	return nil
}

// readCounts fills in the numbers whose flags were not given.
func readCounts(given func(flag string) bool, config *services.Config) error {
	for _, count := range []struct {
		flag, name string
		target     *int
	}{
		{"slots", "HEED_SLOTS", &config.Slots},
		{"replicas", "HEED_REPLICAS", &config.Replicas},
		{"backlog", "HEED_BACKLOG", &config.Backlog},
		{"space-backlog", "HEED_SPACE_BACKLOG", &config.SpaceBacklog},
	} {
		text := os.Getenv(count.name)
		if given(count.flag) {
			if *count.target < 1 {
				return fmt.Errorf("--%s must be at least 1", count.flag)
			}
		} else if text != "" {
			number, err := strconv.Atoi(text)
			if err != nil || number < 1 {
				return fmt.Errorf("%s is %q; it must be a number, at least 1", count.name, text)
			}
			*count.target = number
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
