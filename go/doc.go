// Package lurcher is a client for the Apache Iggy streaming server, with an embedded broker.
//
// [Connect] gives a [Client], which administers streams and topics and opens a [Producer], a [Consumer] or a
// [Processor]. A nil pointer to options, or a field left at its zero value, means the default.
//
// # Contexts
//
// A context's deadline replaces the default time limit of a call. When it passes, the error matches
// [context.DeadlineExceeded] and also a kind that says how far a write got, such as [ErrTimeout] or
// [ErrOutcomeUnknown]. A cancelled call matches [context.Canceled], and also [ErrOutcomeUnknown] if it may have had an
// effect. The context of a call that opens something covers only the opening.
//
// # Errors
//
// Test for a kind with [errors.Is], and get the details with [errors.As] and a pointer to [Error].
//
// # Closing
//
// Go runs nothing when a program ends, so messages that are still buffered then are lost without a word, and the latest
// handled messages are read again. Call [Client.Close] first: it flushes the client's producers and stores the offsets
// of its consumers. Note that [os.Exit] and [log.Fatal] skip deferred calls.
package lurcher
