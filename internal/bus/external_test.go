package bus_test

import (
	"context"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/jwt/v2"
	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nkeys"

	"github.com/heed-project/heed/internal/bus"
)

func TestACredsFileLetsAUserIn(t *testing.T) {
	t.Parallel()
	operator, account, user := must(nkeys.CreateOperator()), must(nkeys.CreateAccount()), must(nkeys.CreateUser())
	accounts := &server.MemAccResolver{}
	if err := accounts.Store(must(account.PublicKey()), must(jwt.NewAccountClaims(must(account.PublicKey())).Encode(operator))); err != nil {
		t.Fatal(err)
	}
	node := must(server.NewServer(&server.Options{
		Host: "127.0.0.1", Port: server.RANDOM_PORT, NoSigs: true, TrustedKeys: []string{must(operator.PublicKey())}, AccountResolver: accounts,
	}))
	node.Start()
	defer node.Shutdown()
	if !node.ReadyForConnections(time.Minute) {
		t.Fatal("NATS did not start")
	}
	path, signed := t.TempDir()+"/user.creds", must(jwt.NewUserClaims(must(user.PublicKey())).Encode(account))
	if err := os.WriteFile(path, must(jwt.FormatUserConfig(signed, must(user.Seed()))), 0o600); err != nil {
		t.Fatal(err)
	}
	must(bus.Join(node.ClientURL(), bus.Credentials{CredsFile: path}, quiet)).Close()
	if _, err := bus.Join(node.ClientURL(), bus.Credentials{}, quiet); err == nil || bus.Transient(err) {
		t.Errorf("with no file: %v", err)
	}
}

func TestStopLetsARequestInHandFinish(t *testing.T) {
	b := withJobs(t, 0)
	began, release := make(chan struct{}), make(chan struct{})
	stop := must(b.Serve("service", map[string]bus.Handler{
		"probe": func(context.Context, string, []byte) ([]byte, bool) { return nil, false },
		"slow": func(ctx context.Context, _ string, _ []byte) ([]byte, bool) {
			close(began)
			<-release
			return []byte("whole"), ctx.Err() != nil
		},
	}))
	go func() {
		<-began
		go stop()
		// Each probe is answered, until there is nobody to take it.
		for err := error(nil); err == nil; {
			_, _, err = b.Request(t.Context(), "probe", nil)
		}
		close(release)
	}()
	if answer, failed, err := b.Request(t.Context(), "slow", nil); string(answer) != "whole" || failed || err != nil {
		t.Errorf("got %q, %v, %v", answer, failed, err)
	}
}

func TestARequestWaitsForASlowServiceAndNotForADeadOne(t *testing.T) {
	t.Parallel()
	b := embed(t, bus.Embedded{Dir: t.TempDir(), Listen: "127.0.0.1:0"})
	mortal := must(bus.Join(b.URL(), bus.Credentials{}, quiet))
	began, givenUp := make(chan struct{}), make(chan struct{})
	defer must(b.Serve("slow", map[string]bus.Handler{"slow": func(context.Context, string, []byte) ([]byte, bool) {
		close(began)
		<-givenUp
		return []byte("late"), false
	}}))()
	defer must(mortal.Serve("mortal", map[string]bus.Handler{"die": func(context.Context, string, []byte) ([]byte, bool) {
		mortal.Conn.Close()
		return nil, false
	}}))()
	go func() {
		defer close(givenUp)
		<-began
		if _, _, err := b.Request(t.Context(), "die", nil); err == nil || !strings.Contains(err.Error(), "silent") {
			t.Errorf("a request to a dead service gave %v", err)
		}
	}()
	if answer, _, err := b.Request(t.Context(), "slow", nil); string(answer) != "late" || err != nil {
		t.Errorf("got %q, %v", answer, err)
	}
	<-givenUp
}
