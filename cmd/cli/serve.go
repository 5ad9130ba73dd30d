package cli

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"strconv"
	"syscall"

	"github.com/hindsight/hindsight/bots"
	"github.com/hindsight/hindsight/netcode/server"
)

type serveCmd struct {
	configFlags `embed:""`
}

func (*serveCmd) Help() string {
	return `Each flag is also a variable, such as HINDSIGHT_TICK_RATE, and a key in the file, such as tick_rate. ` +
		`Flags win over variables, and variables over the file, which SIGHUP reloads. ` +
		`SIGTERM waits for the players to leave; SIGINT, or a second signal, stops at once.`
}

func (cmd *serveCmd) Run(inv *invocation) error {
	c, err := configure(inv.base, cmd.Config, cmd.Settings)
	if err != nil {
		return usage(err)
	}
	if port := os.Getenv("AGONES_SDK_HTTP_PORT"); port != "" {
		if _, err := strconv.ParseUint(port, 10, 16); err != nil {
			return usage(fmt.Errorf("AGONES_SDK_HTTP_PORT: %.32q is not a port", port))
		}
		c.Agones = "127.0.0.1:" + port
	}
	// One signal can wait here, so any number of them during a reload cause one more.
	reloads := make(chan os.Signal, 1)
	if inv.handlesSignals {
		signal.Notify(reloads, syscall.SIGHUP)
		// Play must go on when the program that reads the log has gone.
		signal.Ignore(syscall.SIGPIPE)
	}
	lines := newLogQueue(inv.stderr)
	defer lines.flush()
	inv.log = cmp.Or(c.Logger, slog.New(slog.NewTextHandler(lines, nil)))
	c.Logger = inv.log
	if c.AdminToken == "" && c.Admin != server.Off {
		c.AdminToken, err = loadOrCreateToken()
		if err != nil {
			inv.log.Warn("the admin API will refuse everyone; set HINDSIGHT_ADMIN_TOKEN", "error", err)
		}
	}
	srv, err := server.Start(c)
	if err != nil {
		return err
	}
	// Up to here there is nothing to lose, so these signals kill the process, even while it loads a map.
	stops := make(chan os.Signal, 2)
	if inv.handlesSignals {
		signal.Notify(stops, syscall.SIGTERM, os.Interrupt)
	}
	// A reload or a write can take any time, and the process does not wait for them.
	go func() {
		fmt.Fprintln(inv.stdout, readyLine(srv))
		for {
			select {
			case <-reloads:
				cmd.reload(inv, srv, c.AdminToken)
			case <-srv.Done():
				return
			}
		}
	}()
	go bots.Fill(inv.ctx, srv) // it ends with the server
	waitForStop(inv.ctx, srv, stops)
	signal.Stop(stops) // a further signal kills the process
	return srv.Close()
}

// readyLine gives a script the addresses on which a server listens.
func readyLine(srv *server.Server) string {
	line := fmt.Sprintf("ready game=%s admin=%s", srv.Addr(), srv.AdminAddr())
	if srv.WebAddr() != server.Off {
		line += " web=" + srv.WebAddr()
	}
	if srv.RCONAddr() != server.Off {
		line += " rcon=" + srv.RCONAddr()
	}
	return line
}

// waitForStop returns when the server has stopped, or ctx or a signal says that it must.
func waitForStop(ctx context.Context, srv *server.Server, stops <-chan os.Signal) {
	for draining := false; ; draining = true {
		select {
		case got := <-stops:
			if got != syscall.SIGTERM || draining {
				return
			}
			srv.Drain("SIGTERM")
		case <-ctx.Done():
			return
		case <-srv.Done():
			return
		}
	}
}

// reload reads the settings again. If they give no admin token, the server keeps token.
func (cmd *serveCmd) reload(inv *invocation, srv *server.Server, token string) {
	c, err := configure(inv.base, cmd.Config, cmd.Settings)
	if err == nil {
		c.AdminToken = cmp.Or(c.AdminToken, token)
		err = srv.Reload("SIGHUP", c)
	}
	if err != nil {
		inv.log.Error("the config was not reloaded, and the old settings stay in force", "error", err)
		return
	}
	inv.log.Info("config reloaded")
}
