// Package spelling finds the word that someone meant to type.
package spelling

import "strings"

const (
	// maxWord bounds the work. No option is longer.
	maxWord = 64
	// minStem is the fewest letters that count as a shortened word.
	minStem = 3
)

// Meant returns the option that a word is a slip for, if one is close. That is an option within one edit for each
// three letters, up to two, or one that the word shortens or spells out, such as "dir" for "direction".
func Meant(word string, options []string) (meant string, found bool) {
	word = strings.ToLower(word[:min(len(word), maxWord)])
	fewest := 0
	for _, option := range options {
		edits := editDistance(word, option)
		shared := min(len(word), len(option))
		isTypo := edits <= min(max(len(word), len(option))/3, 2)
		sameStem := shared >= minStem && word[:shared] == option[:shared]
		if (isTypo || sameStem) && (!found || edits < fewest) {
			meant = option
			found = true
			fewest = edits
		}
	}
	return meant, found
}

// editDistance counts the letters to add, remove, change or swap with the next, to turn a into b.
func editDistance(a, b string) int {
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			if i == 0 || j == 0 {
				d[i][j] = i + j
				continue
			}
			change := d[i-1][j-1]
			if a[i-1] != b[j-1] {
				change++
			}
			d[i][j] = min(change, d[i-1][j]+1, d[i][j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				d[i][j] = min(d[i][j], d[i-2][j-2]+1)
			}
		}
	}
	return d[len(a)][len(b)]
}
