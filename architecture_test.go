// The tests here hold the whole module to docs/reference/architecture.md.
package hindsight_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
)

const module = "github.com/hindsight/hindsight/"

// layers lists the top-level folders. Each imports only those before it.
var layers = []string{"world", "snapshot", "hitreg", "netcode", "bots", "bench", "cmd", "docs"}

// core lists the packages that do no I/O, with the files of each that are exempt.
var core = map[string][]string{
	"world": nil, "snapshot": nil, "hitreg": nil,

	"netcode/internal/link/bitpack": nil, "netcode/internal/link/direct": nil,
	"netcode/internal/link/clock": nil, "netcode/internal/link/conn": nil, "netcode/internal/link/delta": nil,
	"netcode/internal/link/guard": nil, "netcode/internal/link/ratelimit": nil, "netcode/internal/link/wire": nil,

	"netcode/internal/play/claim": nil, "netcode/internal/play/equaliser": nil, "netcode/internal/play/feed": nil,
	"netcode/internal/play/host": nil, "netcode/internal/play/inputq": nil, "netcode/internal/play/lockstep": nil,
	"netcode/internal/play/match": nil, "netcode/internal/play/settings": nil, "netcode/internal/play/shots": nil,
	"netcode/internal/play/sim": nil, "netcode/internal/play/names": nil,
	"netcode/internal/play/handle": nil, "netcode/internal/play/hooks": nil,
	"netcode/internal/play/movers": nil, "netcode/internal/play/nearby": nil,

	"netcode/logic": nil, "netcode/logic/ctf": nil, "netcode/logic/elimination": nil,

	"netcode/internal/evidence/explain": nil, "netcode/internal/evidence/record": nil,
	"netcode/internal/evidence/recorder": nil, "netcode/internal/evidence/stats": nil,

	"netcode/internal/ops/a2s": nil,

	"netcode/client":  {"dial.go", "udp.go", "udp_peers.go", "tcp.go", "socket_linux.go", "socket_other.go", "socket_read.go"},
	"netcode/nettest": nil,
	"netcode/simnet":  {"open.go"},
}

// exact lists the packages whose arithmetic is the same on every architecture.
var exact = []string{"world", "snapshot", "hitreg", "netcode/internal/link/delta", "netcode/internal/play/movers", "netcode/internal/play/nearby"}

// A goFile is one parsed file of the module.
type goFile struct {
	name    string
	syntax  *ast.File
	imports []string
}

var positions = token.NewFileSet()

var parseModule = sync.OnceValues(func() (files []goFile, err error) {
	err = filepath.WalkDir(".", func(name string, d fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case d.IsDir() && name != "." && (d.Name()[0] == '.' || d.Name() == "node_modules"):
			return fs.SkipDir
		case !strings.HasSuffix(name, ".go"):
			return nil
		}
		f := goFile{name: filepath.ToSlash(name)}
		f.syntax, err = parser.ParseFile(positions, name, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for _, spec := range f.syntax.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			f.imports = append(f.imports, imported)
		}
		files = append(files, f)
		return nil
	})
	return files, err
})

// goFiles returns every Go file of the module, tests included.
func goFiles(t *testing.T) []goFile {
	t.Helper()
	files, err := parseModule()
	if err != nil || len(files) == 0 {
		t.Fatalf("read %d files: %v", len(files), err)
	}
	return files
}

// sources calls visit with each Go file that is not a test.
func sources(t *testing.T, visit func(name string, file *ast.File, imports []string)) {
	t.Helper()
	for _, f := range goFiles(t) {
		if !strings.HasSuffix(f.name, "_test.go") {
			visit(f.name, f.syntax, f.imports)
		}
	}
}

func TestImportsRunOneWay(t *testing.T) {
	layer := func(name string) int { return slices.Index(layers, strings.Split(name, "/")[0]) }
	sources(t, func(name string, _ *ast.File, imports []string) {
		if layer(name) < 0 {
			t.Errorf("%s is outside the layers %v", name, layers)
		}
		for _, imported := range imports {
			if own, ok := strings.CutPrefix(imported, module); ok && layer(own) > layer(name) {
				t.Errorf("%s imports %s, which is a later layer", name, own)
			}
		}
	})
}

var (
	impureImport = regexp.MustCompile(`^(os|net|net/http|syscall|log|context|math/rand|github.com/panjf2000/.*)$`)
	impureName   = regexp.MustCompile(`^(time\.(Now|Since|Until|Sleep|After.*|Tick|NewTi.*)|rand\.(Read|Text|N|Int.*|Uint.*|Float.*|Norm.*|Perm|Shuffle))$`)
	inexactName  = regexp.MustCompile(`^math\.(A?[sS]in.*|A?[cC]os.*|A?[tT]an.*|Hypot|Exp.*|Log.*|Pow|Cbrt|FMA)$`)
)

