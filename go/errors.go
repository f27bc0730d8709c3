package lurcher

import "strings"

// Error gives the message.
func (e *Error) Error() string { return e.Message }

// Is reports whether target is the kind of e, so that errors.Is(err, ErrNotFound) works.
func (e *Error) Is(target error) bool { return target == e.Kind }

// Unwrap gives the error of the call's context, if that ended the call.
func (e *Error) Unwrap() error { return e.cause }

// Error gives the kind in words.
func (k ErrorKind) Error() string { return strings.ReplaceAll(string(k), "_", " ") }

// comesOfWaiting reports whether a call can end in this kind because its time ran out.
func (k ErrorKind) comesOfWaiting() bool {
	switch k {
	case ErrTimeout, ErrUnavailable, ErrOutcomeUnknown, ErrBufferFull, ErrDeliveryFailed:
		return true
	}
	return false
}

// failure decodes the error that a call ended in.
func failure(data []byte) *Error {
	reported, err := decode(data, (*decoder).error)
	if err != nil {
		return &Error{Kind: ErrInternal, Message: err.Error()}
	}
	return &reported
}
