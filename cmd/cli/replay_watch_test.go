package cli

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const watchedRecording = "../../netcode/replay/testdata/version1.hsr"

// startWatching runs "replay watch" and returns its link. The function stop ends it, and returns its stderr.
func startWatching(t *testing.T, args ...string) (link string, stop func() string) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	stdout, written := io.Pipe()
	var stderr bytes.Buffer
	code := make(chan int, 1)
	go func() {
		code <- Run(ctx, Options{}, append([]string{"replay", "watch"}, args...), nil, written, &stderr)
		_ = written.Close() // closing a pipe cannot fail
	}()
	stop = func() string {
		cancel()
		if got := <-code; got != 0 {
			t.Errorf("it exited with %d: %s", got, &stderr)
		}
		return stderr.String()
	}
	link, _ = bufio.NewReader(stdout).ReadString('\n') // the caller checks the link
	return strings.TrimSpace(link), stop
}

func TestWatchAnswersOnlyItsOwnLink(t *testing.T) {
	link, stop := startWatching(t, watchedRecording, "12")
	defer stop()
	parts := regexp.MustCompile(`^(http://127\.0\.0\.1:\d+)/([A-Z2-7]{26,})/#shot=12$`).FindStringSubmatch(link)
	if parts == nil {
		t.Fatalf("the link is %q", link)
	}
	secret := "/" + parts[2]
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	for path, want := range map[string]int{
		secret + "/": 200, secret: 200, secret + "/match": 200, secret + "/assets/watch.js": 200,
		"/": 403, "/match": 403, "/assets/watch.js": 403, secret[:20] + "/match": 403, secret + "A/match": 403,
	} {
		response, err := client.Get(parts[1] + path)
		if err != nil {
			t.Fatal(err)
		}
		_ = response.Body.Close() // only the status matters
		if response.StatusCode != want {
			t.Errorf("%s: got %d, want %d", path, response.StatusCode, want)
		}
	}
}

func TestWatchWarnsOfACutOffFile(t *testing.T) {
	whole, err := os.ReadFile(watchedRecording)
	if err != nil {
		t.Fatal(err)
	}
	file := filepath.Join(t.TempDir(), "cut.hsr")
	if err := os.WriteFile(file, whole[:len(whole)/2], 0o600); err != nil {
		t.Fatal(err)
	}
	link, stop := startWatching(t, file)
	if stderr := stop(); link == "" || !strings.Contains(stderr, "warning: "+file+": cut off") {
		t.Errorf("the link is %q, and stderr has %q", link, stderr)
	}
}

func TestWatchSaysWhyItCannotStart(t *testing.T) {
	for _, c := range []struct {
		args []string
		code int
		want string
	}{
		{[]string{watchedRecording, "999"}, 1, "has no shot 999; it has 1 to 138"},
		{[]string{watchedRecording, "--listen", "8080"}, 2, "is not an address"},
		{[]string{strings.Replace(watchedRecording, "version1", "version1-lockstep", 1)}, 1, "a lockstep room"},
		{[]string{"replay_watch.go"}, 1, "not a Hindsight recording"},
	} {
		var stdout, stderr bytes.Buffer
		code := Run(t.Context(), Options{}, append([]string{"replay", "watch"}, c.args...), nil, &stdout, &stderr)
		if code != c.code || stdout.Len() > 0 || !strings.Contains(stderr.String(), c.want) {
			t.Errorf("%q: got %d, %q and %q", c.args, code, &stdout, &stderr)
		}
	}
}
