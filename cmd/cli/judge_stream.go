package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/snapshot"
)

// A lineJudge answers a stream of frames and shots.
type lineJudge struct {
	history *snapshot.Ring
	judge   *hitreg.Judge
	verdict hitreg.Verdict
}

// run answers each line of in as soon as it is read. A bad line is answered with its error, and
// makes run fail once the input has ended.
func (j *lineJudge) run(in io.Reader, out io.Writer) error {
	text := transform.NewReader(in, unicode.BOMOverride(transform.Nop))
	lines := bufio.NewReaderSize(text, 64<<10)
	answers := json.NewEncoder(out)
	answers.SetEscapeHTML(false)
	var (
		line     []byte
		badLines int
		firstBad error
	)
	for number := 1; ; number++ {
		var err error
		line, err = readJudgeLine(lines, line[:0])
		switch {
		case errors.Is(err, io.EOF) && badLines > 1:
			return fmt.Errorf("%d lines were bad, the first being %w", badLines, firstBad)
		case errors.Is(err, io.EOF):
			return firstBad
		case err != nil:
			return err
		}
		answer, err := j.handleLine(line)
		if err != nil {
			err = fmt.Errorf("line %d: %w", number, err)
			answer = map[string]string{"error": err.Error()}
			badLines++
			firstBad = cmp.Or(firstBad, err)
		}
		if answer != nil {
			if err := answers.Encode(answer); err != nil {
				return err
			}
		}
	}
}

// maxJudgeLine is the most bytes in a line: room for some 100,000 hitboxes.
const maxJudgeLine = 16 << 20

// readJudgeLine appends the next line to buf, without its line ending. It cuts a line that
// is too long, but leaves it longer than maxJudgeLine so that the caller can tell.
func readJudgeLine(r *bufio.Reader, buf []byte) ([]byte, error) {
	for {
		part, err := r.ReadSlice('\n')
		if len(buf) <= maxJudgeLine+len("\r\n") {
			buf = append(buf, part...)
		}
		if errors.Is(err, bufio.ErrBufferFull) {
			continue
		}
		if errors.Is(err, io.EOF) && len(buf) > 0 {
			err = nil
		}
		return bytes.TrimSuffix(bytes.TrimSuffix(buf, []byte("\n")), []byte("\r")), err
	}
}

// handleLine records a frame or judges a shot. Only a shot has an answer. A bad line
// changes nothing.
func (j *lineJudge) handleLine(line []byte) (answer any, err error) {
	if len(line) > maxJudgeLine {
		return nil, fmt.Errorf("it is longer than the limit of %d MiB", maxJudgeLine>>20)
	}
	if len(bytes.TrimSpace(line)) == 0 {
		return nil, nil
	}
	o, err := parseJSONObject(line)
	if err != nil {
		return nil, err
	}
	if !o.has("type") {
		o.allowOnly(append(shotKeys, frameKeys...)...) // a misspelt "type" is then reported as such
	}
	if o.choice("type", "frame", "shot") == "frame" {
		tick, entities := readFrame(o)
		if err := o.err(); err != nil {
			return nil, err
		}
		return nil, j.history.Record(tick, entities)
	}
	id, shot := readShot(o)
	if err := o.err(); err != nil {
		return nil, err
	}
	if err := j.judge.Judge(&shot, &j.verdict); err != nil {
		return nil, err
	}
	return newVerdictLine(id, &j.verdict), nil
}
