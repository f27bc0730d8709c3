// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>A message to send.</summary>
public sealed partial record Message
{
    /// <summary>Creates a <see cref="Message"/>.</summary>
    /// <param name="payload">1 to 64,000,000 bytes.</param>
    public Message(MessageData payload)
    {
        Payload = payload;
    }

    /// <summary>1 to 64,000,000 bytes.</summary>
    public MessageData Payload { get; init; }

    /// <summary>1 to 255 bytes. Messages with equal keys go to the same partition, and so keep their order.</summary>
    public MessageData? Key { get; init; }

    /// <summary>
    /// Names and values of 1 to 255 bytes each, and 100,000 bytes in all. No name may start with "lurcher-".
    /// </summary>
    public Headers Headers { get; init; } = Headers.Empty;

    /// <summary>The message's id. A random UUID stands in for none, or for 0.</summary>
    public MessageId? Id { get; init; }

    /// <summary>The partition to send to, whatever the key.</summary>
    public uint? Partition { get; init; }

    /// <summary>Prints every member that is not a secret.</summary>
    private bool PrintMembers(System.Text.StringBuilder builder)
    {
        builder.Append($"Payload = {Printing.Show(Payload)}");
        builder.Append($", Key = {Printing.Show(Key)}");
        builder.Append($", Headers = {Headers}");
        builder.Append($", Id = {Id}");
        builder.Append($", Partition = {Partition}");
        return true;
    }
}
