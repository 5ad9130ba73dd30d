package bans

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A file has one ban on each line, as a JSON object. One with an empty path is never read or written.
type file struct {
	path string
	// known is the file as it was last read or written, or nil if it was not there.
	known fs.FileInfo
	// damage is why the file could not be read whole. While there is any, it is not written.
	damage error
}

// A line is a ban as the file has it.
type line struct {
	Address string    `json:"address,omitzero"`
	Token   string    `json:"token,omitzero"`
	Until   time.Time `json:"until,omitzero"`
	Reason  string    `json:"reason,omitzero"`
	Player  string    `json:"player,omitzero"`
}

// changed reports whether the file may differ from what was last read or written.
func (f *file) changed() bool {
	if f.path == "" {
		return false
	}
	info, err := os.Stat(f.path)
	if err != nil {
		missing := errors.Is(err, fs.ErrNotExist)
		return f.known != nil || missing != (f.damage == nil)
	}
	return f.known == nil || !os.SameFile(info, f.known) || info.Size() != f.known.Size() || !info.ModTime().Equal(f.known.ModTime())
}

// read returns the bans on the sound lines, and sets damage.
func (f *file) read() (bans []Ban) {
	f.known, _ = os.Stat(f.path) // opening it fails alike
	f.damage = nil
	in, err := os.Open(f.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil {
		bans, err = parse(in)
		err = errors.Join(err, in.Close())
	}
	if err != nil {
		f.damage = fmt.Errorf("the ban list %s is left as it is, until it is mended or moved: %w", f.path, err)
	}
	return bans
}

// parse returns the bans on the sound lines, and the error of the first that is not.
func parse(in io.Reader) (bans []Ban, damage error) {
	lines := bufio.NewScanner(transform.NewReader(in, unicode.BOMOverride(transform.Nop)))
	const maxLine = 4 << 10
	lines.Buffer(nil, maxLine)
	number := 0
	for lines.Scan() {
		number++
		if number > 2*maxBans || len(bans) > maxBans {
			return bans, fmt.Errorf("it has over %d bans", maxBans)
		}
		if len(bytes.TrimSpace(lines.Bytes())) == 0 {
			continue
		}
		b, err := parseLine(lines.Bytes())
		if err == nil {
			bans = append(bans, b)
		} else if damage == nil {
			damage = fmt.Errorf("line %d: %w", number, err)
		}
	}
	if err := lines.Err(); err != nil && damage == nil {
		damage = fmt.Errorf("line %d: %w", number+1, err)
	}
	return bans, damage
}

func parseLine(text []byte) (Ban, error) {
	var l line
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields() // writing the file again would lose them
	err := decoder.Decode(&l)
	if err == nil && len(bytes.TrimSpace(text[decoder.InputOffset():])) > 0 {
		err = errors.New("something follows the object")
	}
	if err != nil {
		return Ban{}, fmt.Errorf(`want one object such as {"address":"203.0.113.7","until":"2027-01-31T00:00:00Z"}: %w`, err)
	}
	b, _ := ParseSubject(l.Address)
	if l.Address != "" && !b.Address.IsValid() {
		return b, fmt.Errorf("%.64q is not an address such as 203.0.113.7 or 203.0.113.0/24", l.Address)
	}
	b = Ban{Address: b.Address, TokenName: l.Token, Until: l.Until, Reason: l.Reason, Player: l.Player}
	return b, b.Check()
}

// write replaces the file. A crash leaves either the old one or the new.
func (f *file) write(bans []Ban) error {
	if f.path == "" {
		return nil
	}
	if f.damage != nil {
		return f.damage
	}
	path := f.path
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	temp, err := os.CreateTemp(filepath.Dir(path), filepath.Base(path)+".*")
	if err != nil {
		return err
	}
	_, err = temp.Write(encode(bans))
	if f.known != nil {
		err = errors.Join(err, temp.Chmod(f.known.Mode().Perm()))
	}
	err = errors.Join(err, temp.Sync(), temp.Close())
	if err == nil {
		err = os.Rename(temp.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(temp.Name()))
	}
	f.known, _ = os.Stat(path) // without it, the file is only read once more
	return nil
}

func encode(bans []Ban) []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	for _, b := range bans {
		l := line{Token: b.TokenName, Until: b.Until, Reason: b.Reason, Player: b.Player}
		if b.TokenName == "" {
			l.Address = b.Subject()
		}
		_ = encoder.Encode(l) // Check has passed the date
	}
	return out.Bytes()
}
