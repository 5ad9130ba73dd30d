package asset

import (
	"bytes"
	"fmt"
)

// LineAt returns the number of the line that holds text[offset].
func LineAt(text []byte, offset int) int {
	return 1 + bytes.Count(text[:min(offset, len(text))], []byte("\n"))
}

// Quote makes text from a file safe to print, and keeps it short.
func Quote[T string | []byte](text T) string {
	const longest = 80
	if len(text) > longest {
		return fmt.Sprintf("%q...", text[:longest])
	}
	return fmt.Sprintf("%q", text)
}
