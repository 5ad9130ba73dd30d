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

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/snapshot"
)

// A lineJudge answers a stream of frames and shots.
type lineJudge struct {
	setup   judgeSetup
	history *snapshot.Ring
	judge   *hitreg.Judge
	verdict hitreg.Verdict
	flying  []*projectile
}

// maxFlying is the most projectiles in the air.
const maxFlying = 4096

type projectile struct {
	id      any
	flight  hitreg.Flight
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
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return err
		}
		due, err := j.handleLine(line)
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
	return cmp.Or(encodeEach(answers, j.abandonFlights()), firstBad)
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
		o.allowOnly(slices.Concat(shotKeys, frameKeys, blastKeys, setupKeys)...) // a misspelt "type" is then reported as such
	}
	switch o.choice("type", "frame", "shot", "blast", "setup") {
	case "frame":
		return j.handleFrame(o)
	case "blast":
		return j.handleBlast(o)
	case "setup":
		return j.handleSetup(o)
	}
	return j.handleShot(o)
}

func (j *lineJudge) handleSetup(o jsonObject) (answers []any, err error) {
	setup := readSetup(o, j.setup)
	if err := o.err(); err != nil {
		return nil, err
	}
	if err := setup.apply(j); err != nil {
		return nil, err
	}
	return j.abandonFlights(), nil
}

func (j *lineJudge) handleFrame(o jsonObject) (answers []any, err error) {
	tick, entities := readFrame(o)
	if err := o.err(); err != nil {
		return nil, err
	}
	if err := j.history.Record(tick, entities); err != nil {
		return nil, err
	}
	j.flying = slices.DeleteFunc(j.flying, func(p *projectile) bool {
		landed := j.judge.Fly(&p.flight, tick, &p.verdict)
		if landed {
			answers = append(answers, newFlightLine(p))
		}
		return landed
	})
	return answers, nil
}

func (j *lineJudge) handleBlast(o jsonObject) (answers []any, err error) {
	id, shot := readBlast(o)
	if err := o.err(); err != nil {
		return nil, err
	}
	if err := j.judge.Blast(&shot, &j.verdict); err != nil {
		return nil, err
	}
	return []any{newBlastLine(id, &j.verdict)}, nil
}

func (j *lineJudge) handleShot(o jsonObject) (answers []any, err error) {
	id, shot := readShot(o)
	if err := o.err(); err != nil {
		return nil, err
	}
	if shot.Weapon != nil && shot.Weapon.Speed > 0 {
		return j.launch(id, &shot)
	}
	if err := j.judge.Judge(&shot, &j.verdict); err != nil {
		return nil, err
	}
	return []any{newShotLine(id, &j.verdict, shot.Weapon)}, nil
}

// launch answers at once only if the projectile lands before it has caught up with the newest frame.
func (j *lineJudge) launch(id any, shot *hitreg.Shot) (answers []any, err error) {
	if len(j.flying) == maxFlying {
		return nil, fmt.Errorf("%d projectiles are in the air, which is the limit", maxFlying)
	}
	p := &projectile{id: id}
	p.flight, err = j.judge.Launch(shot, &p.verdict)
	if err != nil {
		return nil, err
	}
	if j.judge.Fly(&p.flight, j.history.Newest().Tick, &p.verdict) {
		return []any{newFlightLine(p)}, nil
	}
	j.flying = append(j.flying, p)
	return nil, nil
}

// abandonFlights answers the projectiles that are still in the air, as misses.
func (j *lineJudge) abandonFlights() (answers []any) {
	for _, p := range j.flying {
		line := newFlightLine(p)
		line.Flying = true
		answers = append(answers, line)
	}
	j.flying = nil
	return answers
}
