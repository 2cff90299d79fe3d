package setup

import (
	"github.com/heed-project/heed/services/heed/internal/hook"
)

// hostTimeout is in seconds. It is only a backstop, since the hook gives up by itself.
const hostTimeout = 30

type handler struct {
	Name      string `json:"name,omitempty"`
	Type      string `json:"type,omitempty"`
	Command   string `json:"command"`
	Timeout   int    `json:"timeout"`
	LoopLimit int    `json:"loop_limit,omitempty"`
}

// entry is what is appended to an event's list. With no matcher it runs for every tool.
func entry(host hook.Host, event, command string) any {
	h := handler{Type: "command", Command: command, Timeout: hostTimeout}
	switch host.Name {
	case "cursor":
		if h.Type = ""; event == "stop" {
			h.LoopLimit = 2
		}
		return h
	case "gemini":
		h.Name, h.Timeout = "heed", hostTimeout*1000
	}
	return map[string][]handler{"hooks": {h}}
}

// commands returns those of Heed's in an event's list, which holds handlers or groups of them.
func commands(list node, host hook.Host) (found []node) {
	for _, group := range list.children() {
		for _, h := range append(group.get("hooks").children(), group) {
			if ours(h, host) {
				found = append(found, h.get("command"))
			}
		}
	}
	return found
}

func ours(handler node, host hook.Host) bool {
	_, _, ok := hookProgram(handler.get("command").text(), host.Name)
	return ok
}

func addHooks(d *document, host hook.Host, program Program) error {
	if host.Name == "cursor" && !d.root().get("version").exists() {
		d.root().add("version", 1)
	}
	hooks, err := d.root().ensure("hooks", "{}")
	if err != nil {
		return err
	}
	wanted := program.hookCommand(host.Name)
	for _, event := range host.Events() {
		list, err := hooks.ensure(event, "[]")
		if err != nil {
			return err
		}
		present := commands(list, host)
		if len(present) == 0 {
			list.add("", entry(host, event, wanted))
		}
		for _, command := range present {
			if was, plain, _ := hookProgram(command.text(), host.Name); plain && program.supersedes(was) {
				command.set(program.over(was).hookCommand(host.Name))
			}
		}
	}
	return nil
}

func removeHooks(d *document, host hook.Host) error {
	isOurs := func(_ string, h node) bool { return ours(h, host) }
	oursAlone := func(_ string, group node) bool { return ours(group, host) || group.get("hooks").removeIf(isOurs) }
	emptiedEvent := func(_ string, list node) bool { return list.removeIf(oursAlone) }
	d.root().removeIf(func(name string, hooks node) bool { return name == "hooks" && hooks.removeIf(emptiedEvent) })
	if d.shrunk && host.Name == "cursor" && len(d.root().children()) == 1 {
		d.root().removeIf(func(name string, _ node) bool { return name == "version" })
	}
	return nil
}
