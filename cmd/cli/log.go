package cli

import (
	"bytes"
	"fmt"
	"io"
	"sync/atomic"
	"time"
)

// maxLogLines is how many lines may wait for a slow log. More are dropped.
const maxLogLines = 4096

// A logQueue writes lines on a goroutine of its own. The server logs from within
// its tick, which must not wait for a stalled disk or pipe.
type logQueue struct {
	lines   chan []byte // a nil line stops the writer
	dropped atomic.Int64
	done    chan struct{}
}

func newLogQueue(out io.Writer) *logQueue {
	q := &logQueue{lines: make(chan []byte, maxLogLines), done: make(chan struct{})}
	go func() {
		defer close(q.done)
		for line := range q.lines {
			if line == nil {
				return
			}
			_, _ = out.Write(line) // a failure of the log has nowhere to be reported
			if n := q.dropped.Swap(0); n > 0 {
				fmt.Fprintf(out, "level=WARN msg=\"the log was too slow\" lines_dropped=%d\n", n)
			}
		}
	}()
	return q
}

func (q *logQueue) Write(line []byte) (int, error) {
	select {
	case q.lines <- bytes.Clone(line):
	default:
		q.dropped.Add(1)
	}
	return len(line), nil
}

// flush waits up to two seconds for the queued lines to be written, and stops the writer.
func (q *logQueue) flush() {
	timeout := time.After(2 * time.Second)
	select {
	case q.lines <- nil:
	case <-timeout:
		return
	}
	select {
	case <-q.done:
	case <-timeout:
	}
}
