package main

import (
	"bytes"
	"context"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"reflect"
	"slices"
	"strings"
)

const module = "github.com/heed-project/heed/"

// goTool runs the go command as a release is built, and returns what it prints.
func goTool(ctx context.Context, args ...string) ([]byte, error) {
	var complaints bytes.Buffer
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0"), &complaints
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w\n%s", args[0], err, &complaints)
	}
	return out, nil
}

// publicPackages loads every package that another module can import.
func publicPackages(ctx context.Context) ([]*types.Package, error) {
	out, err := goTool(ctx, "list", "-export", "-f", `{{if ne .Name "main"}}{{.ImportPath}} {{.Export}}{{end}}`, "./...")
	if err != nil {
		return nil, err
	}
	compiled := map[string]string{}
	for line := range strings.Lines(string(out)) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		if file != "" && !slices.Contains(strings.Split(path, "/"), "internal") {
			compiled[path] = file
		}
	}
	loader := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(compiled[path]) })
	var packages []*types.Package
	for _, path := range sorted(compiled) {
		loaded, err := loader.Import(path)
		if err != nil {
			return nil, err
		}
		packages = append(packages, loaded)
	}
	return packages, nil
}

// goAPI writes one package's lines, in the manner of Go's own api/go1.txt.
type goAPI struct {
	surface
	pkg *types.Package
}

func ofPackages(packages []*types.Package) surface {
	s := surface{}
	for _, pkg := range packages {
		for _, name := range pkg.Scope().Names() {
			if token.IsExported(name) {
				goAPI{s, pkg}.addObject(pkg.Scope().Lookup(name))
			}
		}
	}
	return s
}

func (g goAPI) add(format string, args ...any) {
	g.promise("pkg %s, %s", strings.TrimPrefix(g.pkg.Path(), module), fmt.Sprintf(format, args...))
}

func (g goAPI) addObject(object types.Object) {
	switch object := object.(type) {
	case *types.Const:
		g.add("const %s %s = %s", object.Name(), g.spell(object.Type()), object.Val().ExactString())
	case *types.Var:
		g.add("var %s %s", object.Name(), g.spell(object.Type()))
	case *types.Func:
		g.add("func %s%s", object.Name(), g.signature(object.Signature()))
	case *types.TypeName:
		if object.IsAlias() {
			g.add("type %s = %s", object.Name(), g.spell(types.Unalias(object.Type())))
			return
		}
		g.addType(object.Type())
	}
}

func (g goAPI) addType(named types.Type) {
	name := g.spell(named)
	switch under := named.Underlying().(type) {
	case *types.Struct:
		g.add("type %s struct", name)
		g.addFields(name, under)
	case *types.Interface:
		// The whole set is one line, since a method more breaks whoever implements it.
		var methods []string
		for method := range under.Methods() {
			methods = append(methods, method.Name())
		}
		g.add("type %s interface { %s }", name, strings.Join(methods, ", "))
	default:
		g.add("type %s %s", name, g.spell(under))
	}
	// A value's methods are also listed for the pointer, so that a receiver may turn from a pointer into a value.
	for _, receiver := range []types.Type{named, types.NewPointer(named)} {
		for selection := range types.NewMethodSet(receiver).Methods() {
			if method, ok := selection.Obj().(*types.Func); ok && method.Exported() {
				g.add("method (%s) %s%s", g.spell(receiver), method.Name(), g.signature(method.Signature()))
			}
		}
	}
}

func (g goAPI) addFields(owner string, fields *types.Struct) {
	for i := range fields.NumFields() {
		field := fields.Field(i)
		tag := ""
		if wire, tagged := reflect.StructTag(fields.Tag(i)).Lookup("json"); tagged {
			tag = fmt.Sprintf(" json:%q", wire)
		}
		promoted, isStruct := field.Type().Underlying().(*types.Struct)
		switch {
		case field.Exported() && field.Embedded():
			g.add("type %s struct, embedded %s%s", owner, g.spell(field.Type()), tag)
		case field.Exported():
			g.add("type %s struct, %s %s%s", owner, field.Name(), g.spell(field.Type()), tag)
		case field.Embedded() && isStruct:
			g.addFields(owner, promoted)
		}
	}
}

// signature leaves out the names of parameters, which no caller depends on.
func (g goAPI) signature(sig *types.Signature) string {
	var text string
	var constraints []string
	for param := range sig.TypeParams().TypeParams() {
		constraints = append(constraints, param.Obj().Name()+" "+g.spell(param.Constraint()))
	}
	if len(constraints) > 0 {
		text = "[" + strings.Join(constraints, ", ") + "]"
	}
	params, results := g.spellAll(sig.Params()), g.spellAll(sig.Results())
	if last := len(params) - 1; sig.Variadic() {
		params[last] = "..." + strings.TrimPrefix(params[last], "[]")
	}
	text += "(" + strings.Join(params, ", ") + ")"
	switch len(results) {
	case 0:
		return text
	case 1:
		return text + " " + results[0]
	}
	return text + " (" + strings.Join(results, ", ") + ")"
}

func (g goAPI) spellAll(tuple *types.Tuple) (spelled []string) {
	for v := range tuple.Variables() {
		spelled = append(spelled, g.spell(v.Type()))
	}
	return spelled
}

func (g goAPI) spell(t types.Type) string {
	if sig, ok := t.(*types.Signature); ok {
		return "func" + g.signature(sig)
	}
	return types.TypeString(t, func(other *types.Package) string {
		if other == g.pkg {
			return ""
		}
		return strings.TrimPrefix(other.Path(), module)
	})
}
