package lurcher

import (
	"encoding/hex"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/big"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"
)

// form converts between Go's values and the JSON of the vectors. It panics at whatever it does not know.
type form struct{ plain bool }

type object = map[string]any

func isOptional(t reflect.Type) bool { return strings.HasPrefix(t.Name(), "Optional[") }

func isBytes(t reflect.Type) bool {
	return t.Kind() == reflect.Slice && t.Elem().Kind() == reflect.Uint8
}

func unhex(j any) []byte { return raising(hex.DecodeString(j.(string))) }

func number(j any, fits func(*big.Int) bool) *big.Int {
	n, ok := new(big.Int).SetString(fmt.Sprint(j), 10)
	if !ok {
		panic(fmt.Sprint(j, " is not a whole number"))
	}
	if !fits(n) {
		panic(&Error{Kind: ErrInvalidArgument, Message: fmt.Sprint(n, " is out of range for its Go type")})
	}
	return n
}

func (f form) read(t reflect.Type, j any) reflect.Value {
	v := reflect.New(t).Elem()
	if j == nil {
		return v
	}
	if special := f.readSpecial(t, j); special != nil {
		return reflect.ValueOf(special).Convert(t)
	}
	switch kind := t.Kind(); {
	case v.CanInt():
		v.SetInt(number(j, func(n *big.Int) bool { return n.IsInt64() && !v.OverflowInt(n.Int64()) }).Int64())
	case v.CanUint():
		v.SetUint(number(j, func(n *big.Int) bool { return n.IsUint64() && !v.OverflowUint(n.Uint64()) }).Uint64())
	case kind == reflect.Float32:
		v.SetFloat(float64(math.Float32frombits(uint32(raising(strconv.ParseUint(j.(string), 16, 32))))))
	case kind == reflect.Float64:
		v.SetFloat(math.Float64frombits(raising(strconv.ParseUint(j.(string), 16, 64))))
	case kind == reflect.Bool:
		v.SetBool(j.(bool))
	case kind == reflect.String:
		v.SetString(j.(string))
	case isBytes(t):
		v.SetBytes(append([]byte{}, unhex(j)...))
	case kind == reflect.Slice:
		for _, item := range j.([]any) {
			v.Set(reflect.Append(v, f.read(t.Elem(), item)))
		}
	case kind == reflect.Map:
		v.Set(reflect.MakeMap(t))
		for _, pair := range j.([]any) {
			v.SetMapIndex(f.read(t.Key(), pair.([]any)[0]), f.read(t.Elem(), pair.([]any)[1]))
		}
	case kind == reflect.Pointer:
		v.Set(f.read(t.Elem(), j).Addr())
	case kind == reflect.Interface:
		fields := maps.Clone(j.(object))
		variant := lookUp(driverVariants[t.Name()], fields["variant"].(string))
		delete(fields, "variant")
		if variant.value == nil {
			v.Set(f.read(variant.typ, fields))
		} else {
			v.Set(f.read(variant.value, lookUp(fields, "value")).Convert(variant.typ))
		}
	case isOptional(t):
		v.Field(0).Set(f.read(t.Field(0).Type, j))
		v.Field(1).SetBool(true)
	default:
		for name, value := range j.(object) {
			field := v.FieldByNameFunc(func(goName string) bool { return driverFieldNames[goName] == name })
			if !field.IsValid() {
				panic(t.Name() + " has no field " + name)
			}
			field.Set(f.read(field.Type(), value))
		}
	}
	return v
}

// readSpecial gives nil unless the type has a form that its kind does not tell.
func (f form) readSpecial(t reflect.Type, j any) any {
	switch reflect.Zero(t).Interface().(type) {
	case time.Time:
		return time.UnixMilli(number(j, (*big.Int).IsInt64).Int64())
	case time.Duration:
		return number(j, func(n *big.Int) bool { return n.Mul(n, big.NewInt(1e6)).IsInt64() }).Int64()
	case *big.Int:
		return number(j, func(*big.Int) bool { return true })
	case MessageID:
		id := number(new(big.Int).SetBytes(unhex(j)), func(n *big.Int) bool { return n.BitLen() <= 128 })
		return MessageID(id.FillBytes(make([]byte, 16)))
	case Identifier:
		if value := j.(object)["value"]; j.(object)["variant"] == "id" {
			return ID(f.read(reflect.TypeFor[uint32](), value).Interface().(uint32))
		}
		return Name(j.(object)["value"].(string))
	case Header:
		if f.plain {
			return plainHeader(form{}.read(t, j).Interface().(Header))
		}
	}
	return nil
}

