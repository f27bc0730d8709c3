package lurcher

import (
	"crypto/rand"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"strconv"
	"strings"
)

// Optional is a value that may be absent, for where the zero value has a meaning of its own.
type Optional[T any] struct {
	Value T
	// Valid is whether there is a value.
	Valid bool
}

// Some gives an Optional that holds value.
func Some[T any](value T) Optional[T] { return Optional[T]{value, true} }

// Get gives the value, and whether there is one.
func (o Optional[T]) Get() (T, bool) { return o.Value, o.Valid }

// String gives the value as fmt prints it, or "none".
func (o Optional[T]) String() string {
	if !o.Valid {
		return "none"
	}
	return fmt.Sprint(o.Value)
}

// MarshalJSON gives the value, or null.
func (o Optional[T]) MarshalJSON() ([]byte, error) {
	if !o.Valid {
		return []byte("null"), nil
	}
	return json.Marshal(o.Value)
}

// UnmarshalJSON reads a value, or null for none.
func (o *Optional[T]) UnmarshalJSON(data []byte) error {
	var value *T
	if err := json.Unmarshal(data, &value); err != nil {
		return err
	}
	*o = Optional[T]{orDefaults(value), value != nil}
	return nil
}

// Identifier is a stream, topic or group, by name or by id. Text is always a name, even "42": pass a string constant as
// it is, or use [Name] or [ID].
type Identifier string

// idMark starts an Identifier that is an id. It is not UTF-8 and cannot be guessed, so no input passes for an id.
var idMark = "\xff" + rand.Text()

// Name identifies something by its name, which is 1 to 255 bytes of UTF-8.
func Name(name string) Identifier { return Identifier(name) }

// ID identifies something by the id that the server gave it. The result is valid only in this process.
func ID(id uint32) Identifier { return Identifier(idMark + strconv.FormatUint(uint64(id), 10)) }

// String gives the name, or the id after a "#".
func (i Identifier) String() string { return strings.Replace(string(i), idMark, "#", 1) }

func (i Identifier) id() (uint32, bool) {
	digits, marked := strings.CutPrefix(string(i), idMark)
	if !marked {
		return 0, false
	}
	id, err := strconv.ParseUint(digits, 10, 32)
	return uint32(id), err == nil
}

// MessageID is the 128-bit id of a message, highest byte first, so it converts to and from the usual UUID types.
type MessageID [16]byte

// String gives the id as a UUID.
func (id MessageID) String() string {
	return fmt.Sprintf("%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:])
}

// MarshalText gives the id as a UUID.
func (id MessageID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// UnmarshalText reads a UUID, with or without its hyphens.
func (id *MessageID) UnmarshalText(text []byte) error {
	read, err := hex.DecodeString(strings.ReplaceAll(string(text), "-", ""))
	if err != nil || len(read) != len(id) {
		return &Error{Kind: ErrInvalidArgument, Message: fmt.Sprintf("cannot read the message id %q: it is not a UUID", text)}
	}
	*id = MessageID(read)
	return nil
}

// Secret is text that is hidden when it is printed, logged or marshalled. Convert it to a string to see it.
type Secret string

const hidden = "[hidden]"

// Format prints a placeholder for every verb.
func (Secret) Format(f fmt.State, _ rune) { _, _ = io.WriteString(f, hidden) }

// LogValue gives a placeholder.
func (Secret) LogValue() slog.Value { return slog.StringValue(hidden) }

// MarshalText gives a placeholder.
func (Secret) MarshalText() ([]byte, error) { return []byte(hidden), nil }

// SecretBytes is bytes that are hidden in the same ways as a [Secret]. A []byte can be assigned to it as it is.
type SecretBytes []byte

// Format prints a placeholder for every verb.
func (SecretBytes) Format(f fmt.State, _ rune) { _, _ = io.WriteString(f, hidden) }

// LogValue gives a placeholder.
func (SecretBytes) LogValue() slog.Value { return slog.StringValue(hidden) }

// MarshalText gives a placeholder.
func (SecretBytes) MarshalText() ([]byte, error) { return []byte(hidden), nil }
