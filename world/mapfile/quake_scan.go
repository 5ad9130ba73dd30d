package mapfile

import (
	"bytes"
	"fmt"
	"math"
	"strconv"

	"github.com/hindsight/hindsight/world/internal/asset"
)

// A scanner reads the text of a .map, or of a BSP's entities. After an error it
// acts as if the text had ended, so its callers need check only once.
type scanner struct {
	text []byte
	line int
	err  error
}

func (s *scanner) failf(format string, args ...any) {
	if s.err == nil {
		s.err = fmt.Errorf("line %d: %w", s.line, fmt.Errorf(format, args...))
	}
	s.text = nil
}

func (s *scanner) check(err error) {
	if err != nil {
		s.failf("%w", err)
	}
}

// unexpected fails on a token, which is empty at the end of the text.
func (s *scanner) unexpected(token []byte, want string) {
	if len(token) == 0 {
		s.failf("the text ends here, so it may be cut off; want %s", want)
	}
	s.failf("found %s; want %s", asset.Quote(token), want)
}

// take passes over n bytes, and counts the lines that end among them.
func (s *scanner) take(n int) []byte {
	taken := s.text[:n]
	for i, b := range taken {
		if b == '\n' || b == '\r' && (i+1 == len(s.text) || s.text[i+1] != '\n') {
			s.line++
		}
	}
	s.text = s.text[n:]
	return taken
}

func blank(b byte) bool { return b == ' ' || b >= '\t' && b <= '\r' }

func bracket(b byte) bool {
	return b == '(' || b == ')' || b == '{' || b == '}' || b == '[' || b == ']'
}

// more passes over space and comments, and reports whether a token follows.
func (s *scanner) more() bool {
	for len(s.text) > 0 {
		switch b := s.text[0]; {
		case blank(b):
			s.take(1)
		case b != '/' && b != ';':
			return true
		case b == ';' || bytes.HasPrefix(s.text, []byte("//")):
			comment, _ := cutLine(s.text)
			s.text = s.text[len(comment):]
		case !bytes.HasPrefix(s.text, []byte("/*")):
			return true
		default:
			if end := bytes.Index(s.text, []byte("*/")); end >= 0 {
				s.take(end + 2)
			} else {
				s.failf("a comment starts here and never ends; want */")
			}
		}
	}
	return false
}

// at reports whether the next token starts with b.
func (s *scanner) at(b byte) bool { return s.more() && s.text[0] == b }

// accept passes over the bracket b, if it is next.
func (s *scanner) accept(b byte) bool {
	found := s.at(b)
	if found {
		s.text = s.text[1:]
	}
	return found
}

func (s *scanner) expect(b byte) {
	if !s.accept(b) {
		s.unexpected(s.token(), string(b))
	}
}

// token returns a bracket or a word.
func (s *scanner) token() []byte {
	if !s.more() {
		return nil
	}
	n := 1
	for !bracket(s.text[0]) && n < len(s.text) && !blank(s.text[n]) && !bracket(s.text[n]) {
		n++
	}
	token := s.text[:n]
	s.text = s.text[n:]
	return token
}

// name returns the name of a texture, which may have brackets in it: {fence.
func (s *scanner) name() []byte {
	if s.at('"') {
		return s.quoted()
	}
	n := 0
	for n < len(s.text) && !blank(s.text[n]) {
		n++
	}
	return s.take(n)
}

// quoted returns what lies between a pair of quotes. A backslash escapes a quote
// unless that is the last on its line, as in "C:\wads\".
func (s *scanner) quoted() []byte {
	if !s.at('"') {
		s.unexpected(s.token(), "a value in quotes")
		return nil
	}
	for i := 1; i < len(s.text); i++ {
		if s.text[i] != '"' {
			continue
		}
		if s.text[i-1] == '\\' {
			rest := s.text[i+1:]
			if next := bytes.IndexAny(rest, "\"\r\n"); next >= 0 && rest[next] == '"' {
				continue
			}
		}
		return s.take(i + 1)[1:i]
	}
	s.failf("a quote opens here and never closes, so the text may be cut off")
	return nil
}

func (s *scanner) number() float64 {
	token := s.token()
	x, ok := finiteNumber(string(token))
	if !ok {
		s.unexpected(token, "a finite number such as -1.5")
	}
	return x
}

// finiteNumber parses a number that is small enough to calculate with.
func finiteNumber(text string) (float64, bool) {
	if x, err := strconv.ParseFloat(text, 64); err == nil && math.Abs(x) <= math.MaxFloat32 {
		return x, true
	}
	return 0, false
}

// skip passes over the words before the next bracket, of which there must be at
// least n. They align textures, and editors are known to write NaN among them. It
// returns the next two, which on a face are its flags.
func (s *scanner) skip(n int) (flags faceFlags) {
	const most = 16
	count := 0
	for ; count < most && s.more() && !bracket(s.text[0]); count++ {
		token := s.token()
		switch count {
		case n:
			flags.content = parseFlags(token)
		case n + 1:
			flags.surface = parseFlags(token)
		}
	}
	if count < n {
		s.unexpected(s.token(), fmt.Sprintf("%d numbers that align the texture", n))
	}
	return flags
}

// parseFlags reads 32 bits, signed or not. As in the compilers, anything else is zero.
func parseFlags(token []byte) int {
	n, err := strconv.ParseInt(string(token), 10, 33)
	if err != nil {
		return 0
	}
	return int(int32(n))
}

// skipBetween is skip for words within brackets.
func (s *scanner) skipBetween(opening byte, n int, closing byte) {
	s.expect(opening)
	s.skip(n)
	s.expect(closing)
}
