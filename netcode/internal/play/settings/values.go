package settings

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/hindsight/hindsight/netcode/internal/spelling"
)

// Off is the text of a setting that is turned off.
const Off = "off"

// A Value is a setting's field, seen as text.
type Value interface {
	// Set reads text into the field. After an error the field may hold anything.
	Set(text string) error
	// Get returns a string, a number or a boolean.
	Get() any
	// Check returns an error if the field is out of range.
	Check() error
}

func within[T ~int | ~int64 | ~uint64 | ~float64](v, lo, hi T) error {
	if v >= lo && v <= hi {
		return nil
	}
	return fmt.Errorf("%v is out of range; want %v to %v", v, lo, hi)
}

// Number returns the value of a field that holds a number from lo to hi.
func Number[T ~int | ~uint64 | ~float64](field *T, lo, hi T) Value { return number[T]{field, lo, hi} }

type number[T ~int | ~uint64 | ~float64] struct {
	field  *T
	lo, hi T
}

func (v number[T]) Get() any     { return *v.field }
func (v number[T]) Check() error { return within(*v.field, v.lo, v.hi) }

func (v number[T]) Set(text string) error {
	// A float64 cannot hold every uint64, so whole numbers are tried first.
	whole, err := strconv.ParseUint(text, 10, 64)
	if err == nil && whole <= uint64(v.hi) {
		*v.field = T(whole)
		return nil
	}
	x, err := strconv.ParseFloat(text, 64)
	inRange := x >= float64(v.lo) && x <= float64(v.hi)
	if err != nil || !inRange {
		return fmt.Errorf("%.32q is not a number from %v to %v", text, v.lo, v.hi)
	}
	*v.field = T(x)
	if float64(*v.field) != x {
		return fmt.Errorf("%.32s is not a whole number", text)
	}
	return nil
}

// A length is a number of metres, which may be written with m, cm or mm after it.
type length struct{ Value }

var (
	lengthForm      = regexp.MustCompile(`(?i)^([0-9.]+) ?([cm]?)m$`)
	lengthExponents = map[string]string{"c": "e-2", "m": "e-3"}
)

func (v length) Set(text string) error {
	if parts := lengthForm.FindStringSubmatch(text); parts != nil {
		text = parts[1] + lengthExponents[strings.ToLower(parts[2])]
	}
	return v.Value.Set(text)
}

// Boolean returns the value of a field that is true or false.
func Boolean(field *bool) Value { return boolean{field} }

type boolean struct{ field *bool }

var booleanWords = map[string]bool{"true": true, "on": true, "1": true, "false": false, "off": false, "0": false}

func (v boolean) Get() any          { return *v.field }
func (v boolean) Check() error      { return nil }
func (v boolean) choices() []string { return []string{"false", "true"} }

func (v boolean) Set(text string) error {
	on, known := booleanWords[strings.ToLower(text)]
	if !known {
		return fmt.Errorf("%.32q is not true or false", text)
	}
	*v.field = on
	return nil
}

// An Option is a value of an enumeration, whose String is its text.
type Option interface {
	comparable
	fmt.Stringer
}

// Choice returns the value of a field that holds one of some options.
func Choice[T Option](field *T, options ...T) Value { return choice[T]{field, options} }

type choice[T Option] struct {
	field   *T
	options []T
}

func (v choice[T]) Get() any { return (*v.field).String() }

func (v choice[T]) Check() error {
	return Choice(new(T), v.options...).Set((*v.field).String())
}

func (v choice[T]) choices() (names []string) {
	for _, option := range v.options {
		names = append(names, option.String())
	}
	return names
}

func (v choice[T]) Set(text string) error {
	for _, option := range v.options {
		if strings.EqualFold(text, option.String()) {
			*v.field = option
			return nil
		}
	}
	names := v.choices()
	err := fmt.Errorf("%.32q is not one of %s", text, strings.Join(names, ", "))
	if meant, found := spelling.Meant(text, names); found {
		return fmt.Errorf("%w; the nearest is %q", err, meant)
	}
	return err
}
