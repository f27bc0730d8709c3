using System.Text;
using Lurcher.Interop;

namespace Lurcher;

/// <summary>The payload or key of a message to send: bytes, or text that is sent as UTF-8.</summary>
/// <remarks>Bytes are copied when the message is sent or enqueued. Leave them unchanged until that call ends.</remarks>
public readonly struct MessageData : IEquatable<MessageData>
{
    private readonly ReadOnlyMemory<byte> _bytes;

    private MessageData(ReadOnlyMemory<byte> bytes, string? text)
    {
        _bytes = bytes;
        Text = text;
    }

    // Text stays as it is, so that it is encoded straight into the call's buffer.
    internal string? Text { get; }

    // Empty for text.
    internal ReadOnlySpan<byte> Bytes => _bytes.Span;

    /// <summary>Uses text.</summary>
    public static implicit operator MessageData(string text) => new(default, text);

    /// <summary>Uses text, or nothing for null.</summary>
    public static implicit operator MessageData?(string? text) =>
        text is null ? default(MessageData?) : new MessageData(default, text);

    /// <summary>Uses bytes.</summary>
    public static implicit operator MessageData(byte[] bytes) => new(bytes, null);

    /// <summary>Uses bytes, or nothing for null.</summary>
    public static implicit operator MessageData?(byte[]? bytes) =>
        bytes is null ? default(MessageData?) : new MessageData(bytes, null);

    /// <summary>Uses bytes.</summary>
    public static implicit operator MessageData(ReadOnlyMemory<byte> bytes) => new(bytes, null);

    /// <summary>Uses bytes.</summary>
    public static implicit operator MessageData(Memory<byte> bytes) => new(bytes, null);

    /// <summary>Whether both have the same bytes.</summary>
    public static bool operator ==(MessageData left, MessageData right) => left.Equals(right);

    /// <summary>Whether their bytes differ.</summary>
    public static bool operator !=(MessageData left, MessageData right) => !left.Equals(right);

    /// <summary>Gives the bytes.</summary>
    /// <exception cref="InvalidArgumentException">This is text with a lone surrogate.</exception>
    public ReadOnlyMemory<byte> ToMemory()
    {
        if (Text is null)
        {
            return _bytes;
        }

        var bytes = new byte[Writer.Utf8Length(Text, "the data")];
        Encoding.UTF8.GetBytes(Text, bytes);
        return bytes;
    }

    /// <inheritdoc/>
    public bool Equals(MessageData other) => ToMemory().Span.SequenceEqual(other.ToMemory().Span);

    /// <inheritdoc/>
    public override bool Equals(object? obj) => obj is MessageData other && Equals(other);

    /// <inheritdoc/>
    public override int GetHashCode()
    {
        var hash = default(HashCode);
        hash.AddBytes(ToMemory().Span);
        return hash.ToHashCode();
    }

    /// <summary>Gives the text, or else the start of the bytes.</summary>
    public override string ToString() => Text ?? Printing.Show(_bytes);
}
