package main

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/pkg/client"
	"github.com/heed-project/heed/services/heed/internal/screen"
)

func (a *app) ui() *cobra.Command {
	var noOpen bool
	cmd := &cobra.Command{
		Use:   "ui",
		Short: "Open the console in a browser, to read and correct the record",
		Long: `Open the web console on this space, signed in by a link that works once.

The browser acts with your key's role and reach, for seven days or until the key is revoked.
BROWSER names a program to open the link with. With --json, none is opened.`,
		Example: `  heed ui
  heed ui --no-open
  heed ui -s lisbon`,
		Args: takes(0, 0),
		RunE: asks(a, func(ctx context.Context, space client.Space, _ []string) (contracts.ConsoleLink, error) {
			return space.ConsoleLink(ctx)
		}, func(link contracts.ConsoleLink) {
			a.notes.Line(screen.Faint("This link signs in once, as " + string(link.Role) + ", until " + stamp(link.ExpiresAt) + "."))
			a.out.Line(screen.Plain(link.URL))
			if noOpen {
				return
			}
			if err := openInBrowser(link.URL); err != nil {
				a.notes.Line(screen.Plain("No browser was opened (" + err.Error() + "). Open the link yourself."))
			}
		}),
	}
	cmd.Flags().BoolVar(&noOpen, "no-open", false, "only print the link")
	return cmd
}

// openInBrowser does not wait, since the program may run for as long as the browser does.
func openInBrowser(link string) error {
	var command []string
	switch browser := os.Getenv("BROWSER"); {
	case browser != "":
		command = []string{browser}
	case runtime.GOOS == "darwin":
		command = []string{"open"}
	case runtime.GOOS == "windows":
		command = []string{"rundll32", "url.dll,FileProtocolHandler"}
	case os.Getenv("DISPLAY") == "" && os.Getenv("WAYLAND_DISPLAY") == "":
		return errors.New("there is no display")
	default:
		command = []string{"xdg-open"}
	}
	// A remote server chose the link, and these programs would open a file or start an app just as well.
	if !isWebLink(link) {
		return errors.New("the server's link is not a web address")
	}
	return exec.CommandContext(context.Background(), command[0], append(command[1:], link)...).Start()
}

func isWebLink(link string) bool {
	return strings.HasPrefix(link, "http://") || strings.HasPrefix(link, "https://")
}