func TestTheCoreIsPure(t *testing.T) {
	for folder := range core {
		if _, err := os.Stat(folder); err != nil {
			t.Error(err)
		}
	}
	sources(t, func(name string, file *ast.File, imports []string) {
		exempt, isCore := core[path.Dir(name)]
		if !isCore || slices.Contains(exempt, path.Base(name)) {
			return
		}
		for _, imported := range imports {
			if impureImport.MatchString(imported) {
				t.Errorf("%s imports %s", name, imported)
			}
		}
		ast.Inspect(file, func(node ast.Node) bool {
			if _, ok := node.(*ast.GoStmt); ok {
				t.Errorf("%s starts a goroutine", name)
			}
			if s, ok := node.(*ast.SelectorExpr); ok {
				if owner, ok := s.X.(*ast.Ident); ok {
					used := owner.Name + "." + s.Sel.Name
					if impureName.MatchString(used) || slices.Contains(exact, path.Dir(name)) && inexactName.MatchString(used) {
						t.Errorf("%s uses %s", name, used)
					}
				}
			}
			return true
		})
	})
}

// callers returns the packages under netcode that call a function or a method with the given name, on a
// receiver or a package whose text matches a pattern.
func callers(t *testing.T, owner, function string) (folders []string) {
	pattern := regexp.MustCompile(owner)
	sources(t, func(name string, file *ast.File, _ []string) {
		ast.Inspect(file, func(node ast.Node) bool {
			s, ok := node.(*ast.SelectorExpr)
			if ok && s.Sel.Name == function && strings.HasPrefix(name, "netcode/") && pattern.MatchString(types.ExprString(s.X)) {
				folders = append(folders, path.Base(path.Dir(name)))
			}
			return true
		})
	})
	return slices.Compact(folders)
}

// Only a world can hurt or respawn a player, so whoever makes one has a tick of their own.
func TestThereIsOneTickAndOneCallerOfTheJudge(t *testing.T) {
	for _, c := range []struct{ owner, function, want string }{
		{"^world$", "New", "sim"}, {"^world$", "Restore", "sim"}, {"world$", "Hurt", "sim"}, {"^hitreg$", "NewJudge", "shots"},
	} {
		if got := callers(t, c.owner, c.function); !slices.Equal(got, []string{c.want}) {
			t.Errorf("%s is called in %v, and should be only in %s", c.function, got, c.want)
		}
	}
}

func TestOnlyTheServerLinksQUIC(t *testing.T) {
	for folder, want := range map[string]bool{
		"hitreg": false, "netcode/client": false, "netcode/referee": false, "cmd/libhindsight": false, "netcode/server": true,
	} {
		list := exec.CommandContext(t.Context(), "go", "list", "-deps", "./"+folder)
		list.Env = append(os.Environ(), "CGO_ENABLED=1")
		linked, err := list.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", folder, err, linked)
		}
		if got := strings.Contains(string(linked), "github.com/quic-go/"); got != want {
			t.Errorf("%s links QUIC: %t; want %t", folder, got, want)
		}
	}
}

// pathStep matches a row of the table that follows a shot, and captures its package, type and function.
var pathStep = regexp.MustCompile("(?m)^\\| \\d+ \\| `(\\w+)\\.(?:(\\w+)\\.)?(\\w+)`")

func TestTheWayOfAShotNamesRealFunctions(t *testing.T) {
	declared := map[[3]string]bool{}
	sources(t, func(_ string, file *ast.File, _ []string) {
		for _, declaration := range file.Decls {
			if f, ok := declaration.(*ast.FuncDecl); ok {
				receiver := ""
				if f.Recv != nil {
					receiver = strings.TrimPrefix(types.ExprString(f.Recv.List[0].Type), "*")
				}
				declared[[3]string{file.Name.Name, receiver, f.Name.Name}] = true
			}
		}
	})
	page, err := os.ReadFile("docs/reference/architecture.md")
	steps := pathStep.FindAllStringSubmatch(string(page), -1)
	if err != nil || len(steps) < 10 {
		t.Fatalf("found %d steps: %v", len(steps), err)
	}
	for _, step := range steps {
		if !declared[[3]string(step[1:])] {
			t.Errorf("there is no such function: %s", step[0])
		}
	}
}

// A fused multiply-add skips a rounding, and only some architectures have one. So
// the arm64 compiler, which fuses wherever it may, must find nowhere to.
func TestNothingIsFused(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles for arm64")
	}
	args := []string{"build", "-gcflags=-S"}
	for _, name := range exact {
		args = append(args, "./"+name)
	}
	build := exec.CommandContext(t.Context(), "go", args...)
	build.Env = append(os.Environ(), "GOOS=linux", "GOARCH=arm64", "CGO_ENABLED=0")
	listing, err := build.CombinedOutput()
	if err != nil || !strings.Contains(string(listing), "FMULD") {
		t.Fatalf("no listing: %v\n%.2000s", err, listing)
	}
	for _, found := range regexp.MustCompile(`\((\S+)\)\s+FN?M(ADD|SUB)`).FindAllSubmatch(listing, -1) {
		t.Errorf("%s: a product is fused; wrap it in float64()", found[1])
	}
}
