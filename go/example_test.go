package lurcher_test

import (
	"context"
	"fmt"
	"log"
	"strconv"

	"lurcher.io/lurcher"
)

func Example() {
	if err := sendAndRead(context.Background(), "embedded+temp:"); err != nil {
		log.Fatal(err)
	}
	// Output: customer-7: paid
}

func sendAndRead(ctx context.Context, url string) error {
	// splice: quick
	client, err := lurcher.Connect(ctx, url, nil) // "embedded:./data", or "iggy://user:password@host:8090"
	if err != nil {
		return err
	}
	defer client.Close(ctx) // also closes its producers and consumers

	options := &lurcher.TopicOptions{Partitions: 3, Durability: lurcher.DurabilityPersisted}
	if _, err := client.EnsureTopic(ctx, "shop", "orders", options); err != nil {
		return err
	}

	producer, err := client.Producer(ctx, "shop", "orders", nil)
	if err != nil {
		return err
	}
	if _, err := producer.Send(ctx, lurcher.Message{Payload: []byte("paid"), Key: []byte("customer-7")}); err != nil {
		return err
	}

	consumer, err := client.Consumer(ctx, "shop", "orders", &lurcher.ConsumerOptions{Group: "billing", StopAtEnd: true})
	if err != nil {
		return err
	}
	for message, err := range consumer.Messages(ctx) {
		if err != nil {
			return err
		}
		fmt.Printf("%s: %s\n", message.Key, message.Payload)
	}
	// splice: end
	return nil
}

// Each account's balance is kept as the state of its key.
func ExampleClient_Process() {
	ctx := context.Background()
	client := must(lurcher.Connect(ctx, "embedded+temp:", nil))
	defer client.Close(ctx)
	must(client.EnsureTopic(ctx, "bank", "payments", nil))
	must(client.EnsureTopic(ctx, "bank", "statements", nil))
	producer := must(client.Producer(ctx, "bank", "payments", nil))
	for _, amount := range []string{"100", "-30", "5"} {
		must(producer.Send(ctx, lurcher.Message{Key: []byte("ann"), Payload: []byte(amount)}))
	}

	// splice: process
	report, err := client.Process(ctx, "bank", "payments", func(ctx context.Context, item *lurcher.WorkItem) error {
		amount, err := strconv.Atoi(string(item.Payload()))
		if err != nil {
			item.Reject(err.Error()) // a returned error or a panic would be logged and tried again
			return nil
		}
		balance, _ := strconv.Atoi(string(item.State())) // nil for a new key
		item.Put([]byte(strconv.Itoa(balance + amount)))
		item.Emit("bank", "statements", lurcher.Message{Key: item.Key(), Payload: item.State()})
		return nil
	}, &lurcher.ProcessorOptions{Group: "balances", Concurrency: 32, State: true, StopAtEnd: true})
	// splice: end
	fmt.Println(report.Clean, err)
	for _, statement := range must(client.Poll(ctx, "bank", "statements", 0, nil)) {
		fmt.Printf("%s has %s\n", statement.Key, statement.Payload)
	}
	// Output:
	// true <nil>
	// ann has 100
	// ann has 70
	// ann has 75
}
