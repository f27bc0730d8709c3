package lurcher

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"
)

// obey is the handler of every processor in the shared vectors, whose README describes its words.
func obey(_ context.Context, item *WorkItem) error {
	script := string(item.Payload())
	if timer, ok := item.Timer(); ok {
		script = timer.Name
	}
	for word := range strings.SplitSeq(script, " ") {
		switch verb, argument, _ := strings.Cut(word, ":"); verb {
		case "add":
			item.Put(append(item.State(), argument...))
		case "delete":
			item.Delete()
		case "now":
			item.SetTimer(argument, time.Now())
		case "later":
			item.SetTimer(argument, time.Now().Add(time.Hour))
		case "cancel":
			item.CancelTimer(argument)
		case "show":
			var names []string
			for _, timer := range item.Timers() {
				names = append(names, timer.Name)
			}
			shown := fmt.Appendf(nil, "%s|%s|%d", item.State(), strings.Join(names, ","), item.Attempt())
			item.Emit("s", "out", Message{Payload: shown, Key: item.Key()})
		case "throw":
			if item.Attempt() == 1 {
				return errors.New(argument)
			}
		case "retry":
			if item.Attempt() == 1 {
				item.RetryAfter(time.Millisecond)
			}
		case "reject":
			item.Reject(argument)
		case "fail":
			item.Fail(argument)
		case "stop":
			item.Stop()
		}
	}
	return nil
}
