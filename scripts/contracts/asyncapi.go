package main

import (
	"encoding/json"
	"reflect"
	"regexp"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/internal/journal"
)

type object = map[string]any

// streamed are the subjects that a stream stores.
var streamed = []struct {
	name, stream, address, description string
	payload                            any
}{
	{"log", contracts.StreamLog, contracts.SubjectLog + "{space}", "Each entry, in order.", contracts.Entry{}},
	{"cuts", contracts.StreamCuts, contracts.SubjectCuts + "{space}", "Where split cut an entry's words.", journal.Cuts{}},
	{"redo", contracts.StreamCuts, journal.SubjectRedo + "{space}", "The position in LOG of an entry that must pass through split again.", uint64(0)},
	{"readings", contracts.StreamReadings, contracts.SubjectReadings + "{space}.{seq}", "An entry's reading. The first one stored wins.", journal.Read{}},
	{"links", contracts.StreamReadings, contracts.SubjectLinks + "{space}.{seq}", "How an entry relates to the items before it.", []contracts.Link{}},
	{"notes", contracts.StreamReadings, contracts.SubjectNotes + "{space}.{seq}.{topic}", "A conclusion drawn from outside the log. Its shape follows its topic.", json.RawMessage{}},
	{"resolved", contracts.StreamResolved, contracts.SubjectResolved + "{space}", "How far resolve has come.", contracts.Progress{}},
	{"decided", contracts.StreamDecided, contracts.SubjectDecided + "{space}", "How far decide has come.", contracts.Progress{}},
	{"changes", contracts.StreamChanges, contracts.SubjectChanges + "{space}", "The settled revision, with no words. GET /changes has the lines.", contracts.Progress{}},
	{"uses", contracts.StreamUses, contracts.SubjectUses + "{space}", "What an apply or a check used, by id.", contracts.Use{}},
}

// requested are the subjects that the gateway answers.
var requested = []struct {
	verb           string
	request, reply any
}{
	{"say", contracts.Utterance{}, contracts.Receipt{}},
	{"apply", contracts.ApplyRequest{}, contracts.ApplyResponse{}},
	{"check", contracts.CheckRequest{}, contracts.CheckResponse{}},
	{"gate", contracts.GateRequest{}, contracts.GateResponse{}},
	{"changes", contracts.PageRequest{}, contracts.Changes{}},
}

var parameters = map[string]string{"space": "The name of a space.", "seq": "The number of an entry.", "topic": "What the note is about."}

var requestHeaders = headers("Authorization", map[string]string{
	"Authorization":             "Bearer and a Heed key.",
	contracts.HeaderRole:        "Lowers the key's role for this request.",
	contracts.HeaderIdempotency: "Makes the retry of a write harmless. An utterance has its id instead.",
	contracts.HeaderWait:        "With true, say waits for the entry to settle and returns what it changed.",
})

var replyHeaders = headers(contracts.HeaderStatus, map[string]string{
	contracts.HeaderStatus: "The HTTP status. From 400 on, the payload is a problem.",
})

func headers(required string, descriptions map[string]string) object {
	properties := object{}
	for name, description := range descriptions {
		properties[name] = object{"type": "string", "description": description}
	}
	return object{"type": "object", "required": []string{required}, "properties": properties}
}

func channelRef(name string) object { return object{"$ref": "#/channels/" + name} }

func channel(address, description string, messages object) object {
	used := object{}
	for name, description := range parameters {
		if strings.Contains(address, "{"+name+"}") {
			used[name] = object{"description": description}
		}
	}
	return object{"address": address, "description": description, "parameters": used, "messages": messages}
}

// asyncDocument describes the bus from Heed's side, and adds its types to the registry.
func asyncDocument(registry huma.Registry) ([]byte, error) {
	payload := func(value any) *huma.Schema { return registry.Schema(reflect.TypeOf(value), true, "") }
	channels, operations := object{}, object{}
	for _, s := range streamed {
		described := channel(s.address, s.description, object{s.name: object{"payload": payload(s.payload)}})
		described["x-heed-stream"] = s.stream
		channels[s.name], operations[s.name] = described, object{"action": "send", "channel": channelRef(s.name)}
	}
	for _, r := range requested {
		channels[r.verb] = channel(contracts.SubjectAPI+"{space}."+r.verb, "The HTTP operation "+r.verb+", by request and reply. No stream stores it.",
			object{"request": object{"headers": requestHeaders, "payload": payload(r.request)}})
		channels[r.verb+"Reply"] = object{"address": nil, "description": "The reply subject of the request.", "messages": object{
			"answer":  object{"headers": replyHeaders, "payload": payload(r.reply)},
			"problem": object{"headers": replyHeaders, "payload": payload(contracts.Problem{})},
		}}
		operations[r.verb] = object{
			"action": "receive", "channel": channelRef(r.verb), "reply": object{"channel": channelRef(r.verb + "Reply")},
			"bindings": object{"nats": object{"queue": "gateway"}},
		}
	}
	schemas := object{}
	if err := reach(channels, registry, schemas); err != nil {
		return nil, err
	}
	return indented(object{
		"asyncapi": "3.0.0", "defaultContentType": "application/json",
		"info": object{"title": "Heed on NATS", "version": "1", "description": "Agents use changes and the subjects under " +
			contracts.SubjectAPI + "SPACE. The other subjects pass between Heed's own services, where a large message may be compressed."},
		"channels": channels, "operations": operations, "components": object{"schemas": schemas},
	})
}

var schemaRef = regexp.MustCompile(refPrefix + `(\w+)`)

// reach collects the schemas that a value refers to, directly or not.
func reach(value any, registry huma.Registry, found object) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	for _, match := range schemaRef.FindAllStringSubmatch(string(data), -1) {
		if name := match[1]; found[name] == nil {
			found[name] = registry.Map()[name]
			if err := reach(found[name], registry, found); err != nil {
				return err
			}
		}
	}
	return nil
}
