package cli

import (
	"fmt"
	"io"
	"strings"
	"testing"
)

// Nobody reads the pipe at first, so a write that waited would hang this test.
func TestAStalledLogDropsLinesAndSaysSo(t *testing.T) {
	r, w := io.Pipe()
	q := newLogQueue(w)
	for i := range 2 * maxLogLines {
		fmt.Fprintln(q, i)
	}
	go func() {
		q.flush()
		_ = w.Close()
	}()
	text, _ := io.ReadAll(r)
	if !strings.HasPrefix(string(text), "0\n") || !strings.Contains(string(text), "lines_dropped=") {
		t.Errorf("got %.100q", text)
	}
}
