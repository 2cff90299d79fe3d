package main

import (
	"bytes"
	"context"
	"encoding/json"
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"github.com/heed-project/heed/contracts"
	"github.com/heed-project/heed/scripts/internal/scratch"
	"github.com/heed-project/heed/services"
)

// servedDocument returns the OpenAPI document of a running server.
func servedDocument() ([]byte, error) {
	ctx := context.Background()
	var document bytes.Buffer
	err := scratch.Serve(ctx, func(server *services.Server) error {
		_, compact, err := scratch.Get(ctx, server, "/openapi.json")
		if err != nil {
			return err
		}
		return json.Indent(&document, bytes.TrimSpace(compact), "", "  ")
	})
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
