package main

import (
	"bytes"
	"context"
	"log"
	"time"

	"lurcher.io/lurcher"
)

// stride is the number of messages in a batch that is sent, and in a step of single calls.
const stride = 1000

// open prepares the workload of an order.
func open(ctx context.Context, client *lurcher.Client, o order) (work func() tally, closeIt func(context.Context) error) {
	stream, topic := lurcher.Name(o.stream), lurcher.Name(o.topic)
	switch o.workload {
	case "read":
		consumer := must(client.Consumer(ctx, stream, topic, &lurcher.ConsumerOptions{BatchSize: 10_000}))
		return func() tally { return read(ctx, consumer, o.messages) }, consumer.Close
	case "iterate":
		consumer := must(client.Consumer(ctx, stream, topic, &lurcher.ConsumerOptions{Group: o.group}))
		return func() tally { return iterate(ctx, consumer, o.messages) }, consumer.Close
	}
	send := map[string]sender{"batches": batches, "enqueue": enqueue, "sends": sends}[o.workload]
	if send == nil {
		log.Fatalf("there is no workload %q", o.workload)
	}
	producer, payload := must(client.Producer(ctx, stream, topic, nil)), bytes.Repeat([]byte("x"), o.size)
	return func() tally {
		return together(o.tasks, func(task int) tally {
			message := lurcher.Message{Payload: payload}
			if o.workload == "batches" && o.tasks > 1 {
				message.Partition = lurcher.Some(uint32(task))
			}
			return send(ctx, producer, message, o.messages/o.tasks)
		})
	}, producer.Close
}

// together runs each task on a goroutine, and adds up what they did.
func together(tasks int, work func(task int) tally) (all tally) {
	results := make(chan tally, tasks)
	for task := range tasks {
		go func() { results <- work(task) }()
	}
	for range tasks {
		done := <-results
		all.messages += done.messages
		all.steps = append(all.steps, done.steps...)
	}
	return all
}

// sender sends count copies of a message.
type sender func(ctx context.Context, producer *lurcher.Producer, message lurcher.Message, count int) tally

func batches(ctx context.Context, producer *lurcher.Producer, message lurcher.Message, count int) (done tally) {
	for began, left := time.Now(), count; left > 0; left -= stride {
		batch := make([]lurcher.Message, min(stride, left))
		for i := range batch {
			batch[i] = message
		}
		for _, stored := range must(producer.SendBatch(ctx, batch)).Ranges {
			done.messages += int(stored.Count)
		}
		began = done.step(began)
	}
	return done
}

func enqueue(ctx context.Context, producer *lurcher.Producer, message lurcher.Message, count int) (done tally) {
	for began := time.Now(); done.messages < count; {
		check(producer.Enqueue(ctx, message))
		if done.messages++; done.messages%stride == 0 {
			began = done.step(began)
		}
	}
	check(producer.Flush(ctx))
	return done
}

func sends(ctx context.Context, producer *lurcher.Producer, message lurcher.Message, count int) (done tally) {
	for began := time.Now(); done.messages < count; done.messages++ {
		must(producer.Send(ctx, message))
		began = done.step(began)
	}
	return done
}

func read(ctx context.Context, consumer *lurcher.Consumer, count int) (done tally) {
	began := time.Now()
	for batch, err := range consumer.Batches(ctx) {
		check(err)
		for i := range batch {
			done.sum += touch(batch[i].Payload)
		}
		began = done.step(began)
		if done.messages += len(batch); done.messages >= count {
			break
		}
	}
	return done
}

func iterate(ctx context.Context, consumer *lurcher.Consumer, count int) (done tally) {
	began := time.Now()
	for message, err := range consumer.Messages(ctx) {
		check(err)
		done.sum += touch(message.Payload)
		if done.messages++; done.messages%stride == 0 {
			began = done.step(began)
		}
		if done.messages == count {
			break
		}
	}
	return done
}

func touch(payload []byte) int { return len(payload) + int(payload[len(payload)-1]) }
