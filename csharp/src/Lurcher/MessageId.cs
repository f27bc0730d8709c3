using System.Buffers.Binary;

namespace Lurcher;

/// <summary>A message's 128-bit id. As a <see cref="Guid"/>, its hexadecimal digits are those of the number.</summary>
/// <param name="Value">The id as a number.</param>
public readonly record struct MessageId(UInt128 Value)
{
    /// <summary>Uses a number as an id.</summary>
    public static implicit operator MessageId(UInt128 value) => new(value);

    /// <summary>Uses a number as an id.</summary>
    public static implicit operator MessageId(ulong value) => new(value);

    /// <summary>Uses a UUID as an id.</summary>
    public static implicit operator MessageId(Guid value)
    {
        Span<byte> bytes = stackalloc byte[16];
        value.TryWriteBytes(bytes, bigEndian: true, out _);
        return new(BinaryPrimitives.ReadUInt128BigEndian(bytes));
    }

    /// <summary>Gives the id as a UUID.</summary>
    public Guid ToGuid()
    {
        Span<byte> bytes = stackalloc byte[16];
        BinaryPrimitives.WriteUInt128BigEndian(bytes, Value);
        return new(bytes, bigEndian: true);
    }

    /// <summary>Prints the id as a UUID.</summary>
    public override string ToString() => ToGuid().ToString();
}
