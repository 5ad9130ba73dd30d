package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/hindsight/hindsight/netcode/replay"
)

type recordingsArg struct {
	Paths []string `arg:"" name:"path" help:"A recording, or a folder of them." sep:"none"`
}

// list returns the recordings. A folder that cannot be read is named and passed over, but a path that is not there is an error.
func (a recordingsArg) list(inv *invocation) ([]string, error) {
	files, err := replay.ListRecordings(a.Paths...)
	if errors.Is(err, fs.ErrNotExist) || err != nil && len(files) == 0 {
		return nil, err
	}
	if err != nil {
		inv.printMessage("warning: %v", err)
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("there is no recording in %s", strings.Join(a.Paths, ", "))
	}
	return files, nil
}

// A fileResult is what became of one recording.
type fileResult struct {
	output []byte
	err    error
}

// eachFile works on several recordings at once, with a progress bar on a terminal. It prints what work returns in
// the order of the files, and each error as a warning. It fails only if no file can be read at all.
func (inv *invocation) eachFile(files []string, doing string, work func(file string) ([]byte, error)) error {
	// Reading a recording allocates much and keeps little, so at its usual pace the collector takes a quarter of the time.
	defer debug.SetGCPercent(debug.SetGCPercent(400))
	// The channel's size bounds how many results are held.
	results := make(chan chan fileResult, runtime.GOMAXPROCS(0))
	stopped := make(chan struct{})
	defer close(stopped)
	go func() {
		defer close(results)
		for _, file := range files {
			result := make(chan fileResult, 1)
			select {
			case results <- result:
			case <-stopped:
				return
			}
			go func() {
				output, err := work(file)
				result <- fileResult{output, err}
			}()
		}
	}()

	progress := newFileProgress(inv.stderr, doing)
	defer progress.clear()
	var done, unreadable int64
	for result := range results {
		r := <-result
		if err := inv.printResult(progress, r); err != nil {
			return err
		}
		if r.err != nil && !isIncomplete(r.err) {
			unreadable++
		}
		done++
		progress.update(done, int64(len(files)))
	}
	if unreadable == done {
		return errors.New("no recording could be read")
	}
	return nil
}

func (inv *invocation) printResult(progress *fileProgress, r fileResult) (err error) {
	if len(r.output) > 0 {
		_, err = progress.above(inv.stdout).Write(r.output)
	}
	if r.err != nil {
		progress.clear()
		inv.printMessage("warning: %v", r.err)
	}
	return errors.Join(err, inv.ctx.Err())
}

// export writes the file that a flag names, unless the flag is empty. It never writes over one of the recordings.
// If write fails, an existing file is left as it is.
func export(flag, file string, write func(io.Writer) error, recordings ...string) error {
	if file == "" {
		return nil
	}
	if slices.ContainsFunc(recordings, func(recording string) bool { return sameFile(recording, file) }) {
		return usage(fmt.Errorf("%s: that is the recording itself", flag))
	}
	var contents bytes.Buffer
	if err := write(&contents); err != nil {
		return err
	}
	return os.WriteFile(file, contents.Bytes(), 0o644)
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
