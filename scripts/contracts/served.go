package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"os"
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/services"
)

// servedDocument starts a server in a scratch folder, and returns its OpenAPI document.
func servedDocument() (_ []byte, err error) {
	dir, err := os.MkdirTemp("", "heed-contracts")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	server, err := services.Start(context.Background(), services.Config{Data: dir, Encoder: "off"})
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, server.Close()) }()
	response, err := http.Get(server.URL() + "/openapi.json")
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	compact, err := io.ReadAll(response.Body)
	if err != nil {
		return nil, err
	}
	var document bytes.Buffer
	err = json.Indent(&document, bytes.TrimSpace(compact), "", "  ")
	return append(document.Bytes(), '\n'), err
}

// wireTypes holds the schema of each type that crosses a wire, by name.
type wireTypes map[string]json.RawMessage

// typesOf returns the types of an OpenAPI document, and those that only NATS carries.
func typesOf(openAPI []byte) (wireTypes, error) {
	var document struct{ Components struct{ Schemas wireTypes } }
	if err := json.Unmarshal(openAPI, &document); err != nil {
		return nil, err
	}
	types, registry := document.Components.Schemas, huma.NewMapRegistry(refPrefix, huma.DefaultSchemaNamer)
	for _, t := range []reflect.Type{reflect.TypeFor[contracts.Progress](), reflect.TypeFor[contracts.PageRequest]()} {
		described, err := json.Marshal(huma.SchemaFromType(registry, t))
		if err != nil {
			return nil, err
		}
		types[t.Name()] = described
	}
	return types, nil
}
