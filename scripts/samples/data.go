//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/pelletier/go-toml/v2"
	"go.yaml.in/yaml/v3"
)

var decoders = map[string]func([]byte, any) error{"json": json.Unmarshal, "yaml": yaml.Unmarshal, "toml": toml.Unmarshal}

// takeData holds a block to its syntax and schema, and writes it to its file for later commands to use.
func (r *runner) takeData(s step) error {
	var value any
	if decode := decoders[s.language]; decode != nil {
		if err := decode([]byte(s.body), &value); err != nil {
			return fmt.Errorf("this is not %s: %w", s.language, err)
		}
	}
	if s.schema != "" {
		if err := r.product.validate(s.schema, value); err != nil {
			return err
		}
	}
	if s.file == "" {
		return nil
	}
	name, inHome := strings.CutPrefix(s.file, "~/")
	if !filepath.IsLocal(name) {
		return fmt.Errorf("%s is outside the scratch home", s.file)
	}
	path := filepath.Join(r.project(), name)
	if inHome {
		path = r.path(name)
	}
	r.unused = &s
	return r.write(path, s.body)
}

func (r *runner) write(path, sample string) error {
	content, err := r.localise(sample)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(content), 0o600)
}

// validate holds a value to a type of the contracts.
func (p *product) validate(name string, value any) error {
	source, err := os.ReadFile(p.path("contracts/schema.json"))
	if err != nil {
		return err
	}
	var schema jsonschema.Schema
	if err := json.Unmarshal(source, &schema); err != nil {
		return err
	}
	if schema.Defs[name] == nil {
		return fmt.Errorf("the contracts have no type %s", name)
	}
	schema.Ref = "#/$defs/" + name
	resolved, err := schema.Resolve(nil)
	if err != nil {
		return err
	}
	return resolved.Validate(value)
}
