package wire

import (
	"fmt"
	"regexp"
	"unicode"
	"unicode/utf8"
)

// MaxName is the most bytes in a player's name.
const MaxName = 64

// CheckName returns an error unless a player may have this name. It keeps out
// what could break a line of a log, drive a terminal or reverse the text after
// it. A name is still untrusted text.
func CheckName(name string) error { return CheckText("the name", name, MaxName) }

// CheckText is [CheckName] for any text that people are shown, of up to some bytes. Its error says what the text is.
func CheckText(what, text string, limit int) error {
	if len(text) > limit {
		return fmt.Errorf("%s has %d bytes; the limit is %d", what, len(text), limit)
	}
	if !utf8.ValidString(text) {
		return fmt.Errorf("%s is not UTF-8", what)
	}
	for _, r := range text {
		if IsControl(r) {
			return fmt.Errorf("%s has the control character %U", what, r)
		}
	}
	return nil
}

// CheckPassword returns an error unless a server may ask players for this password.
func CheckPassword(password string) error { return CheckText("the password", password, MaxName) }

// IsControl reports whether r acts on the text around it instead of being shown.
func IsControl(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

var matchName = regexp.MustCompile(`^([A-Za-z0-9][\w.:-]{0,63})?$`)

// CheckMatchName returns an error unless a name is empty or a match may have it.
func CheckMatchName(name string) error {
	if !matchName.MatchString(name) {
		return fmt.Errorf("%.70q is not a match's name: "+
			"up to 64 letters, digits and _.:- that start with a letter or a digit", name)
	}
	return nil
}
