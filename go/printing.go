package lurcher

import (
	"fmt"
	"strings"
)

// longestShown is how many bytes of a payload are printed.
const longestShown = 64

// String describes the message for people. It cuts a long payload short.
func (m Message) String() string {
	var parts []string
	if m.Partition.Valid {
		parts = append(parts, fmt.Sprint("partition: ", m.Partition))
	}
	if m.ID != (MessageID{}) {
		parts = append(parts, fmt.Sprint("id: ", m.ID))
	}
	return describe(parts, m.Key, m.Payload, m.Headers)
}

// String describes the message for people. It cuts a long payload short.
func (m ReceivedMessage) String() string {
	return describe([]string{fmt.Sprintf("partition: %d, offset: %d", m.Partition, m.Offset)}, m.Key, m.Payload, m.Headers)
}

// String describes the receipt for people.
func (r Receipt) String() string {
	if r.Spooled {
		return "{spooled}"
	}
	return fmt.Sprintf("{partition: %v, offset: %v}", r.Partition, r.Offset)
}

// String describes the header for people.
func (h Header) String() string {
	shown := func(value HeaderValue) string {
		switch v := plain(value).(type) {
		case string, []byte:
			return fmt.Sprintf("%q", v)
		default:
			return fmt.Sprint(v)
		}
	}
	return shown(h.Name) + "=" + shown(h.Value)
}

// String describes the item for people. It leaves out the state.
func (w *WorkItem) String() string {
	if timer, ok := w.Timer(); ok {
		return fmt.Sprintf("attempt %d at the timer %q of key %q", w.attempt, timer.Name, w.key)
	}
	return fmt.Sprintf("attempt %d at %v", w.attempt, w.message)
}

func describe(parts []string, key, payload []byte, headers Headers) string {
	if key != nil {
		parts = append(parts, fmt.Sprintf("key: %q", key))
	}
	if len(payload) > longestShown {
		parts = append(parts, fmt.Sprintf("payload: %q... (%d bytes)", payload[:longestShown], len(payload)))
	} else {
		parts = append(parts, fmt.Sprintf("payload: %q", payload))
	}
	if len(headers) > 0 {
		parts = append(parts, fmt.Sprint("headers: ", headers))
	}
	return "{" + strings.Join(parts, ", ") + "}"
}
