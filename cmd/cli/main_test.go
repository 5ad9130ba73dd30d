package cli

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"hindsight": func() { Main(Options{}) },
		"mygame":    func() { Main(myGame()) },
	})
}

// TestScripts runs the scripts in testdata against the real command.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("XDG_STATE_HOME", filepath.Join(env.WorkDir, "state"))
			return os.CopyFS(filepath.Join(env.WorkDir, "models"), os.DirFS("../../world/rigfile/testdata"))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "ready": ready},
	})
}

// exits runs hindsight with the arguments after the exit code that it must give.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	err := ts.Exec("hindsight", args[1:]...)
	if failure, ok := errors.AsType[*exec.ExitError](err); ok {
		code = failure.ExitCode()
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("the exit code is %d, want %s", code, args[0])
	}
}

// ready waits for the line that a server in the background has written to a file,
// and sets $game and $admin from it.
func ready(ts *testscript.TestScript, _ bool, args []string) {
	for range 3000 {
		time.Sleep(10 * time.Millisecond)
		text, _ := os.ReadFile(ts.MkAbs(args[0])) // the file may not exist yet
		if fields, ok := strings.CutPrefix(string(text), "ready "); ok {
			for field := range strings.FieldsSeq(fields) {
				name, value, _ := strings.Cut(field, "=")
				ts.Setenv(name, value)
			}
			return
		}
	}
	ts.Fatalf("the server never said that it was ready")
}
