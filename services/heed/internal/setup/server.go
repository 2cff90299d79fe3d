package setup

import (
	"github.com/heed-project/heed/services/heed/internal/hook"
)

// serverName is that of Heed's MCP entry.
const serverName = "heed"

type server struct {
	Type    string   `json:"type,omitempty"`
	Command string   `json:"command"`
	Args    []string `json:"args"`
}

func serverFile(host hook.Host) string {
	return map[string]string{"claude": ".mcp.json", "codex": ".codex/config.toml", "gemini": host.Settings, "cursor": ".cursor/mcp.json"}[host.Name]
}

// program reads an entry that runs `heed mcp`. Any other of that name, such as a URL, is the person's own.
func (s server) program() (Program, bool) {
	if !isHeed(s.Command) || len(s.Args) == 0 || s.Args[0] != "mcp" {
		return Program{}, false
	}
	return Program{Path: s.Command, Flags: s.Args[1:]}, true
}

func serverIn(entry node) server {
	s := server{Command: entry.get("command").text()}
	for _, argument := range entry.get("args").children() {
		s.Args = append(s.Args, argument.text())
	}
	return s
}

func addServer(d *document, host hook.Host, program Program) error {
	servers, err := d.root().ensure("mcpServers", "{}")
	if err != nil {
		return err
	}
	entry := servers.get(serverName)
	if !entry.exists() {
		added := server{Command: program.Path, Args: program.arguments("mcp")}
		if host.Name != "gemini" {
			added.Type = "stdio"
		}
		servers.add(serverName, added)
	} else if was, ok := serverIn(entry).program(); ok && program.supersedes(was) {
		entry.get("command").set(program.Path)
		entry.get("args").set(program.over(was).arguments("mcp"))
	}
	return nil
}

func removeServer(d *document) error {
	isOurs := func(name string, entry node) bool {
		_, ok := serverIn(entry).program()
		return ok && name == serverName
	}
	d.root().removeIf(func(name string, servers node) bool { return name == "mcpServers" && servers.removeIf(isOurs) })
	return nil
}
