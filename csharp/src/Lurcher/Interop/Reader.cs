using System.Buffers.Binary;
using System.Numerics;
using System.Text;

namespace Lurcher.Interop;

/// <summary>Decodes postcard. Bytes come out as slices of the input, and are never copied.</summary>
internal sealed class Reader(ReadOnlyMemory<byte> input)
{
    public static readonly Func<Reader, ValueTuple> Nothing = static _ => default;

    private int _position;

    public bool ReadBool() => ReadU8() != 0;

    public byte ReadU8() => input.Span[_position++];

    public ushort ReadU16() => ReadVarint<ushort>();

    public uint ReadU32() => ReadVarint<uint>();

    public ulong ReadU64() => ReadVarint<ulong>();

    public UInt128 ReadU128() => ReadVarint<UInt128>();

    public sbyte ReadI8() => (sbyte)ReadU8();

    public short ReadI16() => ReadZigzag<short>();

    public int ReadI32() => ReadZigzag<int>();

    public long ReadI64() => ReadZigzag<long>();

    public Int128 ReadI128() => ReadZigzag<Int128>();

    public float ReadF32() => BinaryPrimitives.ReadSingleLittleEndian(Next(4).Span);

    public double ReadF64() => BinaryPrimitives.ReadDoubleLittleEndian(Next(8).Span);

    public ReadOnlyMemory<byte> ReadBytes() => Next(ReadVarint<int>());

    public string ReadString() => Encoding.UTF8.GetString(ReadBytes().Span);

    public TimeSpan ReadDuration() => new(ReadTicks(TimeSpan.MaxValue));

    public DateTimeOffset ReadTime() =>
        DateTimeOffset.UnixEpoch.AddTicks(ReadTicks(DateTimeOffset.MaxValue - DateTimeOffset.UnixEpoch));

    public MessageId ReadMessageId() => BinaryPrimitives.ReadUInt128LittleEndian(Next(16).Span);

    public Headers ReadHeaders() => ReadList(Codecs.ReadHeader) is { Count: > 0 } all ? new(all) : Headers.Empty;

    public IReadOnlyList<T> ReadList<T>(Func<Reader, T> read)
    {
        var count = ReadVarint<int>();
        var items = count == 0 ? [] : new T[count];
        for (var index = 0; index < count; index++)
        {
            items[index] = read(this);
        }

        return items;
    }

    public IReadOnlyDictionary<TKey, TValue> ReadMap<TKey, TValue>(Func<Reader, TKey> key, Func<Reader, TValue> value)
        where TKey : notnull => ReadList(reader => (key(reader), value(reader))).ToDictionary();

    // An absurd time from a server must not make the message that carries it unreadable.
    private long ReadTicks(TimeSpan most)
    {
        var (seconds, nanoseconds) = (ReadU64(), ReadU32());
        return (long)Int128.Min((Int128)seconds * TimeSpan.TicksPerSecond + nanoseconds / 100, most.Ticks);
    }

    private ReadOnlyMemory<byte> Next(int length)
    {
        _position += length;
        return input.Slice(_position - length, length);
    }

    private T ReadZigzag<T>() where T : IBinaryInteger<T>
    {
        var bits = ReadVarint<T>();
        return (bits >>> 1) ^ -(bits & T.One);
    }

    private T ReadVarint<T>() where T : IBinaryInteger<T>
    {
        var bytes = input.Span;
        var value = T.Zero;
        for (var shift = 0; ; shift += 7)
        {
            var next = bytes[_position++];
            value |= T.CreateTruncating(next & 0x7f) << shift;
            if (next < 0x80)
            {
                return value;
            }
        }
    }
}
