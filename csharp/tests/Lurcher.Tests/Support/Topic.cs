using System.Text;

namespace Lurcher.Tests;

/// <summary>The topic "t" of the stream "s", with one partition.</summary>
internal static class Topic
{
    /// <summary>Connects, creates the topic and stores the messages "0", "1" and so on.</summary>
    public static async Task<Client> OpenAsync(int messages = 0, string url = "embedded+temp:")
    {
        var client = await Client.ConnectAsync(url);
        await client.EnsureTopicAsync("s", "t");
        await using var producer = await client.WriterAsync();
        for (var n = 0; n < messages; n++)
        {
            await producer.EnqueueAsync($"{n}");
        }

        await producer.FlushAsync();
        return client;
    }

    public static Task<Producer> WriterAsync(this Client client, ProducerOptions? options = null) =>
        client.ProducerAsync("s", "t", options);

    public static Task<Consumer> ReaderAsync(this Client client, bool stopAtEnd = true) =>
        client.ConsumerAsync("s", "t", new() { Group = "g", StopAtEnd = stopAtEnd });

    /// <summary>The payloads that the group has not handled yet.</summary>
    public static async Task<string> RestAsync(this Client client)
    {
        await using var consumer = await client.ReaderAsync();
        return string.Join(' ', await consumer.Select(Text).ToListAsync());
    }

    public static string Text(this ReceivedMessage? message) => Encoding.UTF8.GetString(message!.Payload.Span);
}
