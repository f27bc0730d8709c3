// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

package lurcher

import "math/big"

// Header is one header. Its name is usually a string, but may be of any kind.
type Header struct {
	_ [0]func()

	// The name.
	Name HeaderValue

	// The value.
	Value HeaderValue
}

// HeaderValue is a header's value, or its name, with the kind that it has on the wire.
//
// It is one of [HeaderRaw], [HeaderString], [HeaderBool], [HeaderInt8], [HeaderInt16], [HeaderInt32], [HeaderInt64],
// [HeaderInt128], [HeaderUint8], [HeaderUint16], [HeaderUint32], [HeaderUint64], [HeaderUint128], [HeaderFloat32],
// [HeaderFloat64], [HeaderOther]. More may be added.
type HeaderValue interface{ isHeaderValue() }

// HeaderRaw means: 1 to 255 bytes.
type HeaderRaw []byte

// HeaderString means: text of 1 to 255 bytes in UTF-8.
type HeaderString string

// HeaderBool means: true or false.
type HeaderBool bool

// HeaderInt8 means: a signed 8-bit integer.
type HeaderInt8 int8

// HeaderInt16 means: a signed 16-bit integer.
type HeaderInt16 int16

// HeaderInt32 means: a signed 32-bit integer.
type HeaderInt32 int32

// HeaderInt64 means: a signed 64-bit integer.
type HeaderInt64 int64

// HeaderInt128 means: a signed 128-bit integer.
type HeaderInt128 struct {
	Value *big.Int
}

// HeaderUint8 means: an unsigned 8-bit integer.
type HeaderUint8 uint8

// HeaderUint16 means: an unsigned 16-bit integer.
type HeaderUint16 uint16

// HeaderUint32 means: an unsigned 32-bit integer.
type HeaderUint32 uint32

// HeaderUint64 means: an unsigned 64-bit integer.
type HeaderUint64 uint64

// HeaderUint128 means: an unsigned 128-bit integer.
type HeaderUint128 struct {
	Value *big.Int
}

// HeaderFloat32 means: a 32-bit floating-point number.
type HeaderFloat32 float32

// HeaderFloat64 means: a 64-bit floating-point number.
type HeaderFloat64 float64

// HeaderOther means: a kind that this client does not know, or bytes that do not fit their kind, kept as they came.
type HeaderOther struct {
	_ [0]func()

	// The number of the kind on the wire.
	Kind uint8

	// The value.
	Bytes []byte
}

func (HeaderRaw) isHeaderValue()     {}
func (HeaderString) isHeaderValue()  {}
func (HeaderBool) isHeaderValue()    {}
func (HeaderInt8) isHeaderValue()    {}
func (HeaderInt16) isHeaderValue()   {}
func (HeaderInt32) isHeaderValue()   {}
func (HeaderInt64) isHeaderValue()   {}
func (HeaderInt128) isHeaderValue()  {}
func (HeaderUint8) isHeaderValue()   {}
func (HeaderUint16) isHeaderValue()  {}
func (HeaderUint32) isHeaderValue()  {}
func (HeaderUint64) isHeaderValue()  {}
func (HeaderUint128) isHeaderValue() {}
func (HeaderFloat32) isHeaderValue() {}
func (HeaderFloat64) isHeaderValue() {}
func (HeaderOther) isHeaderValue()   {}

// PlainValue is a type that [NewHeader] takes. A *big.Int goes as a signed 128-bit integer.
type PlainValue interface {
	int | uint | []byte | string | bool | int8 | int16 | int32 |
		int64 | *big.Int | uint8 | uint16 | uint32 | uint64 | float32 | float64
}

func typed(value any) HeaderValue {
	switch v := value.(type) {
	case int:
		return HeaderInt64(v)
	case uint:
		return HeaderUint64(v)
	case []byte:
		return HeaderRaw(v)
	case string:
		return HeaderString(v)
	case bool:
		return HeaderBool(v)
	case int8:
		return HeaderInt8(v)
	case int16:
		return HeaderInt16(v)
	case int32:
		return HeaderInt32(v)
	case int64:
		return HeaderInt64(v)
	case *big.Int:
		return HeaderInt128{Value: v}
	case uint8:
		return HeaderUint8(v)
	case uint16:
		return HeaderUint16(v)
	case uint32:
		return HeaderUint32(v)
	case uint64:
		return HeaderUint64(v)
	case float32:
		return HeaderFloat32(v)
	case float64:
		return HeaderFloat64(v)
	}
	return nil
}

func plain(value HeaderValue) any {
	switch v := value.(type) {
	case HeaderRaw:
		return []byte(v)
	case HeaderString:
		return string(v)
	case HeaderBool:
		return bool(v)
	case HeaderInt8:
		return int8(v)
	case HeaderInt16:
		return int16(v)
	case HeaderInt32:
		return int32(v)
	case HeaderInt64:
		return int64(v)
	case HeaderInt128:
		return v.Value
	case HeaderUint8:
		return uint8(v)
	case HeaderUint16:
		return uint16(v)
	case HeaderUint32:
		return uint32(v)
	case HeaderUint64:
		return uint64(v)
	case HeaderUint128:
		return v.Value
	case HeaderFloat32:
		return float32(v)
	case HeaderFloat64:
		return float64(v)
	}
	return value
}
