package settings

import (
	"fmt"
	"reflect"
	"strings"
)

// A Declaration describes one live setting.
type Declaration struct {
	// Name is the setting's key, such as cover_grace. Its Go field is that in camel case.
	Name    string
	Help    string
	Default string
	// Label and Hint are for the console's form, which shows the Main settings first.
	Label, Hint string
	Main        bool

	kind kind
}

// A kind is the type of a setting's field, with the way to read and write that as text.
type kind struct {
	fieldType reflect.Type
	value     func(field any) Value
}

func kindOf[T any](value func(field *T) Value) kind {
	return kind{reflect.TypeFor[T](), func(field any) Value { return value(field.(*T)) }}
}

func oneOf[T Option](options ...T) kind {
	return kindOf(func(field *T) Value { return Choice(field, options...) })
}

// field returns the setting's field in the struct that holder points to.
func (d *Declaration) field(holder any) reflect.Value {
	name := strings.ReplaceAll(d.Name, "_", "")
	return reflect.ValueOf(holder).Elem().FieldByNameFunc(func(field string) bool {
		return field[0] <= 'Z' && strings.EqualFold(field, name)
	})
}

// In returns the setting's value in a [Live] or a server.Config, which holder points to.
//
// A Config tells zero from unset by a pointer. In gives such a field memory of its own, so
// that setting it changes no copy of the Config.
func (d *Declaration) In(holder any) Value {
	field := d.field(holder)
	if field.Kind() == reflect.Pointer && field.Type() != d.kind.fieldType {
		own := reflect.New(d.kind.fieldType)
		if !field.IsNil() {
			own.Elem().Set(field.Elem())
		}
		field.Set(own)
		field = own.Elem()
	}
	// The public enumerations have types of their own, with the same numbers.
	return d.kind.value(field.Addr().Convert(reflect.PointerTo(d.kind.fieldType)).Interface())
}

// Choices returns the values that the setting can have, or nil if they cannot be listed.
func (d *Declaration) Choices() []string {
	if v, ok := d.In(new(Live)).(interface{ choices() []string }); ok {
		return v.choices()
	}
	return nil
}

// FillDefaults gives each live setting that is zero in holder its default, and each that is a
// pointer memory of its own.
func FillDefaults(holder any) {
	for _, d := range Declarations {
		field := d.field(holder)
		if field.IsZero() {
			_ = d.In(holder).Set(d.Default) // a test checks that the defaults are valid
		} else if field.Kind() == reflect.Pointer {
			own := reflect.New(field.Type().Elem())
			own.Elem().Set(field.Elem())
			field.Set(own)
		}
	}
}

// FromValues returns the live settings among values, which are as [Value.Get] gives them or as
// a recording has them. A setting that is missing takes its default.
func FromValues(values map[string]any) (Live, error) {
	var live Live
	FillDefaults(&live)
	for _, d := range Declarations {
		value, given := values[d.Name]
		if !given {
			continue
		}
		if err := d.In(&live).Set(fmt.Sprint(value)); err != nil {
			return Live{}, fmt.Errorf("%s: %w", d.Name, err)
		}
	}
	if limit, given := values[TimeLimitName]; given {
		if err := TimeLimit(&live.TimeLimit).Set(fmt.Sprint(limit)); err != nil {
			return Live{}, fmt.Errorf("%s: %w", TimeLimitName, err)
		}
	}
	return live, nil
}

// Texts returns each setting as text, by its name.
func (l Live) Texts() map[string]string {
	texts := map[string]string{}
	for _, d := range Declarations {
		texts[d.Name] = fmt.Sprint(d.In(&l).Get())
	}
	if l.TimeLimit > 0 {
		texts[TimeLimitName] = l.TimeLimit.String()
	}
	return texts
}
