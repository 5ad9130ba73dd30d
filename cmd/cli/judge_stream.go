package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/hindsight/hindsight/netcode/referee"
	"github.com/hindsight/hindsight/world"
)

// A lineJudge answers a stream of frames and shots.
type lineJudge struct {
	setup   judgeSetup
	backend backend
	// lost is the first recording that was lost before a line of the type setup.
	lost error
	// failed is set if such a line has left no backend to go on with.
	failed error
}

// A backend judges what has been read. Each method returns the lines that are then due, and one that fails for bad input
// changes nothing.
type backend interface {
	record(tick world.Tick, entities []referee.Entity) ([]any, error)
	attack(*attack) ([]any, error)
	// finish is the last call. It answers the projectiles that are still in the air, as misses.
	finish() ([]any, error)
}

// run answers each line of in as soon as it is read. A bad line is answered with its error, and
// makes run fail once the input has ended.
func (j *lineJudge) run(in io.Reader, out io.Writer) error {
	answers := json.NewEncoder(out)
	answers.SetEscapeHTML(false)
	err := j.answerLines(in, answers)
	last, finishErr := j.backend.finish()
	return errors.Join(cmp.Or(encodeEach(answers, last), err), cmp.Or(j.lost, finishErr))
}

func (j *lineJudge) answerLines(in io.Reader, answers *json.Encoder) error {
	text := transform.NewReader(in, unicode.BOMOverride(transform.Nop))
	lines := bufio.NewReaderSize(text, 64<<10)
	var (
		line     []byte
		badLines int
		firstBad error
	)
	for number := 1; ; number++ {
		var err error
		line, err = readJudgeLine(lines, line[:0])
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return err
		}
		due, err := j.handleLine(line)
		if j.failed != nil {
			return cmp.Or(encodeEach(answers, due), fmt.Errorf("line %d: %w", number, j.failed))
		}
		if err != nil {
			err = fmt.Errorf("line %d: %w", number, err)
			due = []any{map[string]string{"error": err.Error()}}
			badLines++
			firstBad = cmp.Or(firstBad, err)
		}
		if err := encodeEach(answers, due); err != nil {
			return err
		}
	}
	if badLines > 1 {
		firstBad = fmt.Errorf("%d lines were bad, the first being %w", badLines, firstBad)
	}
	return firstBad
}

func encodeEach(out *json.Encoder, values []any) error {
	for _, value := range values {
		if err := out.Encode(value); err != nil {
			return err
		}
	}
	return nil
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

// handleLine returns the verdicts that a line leads to. A bad line changes nothing.
func (j *lineJudge) handleLine(line []byte) (answers []any, err error) {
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
		o.allowOnly(slices.Concat(shotKeys, frameKeys, blastKeys, setupKeys, playerKeys)...) // a misspelt "type" is then reported as such
	}
	switch kind := o.choice("type", "frame", "shot", "blast", "setup", "claim", "ping", "leave"); kind {
	case "frame":
		tick, entities := readFrame(o)
		if err := o.err(); err != nil {
			return nil, err
		}
		return j.backend.record(tick, entities)
	case "setup":
		return j.handleSetup(o)
	case "claim", "ping", "leave":
		if r, ok := j.backend.(*refereeJudge); ok {
			return r.handlePlayer(kind, o)
		}
		return nil, fmt.Errorf("a line of the type %q needs --check-claims or --t", kind)
	default:
		a := readAttack(o, kind == "blast")
		if err := o.err(); err != nil {
			return nil, err
		}
		return j.backend.attack(a)
	}
}

func (j *lineJudge) handleSetup(o jsonObject) (answers []any, err error) {
	setup := readSetup(o, j.setup)
	if err := cmp.Or(o.err(), world.CheckMaterials(setup.materials)); err != nil {
		return nil, err
	}
	// The old one must give up its address for metrics first.
	answers, err = j.backend.finish()
	j.lost = cmp.Or(j.lost, err)
	j.failed = setup.apply(j)
	return answers, nil
}
