package services_test

import (
	"testing"

	"github.com/heed-project/heed/services"
)

func TestEpisodeToolWritesConfirmsAndResumes(t *testing.T) {
	t.Parallel()
	host := start(t, services.Config{}).mcpHost(token, nil)
	host.use("episode", object{"do": "write", "agent": "scout", "human": "user", "text": "Staging only", "trigger": "boundary", "next": "add a guard"}, "e1.1 is draft, at P1")
	host.use("episode", object{"do": "confirm", "agent": "scout", "human": "user", "text": "e1.1"}, "is confirmed", "human_confirmation")
	host.use("episode", object{"do": "resume", "agent": "scout", "human": "user"}, "[e1.1 unsettled] Staging only", "add a guard")
}
