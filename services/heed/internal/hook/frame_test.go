package hook

import (
	"strings"
	"testing"

	"github.com/heed-project/heed/internal/ledger"
)

func TestAFirstMeetingIsShortAndSaidOnce(t *testing.T) {
	forEachHost(t, func(t *testing.T, a agent) {
		given := a.start("startup").context() + a.prompt("Why is the login test slow?").context()
		if strings.Count(given, "first meeting") != 1 || !strings.Contains(given, "Do their task first") || ledger.TokensIn(len(given)) > 100 {
			t.Errorf("the model was given:\n%s", given)
		}
		a.prompt("And the logout test?").quiet()
		a.in("second").start("startup").quiet()
		a.in("second").prompt("What is in this folder?").quiet()
	})
}

func TestFramesFollowThePerson(t *testing.T) {
	a := newAgent(t, "claude")
	a.say("Never push to main.")
	a.say("Always indent with tabs.")
	a.start("startup").lacks("first meeting")
	a.prompt("<task-notification>What can you do?</task-notification>").quiet()
	a.send(atDelegation, object{"agent_id": "other"}).lacks("first meeting")
	a.prompt("Hello").has("first meeting")

	a.prompt("What do you know about me?").has("disclosure", "Never push to main", "(1.1)")
	a.prompt("What can you do about the slow test?").quiet()

	a.start("compact").lacks("reunion")
	a.prompt("What is next?").has("reunion", "lost earlier context").lacks("Say what you know")
	a.prompt("And after that?").quiet()

	a.prompt("That's wrong.").lacks("calibration")
	a.prompt("Too wordy.").lacks("calibration")
	a.prompt("You misunderstood me.").has("calibration", "(tone)")
	a.prompt("What is left?").lacks("calibration")
}

func TestAHostsNewMajorVersionIsAnnounced(t *testing.T) {
	a := newAgent(t, "cursor")
	a.send(atStart, object{"cursor_version": "3.0.1"}).has("first meeting")
	a.in("second").send(atStart, object{"cursor_version": "3.9"}).quiet()
	a.in("third").send(atStart, object{"cursor_version": "4.0"}).has("upgrade", "from version 3.0.1 to 4.0")
	a.in("fourth").send(atStart, object{"cursor_version": "4.0"}).quiet()
}
