package cli

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"golang.org/x/sys/unix"
)

// onTerminal runs a command whose output all goes to a new terminal, and returns that output.
func onTerminal(t *testing.T, args ...string) []byte {
	screen, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	if err != nil {
		t.Skip("no terminal can be made:", err)
	}
	defer func() { _ = screen.Close() }()
	if err := unix.IoctlSetPointerInt(int(screen.Fd()), unix.TIOCSPTLCK, 0); err != nil {
		t.Skip("no terminal can be unlocked:", err)
	}
	number, err := unix.IoctlGetUint32(int(screen.Fd()), unix.TIOCGPTN)
	if err != nil {
		t.Fatal(err)
	}
	terminal, err := os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|unix.O_NOCTTY, 0)
	if err != nil {
		t.Skip("no terminal can be opened:", err)
	}
	go func() {
		if code := Run(t.Context(), Options{}, args, nil, terminal, terminal); code != 0 {
			t.Errorf("the exit code is %d", code)
		}
		_ = terminal.Close()
	}()
	shown, _ := io.ReadAll(screen) // it ends with an error, once the terminal is closed
	return shown
}

func TestVerifyAndRejudgeShowProgressOnATerminal(t *testing.T) {
	file := filepath.Join(recordings, "version1.hsr")
	for last, args := range map[string][]string{
		"ticks and 138 shots match": {"replay", "verify", file},
		"138 verdicts would change": {"replay", "rejudge", file, "--mode", "off"},
	} {
		shown := onTerminal(t, args...)
		if steps := regexp.MustCompile(`\d+%`).FindAll(shown, -1); len(steps) < 5 || !bytes.Contains(shown, []byte(last)) {
			t.Errorf("%s showed %q", args[1], shown)
		}
		for line := range bytes.SplitSeq(shown, []byte("\r\n")) {
			if left := line[bytes.LastIndexByte(line, '\r')+1:]; bytes.Contains(left, []byte("%")) {
				t.Errorf("%s left the bar in the line %q", args[1], left)
			}
		}
	}
}
