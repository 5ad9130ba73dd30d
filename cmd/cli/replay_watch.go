package cli

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/hindsight/hindsight/netcode/replay"
)

type replayWatchCmd struct {
	recordingArg `embed:""`
	Shot         *int   `arg:"" optional:"" help:"Open at this shot, in its shooter's view."`
	Listen       string `default:"127.0.0.1:0" help:"Serve the page at this address. Port 0 picks a free one." placeholder:"ADDRESS"`
}

func (cmd *replayWatchCmd) Run(inv *invocation) error {
	if _, _, err := net.SplitHostPort(cmd.Listen); err != nil {
		return usage(fmt.Errorf("--listen: %q is not an address such as 127.0.0.1:8080", cmd.Listen))
	}
	page, err := cmd.openPage(inv)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", cmd.Listen)
	if err != nil {
		return fmt.Errorf("--listen: %w", err)
	}
	secret := rand.Text()
	server := &http.Server{
		Handler:           underSecret(secret, page),
		ReadHeaderTimeout: 10 * time.Second,
		ErrorLog:          slog.NewLogLogger(inv.log.Handler(), slog.LevelWarn),
	}
	inv.catchInterrupt()
	stop := context.AfterFunc(inv.ctx, func() { _ = server.Close() }) // Serve reports what matters
	defer stop()

	cmd.printLink(inv, *listener.Addr().(*net.TCPAddr), secret)
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// openPage reads the recording, and returns the handler of its page.
func (cmd *replayWatchCmd) openPage(inv *invocation) (http.Handler, error) {
	r, progress, err := cmd.openWithProgress(inv, "reading")
	if err != nil {
		return nil, err
	}
	if r.Lockstep {
		return nil, fmt.Errorf(`a lockstep room has only input, which only its game can draw; "%s replay frames" prints it`, inv.name)
	}
	page, err := r.Handler()
	progress.clear()
	if page == nil {
		return nil, err
	}
	if err := inv.warnIfIncomplete(err); err != nil {
		return nil, err
	}
	if cmd.Shot != nil {
		return page, cmd.checkShot(r.WithProgress(nil))
	}
	return page, nil
}

// checkShot returns an error unless the recording has the shot to open at.
func (cmd *replayWatchCmd) checkShot(r *replay.Recording) error {
	var firstID, lastID int
	for shot, err := range r.Shots() {
		if err != nil {
			break // openPage has warned of it
		}
		if shot.ID == *cmd.Shot {
			return nil
		}
		firstID = cmp.Or(firstID, shot.ID)
		lastID = shot.ID
	}
	if firstID == 0 {
		return fmt.Errorf("%s has no shots", cmd.File)
	}
	return fmt.Errorf("%s has no shot %d; it has %d to %d", cmd.File, *cmd.Shot, firstID, lastID)
}

func (cmd *replayWatchCmd) printLink(inv *invocation, address net.TCPAddr, secret string) {
	if !address.IP.IsLoopback() {
		inv.printMessage("warning: other machines can reach %v, and nothing is encrypted; anyone with the link can watch", &address)
	}
	if address.IP.IsUnspecified() {
		address.IP = net.IPv4(127, 0, 0, 1)
	}
	link := fmt.Sprintf("http://%v/%s/", &address, secret)
	if cmd.Shot != nil {
		link += fmt.Sprintf("#shot=%d", *cmd.Shot)
	}
	fmt.Fprintln(inv.stdout, link)
	inv.printMessage("open the link in a browser; Ctrl-C stops")
}

// underSecret serves a handler under the path /SECRET/, and refuses every other request.
func underSecret(secret string, handler http.Handler) http.Handler {
	inner := http.StripPrefix("/"+secret, handler)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		given, _, hasSlash := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
		switch {
		case subtle.ConstantTimeCompare([]byte(given), []byte(secret)) != 1:
			http.Error(w, "This recording is private. Open the whole link that the command printed.", http.StatusForbidden)
		case !hasSlash:
			http.Redirect(w, r, "/"+secret+"/", http.StatusFound)
		default:
			inner.ServeHTTP(w, r)
		}
	})
}
