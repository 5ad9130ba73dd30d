package cli

import (
	"bufio"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

const (
	shotAtNothing = `{"type":"shot","id":1,"origin":[0,0,0],"dir":[0,0,1]}`
	missedNothing = `{"shot":1,"result":"miss","rewind_ms":0,"clamped":false}` + "\n"
)

func judgeLines(in io.Reader, out io.Writer) error {
	var j lineJudge
	if err := (judgeSetup{}).apply(&j); err != nil {
		return err
	}
	return j.run(in, out)
}

// encodings are the ways in which editors and shells save text.
var encodings = map[string]encoding.Encoding{
	"UTF-8":                 unicode.UTF8,
	"UTF-8 with a mark":     unicode.UTF8BOM,
	"UTF-16, little-endian": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	"UTF-16, big-endian":    unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
}

func TestJudgeAnswersEachLineAsSoonAsItIsWritten(t *testing.T) {
	for name, enc := range encodings {
		t.Run(name, func(t *testing.T) {
			stdin, toJudge := io.Pipe()
			fromJudge, stdout := io.Pipe()
			go func() { stdout.CloseWithError(judgeLines(stdin, stdout)) }()
			timeout := time.AfterFunc(10*time.Second, func() { stdout.CloseWithError(os.ErrDeadlineExceeded) })
			defer timeout.Stop()
			defer toJudge.CloseWithError(io.EOF)
			lines := enc.NewEncoder().Writer(toJudge)
			answers := bufio.NewReader(fromJudge)
			// The long ID spans several of the decoder's buffers, with surrogate pairs across their ends.
			for _, id := range []string{`1`, `"Åda"`, `"` + strings.Repeat("a🎯", 5000) + `"`, `2`} {
				line := strings.Replace(shotAtNothing, "1", id, 1) + "\r\n"
				if _, err := io.WriteString(lines, line); err != nil {
					t.Fatal(err)
				}
				got, err := answers.ReadString('\n')
				if want := strings.Replace(missedNothing, "1", id, 1); got != want {
					t.Fatalf("got %.100q, %v; want %.100q", got, err, want)
				}
			}
		})
	}
}

func TestJudgeReadsLines(t *testing.T) {
	longest := shotAtNothing + strings.Repeat(" ", maxJudgeLine-len(shotAtNothing))
	const tooLong = `{"error":"line 1: it is longer than the limit of 16 MiB"}` + "\n"
	const notUTF8 = `{"error":"line 1: it is not UTF-8 text; save the file as UTF-8"}` + "\n"
	const blankLines = "\r\n\r\n \t\r\n"
	for name, c := range map[string]struct{ in, want string }{
		"as Windows saves them": {"\uFEFF" + shotAtNothing + blankLines + shotAtNothing, missedNothing + missedNothing},
		"at the limit":          {longest + "\r\n", missedNothing},
		"just past the limit":   {longest + " \n" + shotAtNothing, tooLong + missedNothing},
		"far past the limit":    {longest + longest + "\n" + shotAtNothing, tooLong + missedNothing},
		"in Latin-1":            {"{\"id\":\"\xc5da\"}\n" + shotAtNothing, notUTF8 + missedNothing},
	} {
		var out strings.Builder
		err := judgeLines(strings.NewReader(c.in), &out)
		if out.String() != c.want || (err != nil) != strings.Contains(c.want, "error") {
			t.Errorf("%s: got %q, %v; want %q", name, out.String(), err, c.want)
		}
	}
}

func TestJudgeDoesAsItsManualSays(t *testing.T) {
	manual, err := os.ReadFile("../../docs/studio/judge.md")
	if err != nil {
		t.Fatal(err)
	}
	blocks := regexp.MustCompile("(?s)```json\r?\n(.*?)```").FindAllStringSubmatch(string(manual), -1)
	if len(blocks) != 4 {
		t.Fatalf("the manual has %d JSON blocks; want two inputs, each with its output", len(blocks))
	}
	for pair := range slices.Chunk(blocks, 2) {
		var out strings.Builder
		want := strings.ReplaceAll(pair[1][1], "\r", "")
		if err := judgeLines(strings.NewReader(pair[0][1]), &out); err != nil || out.String() != want {
			t.Errorf("got %v and\n%s", err, out.String())
		}
	}
}
