package main

import (
	"encoding/json"
	"reflect"
	"regexp"

	"github.com/heed-project/heed/contracts"
)

type object = map[string]any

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
	used := object{"space": object{"description": "The name of a space."}}
	return object{"address": address, "description": description, "parameters": used, "messages": messages}
}

// asyncDocument describes the bus from Heed's side.
func asyncDocument(types wireTypes) ([]byte, error) {
	payload := func(value any) object { return object{"$ref": refPrefix + reflect.TypeOf(value).Name()} }
	settled := channel(contracts.SubjectChanges+"{space}", "The settled revision, with no words. The request changes has the lines.",
		object{"progress": object{"payload": payload(contracts.Progress{})}})
	settled["x-heed-stream"] = contracts.StreamChanges
	channels := object{"settled": settled}
	operations := object{"settled": object{"action": "send", "channel": channelRef("settled")}}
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
	if err := reach(channels, types, schemas); err != nil {
		return nil, err
	}
	return indented(object{
		"asyncapi": "3.0.0", "defaultContentType": "application/json",
		"info":     object{"title": "Heed on NATS", "version": "1", "description": "What other programs may use. Any other subject under heed. passes between Heed's own services, and may change."},
		"channels": channels, "operations": operations, "components": object{"schemas": schemas},
	})
}

var schemaRef = regexp.MustCompile(refPrefix + `(\w+)`)

// reach collects the schemas that a value refers to, directly or not.
func reach(value any, types wireTypes, found object) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	for _, match := range schemaRef.FindAllStringSubmatch(string(data), -1) {
		if name := match[1]; found[name] == nil {
			found[name] = types[name]
			if err := reach(found[name], types, found); err != nil {
				return err
			}
		}
	}
	return nil
}
