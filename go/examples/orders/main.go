// Orders creates a persisted topic, sends to it and reads it back in a consumer group.
//
// Usage:
//
//	orders [URL]
//
// The URL is like iggy://user:password@host:8090 or embedded:./data. The default is a temporary embedded broker.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"os/signal"

	"lurcher.io/lurcher"
)

const events = 1000

func main() {
	url := "embedded+temp:"
	if len(os.Args) > 1 {
		url = os.Args[1]
	}
	// log.Fatal skips deferred calls, so whatever must be closed lives in run.
	if err := run(url); err != nil {
		log.Fatal(err)
	}
}

func run(url string) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()

	client, err := lurcher.Connect(ctx, url, nil)
	if err != nil {
		return err
	}
	defer client.Close(ctx)

	options := &lurcher.TopicOptions{Partitions: 3, Durability: lurcher.DurabilityPersisted}
	if _, err := client.EnsureTopic(ctx, "shop", "orders", options); err != nil {
		return err
	}
	topic, err := client.GetTopic(ctx, "shop", "orders")
	if err != nil {
		return err
	}
	if topic.Durability != lurcher.DurabilityPersisted {
		return fmt.Errorf("the topic is %s, not persisted", topic.Durability)
	}
	fmt.Printf("topic %s has %d partitions and is %s\n", topic.Name, topic.Partitions, topic.Durability)

	if err := produce(ctx, client); err != nil {
		return err
	}
	return consume(ctx, client)
}

func produce(ctx context.Context, client *lurcher.Client) error {
	producer, err := client.Producer(ctx, "shop", "orders", nil)
	if err != nil {
		return err
	}
	defer producer.Close(ctx)

	// Send waits for the acknowledgement.
	receipt, err := producer.Send(ctx, lurcher.Message{
		Payload: []byte("paid"),
		Key:     []byte("customer-7"),
		Headers: lurcher.Headers{lurcher.NewHeader("source", "web")},
	})
	if err != nil {
		return err
	}
	fmt.Printf("sent to partition %v at offset %v\n", receipt.Partition, receipt.Offset)

	// Enqueue only buffers, and Flush waits for everything buffered.
	for n := range events {
		event := lurcher.Message{Payload: fmt.Appendf(nil, "event %d", n), Key: fmt.Appendf(nil, "customer-%d", n%50)}
		if err := producer.Enqueue(ctx, event); err != nil {
			return err
		}
	}
	return producer.Flush(ctx)
}

func consume(ctx context.Context, client *lurcher.Client) error {
	consumer, err := client.Consumer(ctx, "shop", "orders", &lurcher.ConsumerOptions{Group: "billing", StopAtEnd: true})
	if err != nil {
		return err
	}
	defer consumer.Close(ctx)

	count := 0
	for message, err := range consumer.Messages(ctx) {
		if err != nil {
			return err
		}
		if source := message.Headers.Get("source"); source != nil {
			fmt.Printf("read %q for %s from %v\n", message.Payload, message.Key, source)
		}
		count++
	}
	if count < events+1 {
		return fmt.Errorf("read only %d of %d messages", count, events+1)
	}
	fmt.Printf("read %d messages in group billing\n", count)
	return nil
}
