package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/hindsight/hindsight/netcode/server"
)

// stockName is the name of the program that has no [Options].
const stockName = "hindsight"

// Options make the command line a game's own. The zero value is the hindsight command.
type Options struct {
	// Name is the program's name in usage, examples and errors. The HINDSIGHT_* variables
	// and the state folder keep their names.
	Name string
	// Version is the program's own version, which --version prints beside Hindsight's.
	Version string
	// Server is the base configuration, with the game's hooks. The commands serve, config and demo
	// lay the file, the variables and the flags over it, at the start and at each reload. Their help
	// shows its values as the defaults. The commands admin, bots and token take its addresses and
	// keys as their defaults.
	//
	// Server.Map is played unless the setting map is given. Server.Logger replaces the server's
	// log on standard error.
	Server server.Config
}

// Main runs the command that the process's arguments name, on the standard streams, and
// exits with its code: 0 for success, 1 for a failure, 2 for a mistake in the command line, or
// 99 for a failed threshold. It handles SIGINT, SIGTERM and SIGHUP as each command's help says.
func Main(o Options) {
	inv := newInvocation(context.Background(), o, os.Stdin, os.Stdout, os.Stderr)
	inv.handlesSignals = true
	os.Exit(inv.execute(os.Args[1:]))
}

// Run is [Main] for tests: it returns the exit code, and leaves signals alone. The arguments
// do not include the program's name. Variables come from the process's environment.
//
// When ctx ends, serve, demo and bots stop as they do at an interrupt, and admin gives up its
// request. The other commands run to the end of their input.
//
// A nil stdin is empty. Since serve and demo write from several goroutines, they need a stdout
// and a stderr that are safe for that, such as files, pipes or [io.Discard].
func Run(ctx context.Context, o Options, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	if stdin == nil {
		stdin = strings.NewReader("")
	}
	return newInvocation(ctx, o, stdin, stdout, stderr).execute(args)
}

// An invocation is what every command is run with. Results go to stdout, and all
// else to stderr.
type invocation struct {
	// ctx ends when the command should stop. Under Main it never ends, unless the command has called
	// catchInterrupt. Until then, an interrupt kills the process.
	ctx context.Context
	// name is the program's name, and version the line that --version prints.
	name, version string
	// base is Options.Server. Commands change only copies of it.
	base server.Config
	// handlesSignals is true under Main, where the command has the process to itself.
	handlesSignals bool

	stdin          io.Reader
	stdout, stderr io.Writer
	log            *slog.Logger
}

func newInvocation(ctx context.Context, o Options, stdin io.Reader, stdout, stderr io.Writer) *invocation {
	name := cmp.Or(o.Name, stockName)
	build, _ := debug.ReadBuildInfo()
	return &invocation{
		ctx:     ctx,
		name:    name,
		version: versionLine(name, o.Version, build),
		base:    o.Server,
		stdin:   stdin,
		stdout:  stdout,
		stderr:  stderr,
		log:     slog.New(slog.NewTextHandler(stderr, nil)),
	}
}

// execute runs a command line, prints its error and returns its exit code.
func (inv *invocation) execute(args []string) int {
	err := run(inv, args)
	if err != nil {
		for line := range strings.SplitSeq(err.Error(), "\n") {
			inv.printMessage("%s", line)
		}
	}
	return exitCode(err)
}

// printMessage writes a line to stderr, after the program's name.
func (inv *invocation) printMessage(format string, args ...any) {
	fmt.Fprintf(inv.stderr, "%s: %s\n", inv.name, fmt.Sprintf(format, args...))
}

// catchInterrupt is for a command that has something to finish. The first interrupt then ends inv.ctx, and only a
// second kills the process.
func (inv *invocation) catchInterrupt() {
	if !inv.handlesSignals {
		return
	}
	ctx, stop := signal.NotifyContext(inv.ctx, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	inv.ctx = ctx
}
