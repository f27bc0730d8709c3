// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

package lurcher

import "context"

// Consumer reads one topic, in order for each partition, and fetches ahead. Each message is delivered at least once.
//
// Reading is for one reader at a time: overlapping reads are a conflict. A cancelled read consumes nothing.
type Consumer struct {
	handle *handle
	run    run
}

func (d *decoder) consumer() *Consumer {
	return &Consumer{handle: d.handle()}
}

// Commit marks every message read so far as handled, and waits until the server has stored the offsets.
func (c *Consumer) Commit(ctx context.Context) error {
	op := operation{number: 77, name: "Consumer.Commit"}
	e := newEncoder()
	return do(ctx, c.handle, op, e)
}

// CommitThrough marks one partition as handled up to and including an offset that was read, and waits until that is
// stored.
func (c *Consumer) CommitThrough(ctx context.Context, partition uint32, offset uint64) error {
	op := operation{number: 78, name: "Consumer.CommitThrough"}
	e := newEncoder()
	e.uint32(partition)
	e.uint64(offset)
	return do(ctx, c.handle, op, e)
}

// Seek moves the reading of this consumer's partitions. It stores nothing by itself.
//
// The options may be nil.
func (c *Consumer) Seek(ctx context.Context, position Position, options *PartitionOptions) error {
	op := operation{number: 79, name: "Consumer.Seek"}
	e := newEncoder()
	e.position(position)
	e.partitionOptions(orDefaults(options))
	return do(ctx, c.handle, op, e)
}

// Pause stops delivering from partitions until they are resumed. The consumer stays in its group.
//
// The options may be nil.
func (c *Consumer) Pause(options *PartitionOptions) error {
	op := operation{number: 80, name: "Consumer.Pause"}
	e := newEncoder()
	e.partitionOptions(orDefaults(options))
	return do(context.Background(), c.handle, op, e)
}

// Resume delivers from paused partitions again, from where they stopped.
//
// The options may be nil.
func (c *Consumer) Resume(options *PartitionOptions) error {
	op := operation{number: 81, name: "Consumer.Resume"}
	e := newEncoder()
	e.partitionOptions(orDefaults(options))
	return do(context.Background(), c.handle, op, e)
}

// Assignment gives the partitions that this consumer reads now, in rising order.
func (c *Consumer) Assignment() ([]uint32, error) {
	op := operation{number: 82, name: "Consumer.Assignment"}
	e := newEncoder()
	return call(context.Background(), c.handle, op, e, func(d *decoder) []uint32 {
		return list(d, (*decoder).uint32)
	})
}

// Close stores the offsets of handled messages, leaves the group and closes the consumer. Closing again does nothing.
//
// Closing does not mark the last message read as handled, so a message whose handling failed comes again.
//
// Call it before the program ends, since Go runs nothing at exit. Once ctx is done, closing gets one more second. A
// loss of messages is logged as well as returned, so a deferred Close does not hide it.
func (c *Consumer) Close(ctx context.Context) error {
	op := operation{number: 83, name: "Consumer.Close"}
	return c.handle.close(ctx, op)
}
