//go:build unix

package cli

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/hindsight/hindsight/bots"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A process is the real command. If it is still there after a minute, it is killed.
type process struct {
	*exec.Cmd
	stdout, stderr io.ReadCloser
	ctx            context.Context
}

// startProcess runs hindsight with a limit of 1,024 descriptors.
func startProcess(t *testing.T, args ...string) *process {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	p := &process{ctx: ctx}
	p.Cmd = exec.CommandContext(ctx, "sh", append([]string{"-c", `ulimit -n 1024 && exec hindsight "$@"`, "sh"}, args...)...)
	p.Env = append(os.Environ(), "HINDSIGHT_ADMIN_TOKEN=sesame")
	var err error
	p.stdout, err = p.StdoutPipe()
	check(t, err)
	p.stderr, err = p.StderrPipe()
	check(t, err)
	check(t, p.Start())
	t.Cleanup(func() {
		cancel()
		_ = p.Wait()
	})
	return p
}

func (p *process) addresses(t *testing.T) (game, admin string) {
	t.Helper()
	_, err := fmt.Fscanf(p.stdout, "ready game=%s admin=%s", &game, &admin)
	check(t, err)
	return game, admin
}

// interrupt sends one SIGINT, and returns how the process ended.
func (p *process) interrupt(t *testing.T) string {
	t.Helper()
	check(t, p.Process.Signal(os.Interrupt))
	_ = p.Wait() // the state says how
	if p.ctx.Err() != nil {
		t.Fatalf("%q did not stop", p.Args[4:])
	}
	return p.ProcessState.String()
}

func newFIFO(t *testing.T, name string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	check(t, syscall.Mkfifo(path, 0o600))
	return path
}

// awaitReader returns once a process has opened a FIFO. That process then waits until the result is closed.
func awaitReader(t *testing.T, fifo string) *os.File {
	t.Helper()
	f, err := os.OpenFile(fifo, os.O_WRONLY, 0)
	check(t, err)
	t.Cleanup(func() { _ = f.Close() })
	return f
}

var serveLocally = []string{"serve", "--listen=127.0.0.1:0", "--admin=127.0.0.1:0"}

func TestTheFirstInterruptStopsEveryCommand(t *testing.T) {
	t.Parallel()
	for _, args := range [][]string{{"replay", "verify"}, {"replay", "rejudge"}, {"judge"}, {"config", "--config"}, {"serve", "--config"}} {
		fifo := newFIFO(t, "input")
		p := startProcess(t, append(args, fifo)...)
		awaitReader(t, fifo)
		if got := p.interrupt(t); got != "signal: interrupt" {
			t.Errorf("%q ended with %s", args, got)
		}
	}
}

func TestAnInterruptStopsAServerInTheMiddleOfAReload(t *testing.T) {
	t.Parallel()
	config := newFIFO(t, "server.toml")
	p := startProcess(t, append(serveLocally, "--config", config)...)
	check(t, awaitReader(t, config).Close())
	p.addresses(t)
	check(t, p.Process.Signal(syscall.SIGHUP))
	awaitReader(t, config)
	if got := p.interrupt(t); got != "exit status 0" {
		t.Errorf("it ended with %s", got)
	}
}

// holdConnections opens TCP connections that say nothing.
func holdConnections(t *testing.T, address string, count int) {
	t.Helper()
	for range count {
		c, err := net.Dial("tcp", address)
		check(t, err)
		t.Cleanup(func() { _ = c.Close() })
	}
}

// Whether verdicts stay on time depends on the machine, so .ci/hardships checks that.
func TestPlayOutlastsALackOfDescriptorsAndTheLossOfTheLog(t *testing.T) {
	t.Parallel()
	p := startProcess(t, serveLocally...)
	game, admin := p.addresses(t)
	warning, err := bufio.NewReader(p.stderr).ReadString('\n')
	if err != nil || !strings.Contains(warning, "the limit on open files is low") || !strings.Contains(warning, "limit=1024") {
		t.Errorf("the log starts with %q: %v", warning, err)
	}
	check(t, p.stdout.Close())
	check(t, p.stderr.Close())
	holdConnections(t, game, 1034)
	holdConnections(t, admin, 1034)

	report, err := bots.Run(t.Context(), game, bots.Options{Count: 4, Duration: time.Second})
	check(t, err)
	if report.Dropped > 0 || len(report.Errors) > 0 {
		t.Errorf("the bots report %+v", report)
	}
	response, err := http.Get("http://" + admin + "/metrics")
	check(t, err)
	check(t, response.Body.Close())
	if got := p.interrupt(t); got != "exit status 0" {
		t.Errorf("it ended with %s", got)
	}
}
