package cli

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxSecret is the most bytes of text, as UTF-8, in a secret's file.
const maxSecret = 4096

// secret returns a secret setting from its variable or from the file that its
// _FILE variable names, or "" if neither is set.
func secret(setting string) (string, error) {
	name := variableName(setting)
	value := os.Getenv(name)
	file := os.Getenv(name + "_FILE")
	if file == "" {
		return strings.TrimSpace(value), nil
	}
	if value != "" {
		return "", fmt.Errorf("%s and %[1]s_FILE are both set; keep one", name)
	}
	value, err := readSecret(file)
	if err != nil {
		return "", fmt.Errorf("%s_FILE: %w", name, err)
	}
	return value, nil
}

func readSecret(file string) (string, error) {
	f, err := os.Open(file)
	if err != nil {
		return "", err
	}
	text, err := decodeSecret(f)
	err = errors.Join(err, f.Close())
	if err == nil && text == "" || errors.Is(err, errLongSecret) {
		return "", fmt.Errorf("%s is empty, or longer than %d bytes", file, maxSecret)
	}
	return text, err
}

var errLongSecret = fmt.Errorf("it is longer than %d bytes", maxSecret)

// decodeSecret returns all of a reader's text, without the space around it.
func decodeSecret(in io.Reader) (string, error) {
	decoded := transform.NewReader(in, unicode.BOMOverride(transform.Nop))
	data, err := io.ReadAll(io.LimitReader(decoded, maxSecret+1))
	if len(data) > maxSecret {
		return "", errLongSecret
	}
	return strings.TrimSpace(string(data)), err
}

// stateDir returns the folder in which Hindsight keeps this user's files.
func stateDir() (string, error) {
	if dir := os.Getenv("XDG_STATE_HOME"); filepath.IsAbs(dir) {
		return filepath.Join(dir, "hindsight"), nil
	}
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		dir, err := os.UserConfigDir()
		return filepath.Join(dir, "hindsight"), err
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "state", "hindsight"), err
}

func tokenFile() (string, error) {
	dir, err := stateDir()
	return filepath.Join(dir, "admin-token"), err
}

// loadOrCreateToken returns this user's admin token, and makes one if there is none.
func loadOrCreateToken() (string, error) {
	file, err := tokenFile()
	if err != nil {
		return "", err
	}
	if token, err := readSecret(file); !errors.Is(err, fs.ErrNotExist) {
		return token, err
	}
	if err := createToken(file); err != nil {
		return "", err
	}
	return readSecret(file)
}

// createToken writes a random token to file, unless another process does so first.
func createToken(file string) error {
	if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
		return err
	}
	// Only the user can read a temporary file. Linking it into place means that
	// of two servers that start together, both end up with the same whole token.
	temp, err := os.CreateTemp(filepath.Dir(file), "token")
	if err != nil {
		return err
	}
	_, err = temp.WriteString(rand.Text() + "\n")
	err = errors.Join(err, temp.Close())
	if err == nil {
		err = os.Link(temp.Name(), file)
		if errors.Is(err, fs.ErrExist) {
			err = nil
		}
	}
	return errors.Join(err, os.Remove(temp.Name()))
}

// findToken returns the token that a server started by this user would have, if its base
// configuration has baseToken, which may be empty.
func findToken(baseToken string) (string, error) {
	if token, err := secret("admin_token"); token != "" || err != nil {
		return token, err
	}
	if baseToken != "" {
		return baseToken, nil
	}
	var token string
	file, err := tokenFile()
	if err == nil {
		token, err = readSecret(file)
	}
	if err != nil {
		return "", fmt.Errorf("no admin token: set HINDSIGHT_ADMIN_TOKEN, or run this as the server's user (%w)", err)
	}
	return token, nil
}
