package hindsight_test

import (
	"flag"
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "add what is new to the listings in docs")

// wantListed holds some lines to a listing, from which nothing may leave.
func wantListed(t *testing.T, file string, lines []string) {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil || len(lines) < 50 {
		t.Fatalf("found %d lines: %v", len(lines), err)
	}
	listed := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' })
	for _, line := range listed {
		if !slices.Contains(lines, line) {
			t.Errorf("this is promised in %s, and has gone or changed: %s", file, line)
		}
	}
	for _, line := range lines {
		if !slices.Contains(listed, line) && !*update {
			t.Errorf("this is not in %s; if it is meant to be a promise, run the test with -update: %s", file, line)
		}
	}
	if *update {
		all := slices.Compact(slices.Sorted(slices.Values(append(listed, lines...))))
		if err := os.WriteFile(file, []byte(strings.Join(all, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func output(t *testing.T, program string, args ...string) string {
	t.Helper()
	out, err := exec.CommandContext(t.Context(), program, args...).Output()
	if err != nil {
		t.Fatalf("%s %v: %v", program, args, err)
	}
	return string(out)
}

func TestEveryExportedNameIsListed(t *testing.T) {
	exports := map[string]string{}
	var public []string
	for line := range strings.Lines(output(t, "go", "list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}", "./world/...", "./netcode/...", "./bots", "./cmd/cli")) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		exports[path] = file
		if strings.HasPrefix(path, module) && !strings.Contains(path, "/internal") {
			public = append(public, path)
		}
	}
	packages := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(exports[path]) })
	var lines []string
	for _, path := range public {
		p, err := packages.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		folder := strings.TrimPrefix(path, module)
		for _, name := range p.Scope().Names() {
			for _, line := range describe(p.Scope().Lookup(name)) {
				lines = append(lines, folder+": "+line)
				if strings.Contains(line, "/internal") {
					t.Errorf("%s shows an internal type: %s", folder, line)
				}
			}
		}
		if examples, _ := filepath.Glob(filepath.Join(folder, "example_test.go")); examples == nil {
			t.Errorf("%s has no example", folder)
		}
	}
	wantListed(t, "docs/api.txt", lines)
}

// describe returns a line for an exported name, and one for each of its fields and methods.
func describe(o types.Object) (lines []string) {
	if !o.Exported() {
		return nil
	}
	short := func(t types.Type) string {
		return types.TypeString(t, func(p *types.Package) string {
			if p == o.Pkg() {
				return ""
			}
			return strings.TrimPrefix(p.Path(), module)
		})
	}
	// The names of parameters are no promise.
	signature := func(f types.Object) string {
		s := f.Type().(*types.Signature)
		list := func(vars *types.Tuple) string {
			var parts []string
			for v := range vars.Variables() {
				parts = append(parts, short(v.Type()))
			}
			return "(" + strings.Join(parts, ", ") + ")"
		}
		return f.Name() + list(s.Params()) + strings.TrimSuffix(" "+list(s.Results()), " ()")
	}
	switch o := o.(type) {
	case *types.Const:
		return []string{fmt.Sprintf("const %s %s = %v", o.Name(), short(o.Type()), o.Val())}
	case *types.Var:
		return []string{fmt.Sprintf("var %s %s", o.Name(), short(o.Type()))}
	case *types.Func:
		return []string{"func " + signature(o)}
	}
	kind := "type " + o.Name()
	if fields, isStruct := o.Type().Underlying().(*types.Struct); isStruct {
		lines = append(lines, kind+" struct")
		for i := range fields.NumFields() {
			if f := fields.Field(i); f.Exported() {
				lines = append(lines, strings.TrimSpace(fmt.Sprintf("%s field %s %s %s", kind, f.Name(), short(f.Type()), fields.Tag(i))))
			}
		}
	} else {
		lines = append(lines, kind+" "+short(o.Type().Underlying()))
	}
	for m := range types.NewMethodSet(types.NewPointer(o.Type())).Methods() {
		if m.Obj().Exported() && len(m.Index()) == 1 {
			lines = append(lines, kind+" method "+signature(m.Obj()))
		}
	}
	return lines
}

var (
	helpFlag    = regexp.MustCompile(`(?m)^  (?:-\w, |    )(--[\w-]+)`)
	helpCommand = regexp.MustCompile(`(?m)^  ([a-z]+(?: [a-z]+)?)  `)
)

func TestEveryCommandAndFlagIsListedAndHasAnExample(t *testing.T) {
	program := filepath.Join(t.TempDir(), "hindsight")
	output(t, "go", "build", "-o", program, "./cmd/hindsight")
	var lines []string
	commands := []string{""}
	for _, found := range helpCommand.FindAllStringSubmatch(output(t, program, "--help"), -1) {
		commands = append(commands, found[1])
	}
	for _, command := range commands {
		help := output(t, program, append(strings.Fields(command), "--help")...)
		command = strings.TrimSpace("hindsight " + command)
		lines = append(lines, command)
		if !strings.Contains(help, "    "+command) {
			t.Errorf("the help for %s has no example:\n%s", command, help)
		}
		for _, found := range helpFlag.FindAllStringSubmatch(help, -1) {
			if everywhere := found[1] == "--help" || found[1] == "--version"; !everywhere || command == "hindsight" {
				lines = append(lines, command+" "+found[1])
			}
		}
	}
	wantListed(t, "docs/cli.txt", lines)
}
