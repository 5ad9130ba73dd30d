package cli

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"github.com/hindsight/hindsight/netcode/replay"
)

// shotFlags pick shots, in a recording or on a server.
type shotFlags struct {
	Player string `help:"Only the shots that this player fired." placeholder:"NAME"`
	Target string `help:"Only those that struck this player, or nearly did." placeholder:"NAME"`
	Result string `help:"Only those of this result: hit, kill, miss, blocked, denied or clamped." placeholder:"R"`
	Since  string `help:"Only those from this time on: 21:15, 2026-12-25T21:15+01:00, or 10m for ten minutes ago." placeholder:"TIME" xor:"since"`
	Until  string `help:"Only those up to this time." placeholder:"TIME" xor:"until"`
	Around string `help:"Only those within five minutes of this time." placeholder:"TIME" xor:"since,until"`
}

// query reads times that have no zone in this machine's.
func (f *shotFlags) query(now time.Time) (replay.Query, error) {
	q := replay.Query{Player: f.Player, Target: f.Target, Result: f.Result}
	if f.Around == "" {
		if err := q.SetTimes(f.Since, f.Until, now); err != nil {
			return q, usage(err)
		}
		return q, usage(q.Check())
	}
	const reach = 5 * time.Minute
	if err := q.SetTimes(f.Around, "", now); err != nil {
		return q, usage(fmt.Errorf("--around: %w", err))
	}
	// A time of day that is about to come is more likely a clock that is ahead than a memory of yesterday.
	var soon replay.Query
	if soon.SetTimes(f.Around, "", now.Add(reach)) == nil && soon.Since.Sub(q.Since) > time.Hour {
		q.Since = soon.Since
	}
	q.Until = q.Since.Add(reach)
	q.Since = q.Since.Add(-reach)
	return q, usage(q.Check())
}

type replayFindCmd struct {
	recordingsArg `embed:""`
	shotFlags     `embed:""`
	Explain       bool `help:"Explain each shot, in place of its line." xor:"format"`
	JSON          bool `help:"Print a JSON object on each line." xor:"format"`
	CSV           bool `help:"Print a table for a spreadsheet." xor:"format"`
}

func (*replayFindCmd) Help() string {
	return `A time without a zone is in this machine's, and a time of day is the latest that has passed.`
}

func (cmd *replayFindCmd) Run(inv *invocation) error {
	q, err := cmd.query(time.Now())
	if err != nil {
		return err
	}
	files, err := cmd.list(inv)
	if err != nil {
		return err
	}
	if cmd.CSV {
		fmt.Fprintln(inv.stdout, strings.Join(csvColumns, ","))
	}
	var found atomic.Int64
	err = inv.eachFile(files, "searching", func(file string) ([]byte, error) {
		var out bytes.Buffer
		for shot, err := range replay.Find(file, q) {
			if err != nil {
				return out.Bytes(), err
			}
			found.Add(1)
			cmd.write(&out, file, shot)
		}
		return out.Bytes(), nil
	})
	if err == nil {
		fmt.Fprintf(inv.stderr, "%s in %s%s\n", plural(int(found.Load()), "shot"), plural(len(files), "recording"), describeTimes(q))
	}
	return err
}

func plural(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}

// describeTimes states the span of a search, with its zone.
func describeTimes(q replay.Query) (text string) {
	if !q.Since.IsZero() {
		text += ", from " + q.Since.Format(time.RFC3339)
	}
	if !q.Until.IsZero() {
		text += ", until " + q.Until.Format(time.RFC3339)
	}
	return text
}

// localTime is ISO 8601 to the millisecond.
const localTime = "2006-01-02T15:04:05.000Z07:00"

// write adds a shot to the output for its file.
func (cmd *replayFindCmd) write(out *bytes.Buffer, file string, shot *replay.Shot) {
	date := shot.Date.Local().Format(localTime)
	switch {
	case cmd.JSON:
		out.Write(foundAsJSON(file, shot))
	case cmd.CSV:
		writeCSVRow(out, foundAsJSON(file, shot))
	case cmd.Explain:
		fmt.Fprintf(out, "%s, in %s:\n%s\n", date, plainText(file), shot.Explain())
	default:
		if out.Len() == 0 {
			fmt.Fprintf(out, "in %s:\n", plainText(file))
		}
		fmt.Fprintf(out, "%s %v\n", date, shot)
	}
}

// plainText escapes the control characters that a terminal would obey.
func plainText(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsPrint(r) }) {
		return strconv.Quote(text)
	}
	return text
}

// foundAsJSON returns the line of "replay shots --json", with where and when the shot was.
func foundAsJSON(file string, shot *replay.Shot) []byte {
	// Texts and finite numbers cannot fail.
	verdict, _ := json.Marshal(shot)
	place, _ := json.Marshal(map[string]string{"file": file, "match": shot.Match, "time": shot.Date.Local().Format(localTime)})
	return fmt.Appendf(nil, "%s,%s\n", place[:len(place)-1], verdict[1:])
}

// csvColumns are named as in the JSON, but for those that come from its lists and objects.
var csvColumns = []string{
	"time", "file", "match", "shot", "tick", "time_s", "player", "weapon", "result", "missed", "reason",
	"target_name", "hitbox", "distance", "damage", "killed", "nearest_name", "nearest_by",
	"clamped", "clamp", "rewind_ms", "asked_ms", "ping_ms", "interpolation_ms", "queue_ms", "hold_ms",
}

func writeCSVRow(out *bytes.Buffer, line []byte) {
	var values map[string]any
	var nested struct {
		Victims []struct {
			Name   string
			Killed bool
		}
		Nearest map[string]any
	}
	// The line was made from such values.
	_ = json.Unmarshal(line, &values)
	_ = json.Unmarshal(line, &nested)
	var killed []string
	for _, victim := range nested.Victims {
		if victim.Killed {
			killed = append(killed, victim.Name)
		}
	}
	values["killed"] = strings.Join(killed, "; ")
	values["nearest_name"] = nested.Nearest["name"]
	values["nearest_by"] = nested.Nearest["by"]
	values["missed"] = values["missed"] == true

	var row []string
	for _, column := range csvColumns {
		row = append(row, csvCell(values[column]))
	}
	_ = csv.NewWriter(out).WriteAll([][]string{row}) // a buffer takes all
}

// csvCell puts an apostrophe before a text that a spreadsheet would take for a formula.
func csvCell(value any) string {
	switch v := value.(type) {
	case nil:
		return ""
	case float64:
		return strconv.FormatFloat(v, 'f', -1, 64)
	case string:
		if trimmed := strings.TrimSpace(v); trimmed != v || strings.IndexAny(trimmed, "=+-@＝＋－＠") == 0 {
			return "'" + v
		}
	}
	return fmt.Sprint(value)
}
