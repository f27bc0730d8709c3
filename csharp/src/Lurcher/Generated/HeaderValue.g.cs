// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>A header's value, or its name, with the kind that it has on the wire.</summary>
public abstract partial record HeaderValue
{
    private HeaderValue()
    {
    }

    /// <summary>Converts a plain value to <see cref="Raw"/>.</summary>
    public static implicit operator HeaderValue(ReadOnlyMemory<byte> value) => new Raw(value);

    /// <summary>Converts a plain value to <see cref="Raw"/>.</summary>
    public static implicit operator HeaderValue(byte[] value) => new Raw(value);

    /// <summary>Converts a plain value to <see cref="String"/>.</summary>
    public static implicit operator HeaderValue(string value) => new String(value);

    /// <summary>Converts a plain value to <see cref="Bool"/>.</summary>
    public static implicit operator HeaderValue(bool value) => new Bool(value);

    /// <summary>Converts a plain value to <see cref="I64"/>.</summary>
    public static implicit operator HeaderValue(sbyte value) => new I64(value);

    /// <summary>Converts a plain value to <see cref="I64"/>.</summary>
    public static implicit operator HeaderValue(short value) => new I64(value);

    /// <summary>Converts a plain value to <see cref="I64"/>.</summary>
    public static implicit operator HeaderValue(int value) => new I64(value);

    /// <summary>Converts a plain value to <see cref="I64"/>.</summary>
    public static implicit operator HeaderValue(long value) => new I64(value);

    /// <summary>Converts a plain value to <see cref="I128"/>.</summary>
    public static implicit operator HeaderValue(Int128 value) => new I128(value);

    /// <summary>Converts a plain value to <see cref="I64"/>.</summary>
    public static implicit operator HeaderValue(byte value) => new I64(value);

    /// <summary>Converts a plain value to <see cref="I64"/>.</summary>
    public static implicit operator HeaderValue(ushort value) => new I64(value);

    /// <summary>Converts a plain value to <see cref="I64"/>.</summary>
    public static implicit operator HeaderValue(uint value) => new I64(value);

    /// <summary>Converts a plain value to <see cref="U64"/>.</summary>
    public static implicit operator HeaderValue(ulong value) => new U64(value);

    /// <summary>Converts a plain value to <see cref="U128"/>.</summary>
    public static implicit operator HeaderValue(UInt128 value) => new U128(value);

    /// <summary>Converts a plain value to <see cref="F64"/>.</summary>
    public static implicit operator HeaderValue(float value) => new F64(value);

    /// <summary>Converts a plain value to <see cref="F64"/>.</summary>
    public static implicit operator HeaderValue(double value) => new F64(value);

    /// <summary>Gives the plain value: text, bytes, a truth value or a number.</summary>
    public object ToObject() => this switch
    {
        Raw it => it.Value,
        String it => it.Value,
        Bool it => it.Value,
        I8 it => it.Value,
        I16 it => it.Value,
        I32 it => it.Value,
        I64 it => it.Value,
        I128 it => it.Value,
        U8 it => it.Value,
        U16 it => it.Value,
        U32 it => it.Value,
        U64 it => it.Value,
        U128 it => it.Value,
        F32 it => it.Value,
        F64 it => it.Value,
        Other it => it.Bytes,
        _ => (object)ToString(),
    };

    /// <summary>1 to 255 bytes.</summary>
    /// <param name="Value">The value.</param>
    public sealed record Raw(ReadOnlyMemory<byte> Value) : HeaderValue
    {
        /// <inheritdoc/>
        public bool Equals(Raw? other) =>
            other is not null
            && Value.Span.SequenceEqual(other.Value.Span);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(Value.Length);

        /// <summary>Prints every member that is not a secret.</summary>
        protected override bool PrintMembers(System.Text.StringBuilder builder)
        {
            builder.Append($"Value = {Printing.Show(Value)}");
            return true;
        }
    }

    /// <summary>Text of 1 to 255 bytes in UTF-8.</summary>
    /// <param name="Value">The value.</param>
    public sealed record String(string Value) : HeaderValue;

    /// <summary>True or false.</summary>
    /// <param name="Value">The value.</param>
    public sealed record Bool(bool Value) : HeaderValue;

    /// <summary>A signed 8-bit integer.</summary>
    /// <param name="Value">The value.</param>
    public sealed record I8(sbyte Value) : HeaderValue;

    /// <summary>A signed 16-bit integer.</summary>
    /// <param name="Value">The value.</param>
    public sealed record I16(short Value) : HeaderValue;

    /// <summary>A signed 32-bit integer.</summary>
    /// <param name="Value">The value.</param>
    public sealed record I32(int Value) : HeaderValue;

    /// <summary>A signed 64-bit integer.</summary>
    /// <param name="Value">The value.</param>
    public sealed record I64(long Value) : HeaderValue;

    /// <summary>A signed 128-bit integer.</summary>
    /// <param name="Value">The value.</param>
    public sealed record I128(Int128 Value) : HeaderValue;

    /// <summary>An unsigned 8-bit integer.</summary>
    /// <param name="Value">The value.</param>
    public sealed record U8(byte Value) : HeaderValue;

    /// <summary>An unsigned 16-bit integer.</summary>
    /// <param name="Value">The value.</param>
    public sealed record U16(ushort Value) : HeaderValue;

    /// <summary>An unsigned 32-bit integer.</summary>
    /// <param name="Value">The value.</param>
    public sealed record U32(uint Value) : HeaderValue;

    /// <summary>An unsigned 64-bit integer.</summary>
    /// <param name="Value">The value.</param>
    public sealed record U64(ulong Value) : HeaderValue;

    /// <summary>An unsigned 128-bit integer.</summary>
    /// <param name="Value">The value.</param>
    public sealed record U128(UInt128 Value) : HeaderValue;

    /// <summary>A 32-bit floating-point number.</summary>
    /// <param name="Value">The value.</param>
    public sealed record F32(float Value) : HeaderValue;

    /// <summary>A 64-bit floating-point number.</summary>
    /// <param name="Value">The value.</param>
    public sealed record F64(double Value) : HeaderValue;

    /// <summary>
    /// A kind that this client does not know, or bytes that do not fit their kind, kept as they came.
    /// </summary>
    /// <param name="Kind">The number of the kind on the wire.</param>
    /// <param name="Bytes">The value.</param>
    public sealed record Other(byte Kind, ReadOnlyMemory<byte> Bytes) : HeaderValue
    {
        /// <inheritdoc/>
        public bool Equals(Other? other) =>
            other is not null
            && Kind == other.Kind
            && Bytes.Span.SequenceEqual(other.Bytes.Span);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(Kind, Bytes.Length);

        /// <summary>Prints every member that is not a secret.</summary>
        protected override bool PrintMembers(System.Text.StringBuilder builder)
        {
            builder.Append($"Kind = {Kind}");
            builder.Append($", Bytes = {Printing.Show(Bytes)}");
            return true;
        }
    }
}
