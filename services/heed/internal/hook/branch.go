package hook

import (
	"cmp"
	"strings"

	"github.com/heed-project/heed/internal/words"
	"github.com/heed-project/heed/services/heed/internal/local"
)

var (
	// barePush is a push that names no branch, or HEAD: the flags, the remote, and what ends the command.
	barePush    = words.Pattern(`(?m)(^|[;&|(]\s*)git push((?: +(?:-f|-u|-q|--force[\w-]*|--set-upstream|--no-verify|--all))*)(?: +([\w.][\w.-]*)(?: +HEAD)?)? *($|[;&|)]|2>)`)
	movesBranch = words.Pattern(`\b(?:checkout|switch|cd|pushd|worktree)\b`)
	plainName   = words.Pattern(`\A[\w./-]+\z`)
)

// namingBranch writes the branch into each push that leaves it to git, so that a rule about that
// branch can be judged. It leaves alone a command that may have moved to another by then.
func namingBranch(command, dir string) string {
	if !strings.Contains(command, "git push") || movesBranch().MatchString(command) {
		return command
	}
	branch := local.Branch(dir)
	if !plainName().MatchString(branch) {
		return command
	}
	return barePush().ReplaceAllStringFunc(command, func(push string) string {
		parts := barePush().FindStringSubmatch(push)
		return parts[1] + "git push" + parts[2] + " " + cmp.Or(parts[3], "origin") + " " + branch + " " + parts[4]
	})
}
