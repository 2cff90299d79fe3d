package main

import (
	"encoding/json"
	"go/constant"
	"go/types"
	"strings"

	"github.com/heed-project/heed/contracts"
)

var roles = []contracts.Access{contracts.AccessRead, contracts.AccessAgent, contracts.AccessPerson, contracts.AccessAdmin}

type body struct {
	Required bool
	Content  map[string]struct{ Schema *schema }
}

type operation struct {
	OperationID string
	Role        contracts.Access `json:"x-heed-role"`
	Parameters  []struct {
		Name, In string
		Required bool
		Schema   *schema
	}
	RequestBody body
	Responses   map[string]body
}

func ofOpenAPI(openAPI []byte) (surface, error) {
	var document struct {
		Paths      map[string]map[string]operation
		Components struct{ Schemas map[string]*schema }
	}
	err := json.Unmarshal(openAPI, &document)
	w := wire{surface{}, document.Components.Schemas}
	for path, methods := range document.Paths {
		for method, op := range methods {
			w.addOperation(w.promise("route %s %s", path, strings.ToUpper(method)), op)
		}
	}
	return w.surface, err
}

func (w wire) addOperation(route string, op operation) {
	w.promise("%s is named %s", route, op.OperationID)
	for _, role := range roles {
		if role.Allows(op.Role) {
			w.promise("%s admits %s", route, role)
		}
	}
	for _, p := range op.Parameters {
		w.addInput(route, route+" "+p.In+" "+p.Name, p.Schema, p.Required)
	}
	for media, content := range op.RequestBody.Content {
		w.addInput(route, route+" body "+media, content.Schema, op.RequestBody.Required)
	}
	for status, response := range op.Responses {
		for media, content := range response.Content {
			w.addValue(answer, w.promise("%s answers %s %s: %s", route, status, media, content.Schema.kind()), content.Schema)
		}
	}
}

// addErrorCodes adds each constant of the type contracts.Code, with its HTTP status.
func (s surface) addErrorCodes(packages []*types.Package) {
	for _, pkg := range packages {
		for _, name := range pkg.Scope().Names() {
			if c, ok := pkg.Scope().Lookup(name).(*types.Const); ok && c.Type().String() == module+"contracts.Code" {
				code := contracts.Code(constant.StringVal(c.Val()))
				s.promise("error %s has status %d", code, contracts.Problemf(code, "").Status)
			}
		}
	}
}
