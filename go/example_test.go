package lurcher_test

import (
	"context"
	"fmt"
	"strconv"

	"lurcher.io/lurcher"
)

// Each account's balance is kept as the state of its key.
func ExampleClient_Process() {
	ctx := context.Background()
	client := must(lurcher.Connect(ctx, "embedded+temp:", nil))
	defer client.Close(ctx)
	must(client.EnsureTopic(ctx, "bank", "payments", nil))
	producer := must(client.Producer(ctx, "bank", "payments", nil))
	for _, amount := range []string{"100", "-30", "5"} {
		must(producer.Send(ctx, lurcher.Message{Key: []byte("ann"), Payload: []byte(amount)}))
	}

	report, err := client.Process(ctx, "bank", "payments", func(ctx context.Context, item *lurcher.WorkItem) error {
		amount, err := strconv.Atoi(string(item.Payload()))
		if err != nil {
			item.Reject(err.Error())
			return nil
		}
		balance, _ := strconv.Atoi(string(item.State())) // A new account has no state.
		item.Put([]byte(strconv.Itoa(balance + amount)))
		fmt.Printf("%s has %s\n", item.Key(), item.State())
		return nil
	}, &lurcher.ProcessorOptions{Group: "balances", State: true, StopAtEnd: true})
	fmt.Println(report.Clean, err)
	// Output:
	// ann has 100
	// ann has 70
	// ann has 75
	// true <nil>
}
