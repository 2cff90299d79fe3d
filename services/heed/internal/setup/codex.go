package setup

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// passedOn are the variables that `heed mcp` needs. Codex gives a server only those that are named.
var passedOn = []string{"HEED_DATA", "HEED_SPACE", "HEED_URL", "HEED_TOKEN", "XDG_DATA_HOME"}

// editCodexServer adds, updates or removes Heed's table in config.toml. It works on the lines, since
// writing the file anew would lose its comments, and then proves by parsing that nothing else has changed.
func editCodexServer(content []byte, program Program, undo bool) ([]byte, error) {
	rest, entry, err := readCodex(content)
	if err != nil {
		return nil, fmt.Errorf("it is not valid TOML: %w", err)
	}
	var was Program
	isOurs := false
	if entry != nil {
		was, isOurs = entry.program()
	}
	eol := "\n"
	if bytes.Contains(content, []byte("\r\n")) {
		eol = "\r\n"
	}
	text := string(content)
	switch {
	case undo && isOurs:
		text = withoutTable(text)
	case !undo && entry == nil:
		if text != "" && !strings.HasSuffix(text, "\n") {
			text += eol
		}
		if text != "" {
			text += eol
		}
		text += strings.Join(slices.Concat([]string{"[mcp_servers." + serverName + "]"}, launch(program), []string{assign("env_vars", passedOn), ""}), eol)
	case !undo && isOurs && program.supersedes(was):
		text = relaunched(text, program.over(was), eol)
	default:
		return content, nil
	}
	after, now, err := readCodex([]byte(text))
	if err != nil || !reflect.DeepEqual(rest, after) || undo != (now == nil) {
		return nil, errors.New("mcp_servers is not written as tables such as [mcp_servers.name], so Heed cannot edit it safely")
	}
	if text == "" {
		return nil, nil
	}
	return []byte(text), nil
}

// readCodex returns Heed's entry, if there is one, and all the other settings.
func readCodex(content []byte) (rest map[string]any, entry *server, err error) {
	rest = map[string]any{}
	if err := toml.Unmarshal(bytes.TrimPrefix(content, []byte(byteOrderMark)), &rest); err != nil {
		return nil, nil, err
	}
	servers, _ := rest["mcp_servers"].(map[string]any)
	if fields, ok := servers[serverName].(map[string]any); ok {
		entry = &server{}
		entry.Command, _ = fields["command"].(string)
		arguments, _ := fields["args"].([]any)
		for _, argument := range arguments {
			entry.Args = append(entry.Args, fmt.Sprint(argument))
		}
	}
	if delete(servers, serverName); len(servers) == 0 {
		delete(rest, "mcp_servers")
	}
	return rest, entry, nil
}

func launch(p Program) []string {
	return []string{assign("command", p.Path), assign("args", p.arguments("mcp"))}
}

// assign relies on JSON's strings and arrays being TOML's too.
func assign(key string, value any) string {
	text, _ := json.Marshal(value)
	return key + " = " + strings.ReplaceAll(string(text), `","`, `", "`)
}

// tableOf follows the lines of a file, and returns the name of the table that a line belongs to.
func tableOf(line, current string) string {
	name, isHeader := strings.CutPrefix(strings.TrimSpace(line), "[")
	if name, _, closed := strings.Cut(name, "]"); isHeader && closed {
		return strings.NewReplacer(`"`, "", "'", "", " ", "").Replace(name)
	}
	return current
}

// withoutTable also takes the blank line that was put before the table. Comments stay.
func withoutTable(text string) string {
	const table = "mcp_servers." + serverName
	var kept []string
	current := ""
	for line := range strings.Lines(text) {
		previous, trimmed := current, strings.TrimSpace(line)
		current = tableOf(line, current)
		switch last := len(kept) - 1; {
		case current != table && !strings.HasPrefix(current, table+"."), trimmed == "", trimmed[0] == '#':
			kept = append(kept, line)
		case current != previous && last >= 0 && strings.TrimSpace(kept[last]) == "":
			kept = kept[:last]
		}
	}
	return strings.Join(kept, "")
}

func relaunched(text string, program Program, eol string) string {
	var edited strings.Builder
	current := ""
	for line := range strings.Lines(text) {
		current = tableOf(line, current)
		key, _, _ := strings.Cut(line, "=")
		if at := slices.Index([]string{"command", "args"}, strings.TrimSpace(key)); at >= 0 && current == "mcp_servers."+serverName {
			line = launch(program)[at] + eol
		}
		edited.WriteString(line)
	}
	return edited.String()
}