func plainHeader(header Header) Header {
	name := string(header.Name.(HeaderString))
	switch value := header.Value.(type) {
	case HeaderString:
		return NewHeader(name, string(value))
	case HeaderRaw:
		return NewHeader(name, []byte(value))
	case HeaderBool:
		return NewHeader(name, bool(value))
	case HeaderInt64:
		return NewHeader(name, int(value))
	case HeaderFloat64:
		return NewHeader(name, float64(value))
	}
	panic(fmt.Sprintf("%T is not plain", header.Value))
}

func (f form) write(v reflect.Value) any {
	t := v.Type()
	if t.Kind() == reflect.Interface && !v.IsNil() {
		return f.writeVariant(v)
	}
	switch value := v.Interface().(type) {
	case nil:
		return nil
	case time.Time:
		return fmt.Sprint(value.UnixMilli())
	case time.Duration:
		return fmt.Sprint(value.Milliseconds())
	case *big.Int:
		return value.String()
	case MessageID:
		return hex.EncodeToString(value[:])
	case Identifier:
		if id, ok := value.id(); ok {
			return object{"variant": "id", "value": id}
		}
		return object{"variant": "name", "value": string(value)}
	case Headers:
		if f.plain {
			var labelled Headers
			for name, plain := range value.All() {
				labelled = append(labelled, Header{Name: HeaderString(name), Value: typed(plain)})
			}
			v = reflect.ValueOf(labelled)
		}
	case Error:
		fields := f.writeFields(v)
		fields["kind"] = driverKinds[slices.IndexFunc(driverKinds, func(k ErrorKind) bool { return errors.Is(&value, k) })]
		return fields
	}
	switch kind := t.Kind(); {
	case kind == reflect.Int64:
		return fmt.Sprint(v.Int())
	case kind == reflect.Uint64:
		return fmt.Sprint(v.Uint())
	case kind == reflect.Float32:
		return fmt.Sprintf("%08x", math.Float32bits(float32(v.Float())))
	case kind == reflect.Float64:
		return fmt.Sprintf("%016x", math.Float64bits(v.Float()))
	case kind == reflect.String:
		return v.String()
	case isBytes(t):
		return hex.EncodeToString(v.Bytes())
	case kind == reflect.Slice:
		items := []any{}
		for _, item := range v.Seq2() {
			items = append(items, f.write(item))
		}
		return items
	case kind == reflect.Map:
		pairs := []any{}
		for key, item := range v.Seq2() {
			pairs = append(pairs, []any{f.write(key), f.write(item)})
		}
		return pairs
	case isOptional(t) && !v.Field(1).Bool():
		return nil
	case isOptional(t):
		return f.write(v.Field(0))
	case kind == reflect.Struct:
		return f.writeFields(v)
	}
	return v.Interface()
}

func (f form) writeVariant(v reflect.Value) object {
	for name, variant := range driverVariants[v.Type().Name()] {
		if v.Elem().Type() == variant.typ {
			if variant.value != nil {
				return object{"variant": name, "value": f.write(v.Elem().Convert(variant.value))}
			}
			fields := f.writeFields(v.Elem())
			fields["variant"] = name
			return fields
		}
	}
	panic(fmt.Sprintf("%v has no variant %v", v.Type(), v.Elem().Type()))
}

func (f form) writeFields(v reflect.Value) object {
	fields := object{}
	for i, field := range reflect.VisibleFields(v.Type()) {
		absent := driverOptionalFields[v.Type().Name()+"."+field.Name] && v.Field(i).IsZero()
		if field.IsExported() && !absent {
			fields[lookUp(driverFieldNames, field.Name)] = f.write(v.Field(i))
		}
	}
	return fields
}
