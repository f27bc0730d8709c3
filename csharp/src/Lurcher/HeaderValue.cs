namespace Lurcher;

public abstract partial record HeaderValue
{
    /// <summary>Gives the text.</summary>
    /// <exception cref="InvalidCastException">The value is of another kind.</exception>
    public string GetString() => this is String text ? text.Value : throw IsNot("text");

    /// <summary>Gives the truth value.</summary>
    /// <exception cref="InvalidCastException">The value is of another kind.</exception>
    public bool GetBoolean() => this is Bool flag ? flag.Value : throw IsNot("true or false");

    /// <summary>Gives the raw bytes.</summary>
    /// <exception cref="InvalidCastException">The value is of another kind.</exception>
    public ReadOnlyMemory<byte> GetBytes() => ToObject() as ReadOnlyMemory<byte>? ?? throw IsNot("bytes");

    /// <summary>Gives a floating-point number of either size.</summary>
    /// <exception cref="InvalidCastException">The value is of another kind.</exception>
    public double GetDouble() => this switch
    {
        F32 number => number.Value,
        F64 number => number.Value,
        _ => throw IsNot("a floating-point number"),
    };

    /// <summary>Gives an integer of any size.</summary>
    /// <exception cref="InvalidCastException">The value is of another kind.</exception>
    /// <exception cref="OverflowException">The integer does not fit. Match on its kind to get it whole.</exception>
    public long GetInt64() => this switch
    {
        I8 number => number.Value,
        I16 number => number.Value,
        I32 number => number.Value,
        I64 number => number.Value,
        I128 number => checked((long)number.Value),
        U8 number => number.Value,
        U16 number => number.Value,
        U32 number => number.Value,
        U64 number => checked((long)number.Value),
        U128 number => checked((long)number.Value),
        _ => throw IsNot("an integer"),
    };

    private InvalidCastException IsNot(string wanted) => new($"the header value is {GetType().Name}, not {wanted}");
}
