namespace Lurcher;

public sealed partial record Message
{
    /// <summary>Makes a message with just a payload, which is sent as UTF-8.</summary>
    public static implicit operator Message(string payload) => new((MessageData)payload);

    /// <summary>Makes a message with just a payload.</summary>
    public static implicit operator Message(byte[] payload) => new((MessageData)payload);

    /// <summary>Makes a message with just a payload.</summary>
    public static implicit operator Message(ReadOnlyMemory<byte> payload) => new((MessageData)payload);
}
