using System.Buffers;
using System.Collections;
using System.Text.Unicode;

namespace Lurcher;

/// <summary>Prints the contents of bytes and collections, where .NET would print their type.</summary>
internal static class Printing
{
    private const int MostBytes = 64;

    public static string Show(object? value) => value switch
    {
        string text => text,
        ReadOnlyMemory<byte> bytes => ShowBytes(bytes.Span),
        IEnumerable items => $"[{string.Join(", ", items.Cast<object>().Select(Show))}]",
        _ => $"{value}",
    };

    // Quoted if it is printable text, and otherwise hexadecimal.
    private static string ShowBytes(ReadOnlySpan<byte> bytes)
    {
        var start = bytes[..Math.Min(bytes.Length, MostBytes)];
        var isWhole = start.Length == bytes.Length;
        Span<char> characters = stackalloc char[MostBytes];
        var status = Utf8.ToUtf16(start, characters, out _, out var length, replaceInvalidSequences: false, isWhole);
        var text = new string(characters[..length]);
        var shown = status == OperationStatus.InvalidData || text.Any(char.IsControl)
            ? $"0x{Convert.ToHexStringLower(start)}"
            : $"\"{text}\"";
        return isWhole ? shown : $"{shown}... ({bytes.Length} bytes)";
    }
}
