// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>A failed call.</summary>
internal sealed partial record Error
{
    internal Error()
    {
    }

    /// <summary>What went wrong.</summary>
    public required ErrorKind Kind { get; init; }

    /// <summary>Names the operation, the resource and the cause. It never holds a secret.</summary>
    public required string Message { get; init; }

    /// <summary>The server's error code, if it gave one.</summary>
    public required uint? Code { get; init; }

    /// <summary>Whether trying again is safe and may succeed.</summary>
    public required bool Retryable { get; init; }

    /// <summary>
    /// The messages that were not acknowledged, in order for each partition. Empty unless delivery failed.
    /// </summary>
    public required IReadOnlyList<Undelivered> Undelivered { get; init; }

    /// <summary>Prints every member that is not a secret.</summary>
    private bool PrintMembers(System.Text.StringBuilder builder)
    {
        builder.Append($"Kind = {Kind}");
        builder.Append($", Message = {Message}");
        builder.Append($", Code = {Code}");
        builder.Append($", Retryable = {Retryable}");
        builder.Append($", Undelivered = {Printing.Show(Undelivered)}");
        return true;
    }
}
