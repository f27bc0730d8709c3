// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>What to change about a topic. Whatever is not set stays as it is.</summary>
public sealed partial record UpdateTopicOptions
{
    /// <summary>A new name.</summary>
    public string? Name { get; init; }

    /// <summary>How long messages are kept. Zero keeps them for ever.</summary>
    public TimeSpan? MessageExpiry { get; init; }

    /// <summary>The size in bytes beyond which the oldest messages are deleted. Zero lifts the limit.</summary>
    public ulong? MaxTopicSize { get; init; }

    /// <summary>How messages are compressed. Iggy 0.10 does not let this change.</summary>
    public Compression? CompressionAlgorithm { get; init; }

    /// <summary>Options that this client does not know, by their keys, with their values as text.</summary>
    public IReadOnlyDictionary<string, string> Other { get; init; } = new Dictionary<string, string>();

    /// <inheritdoc/>
    public bool Equals(UpdateTopicOptions? other) =>
        other is not null
        && Name == other.Name
        && MessageExpiry == other.MessageExpiry
        && MaxTopicSize == other.MaxTopicSize
        && CompressionAlgorithm == other.CompressionAlgorithm
        && Other.ToHashSet().SetEquals(other.Other);

    /// <inheritdoc/>
    public override int GetHashCode() => HashCode.Combine(
        Name,
        MessageExpiry,
        MaxTopicSize,
        CompressionAlgorithm,
        Other.Count);

    /// <summary>Prints every member that is not a secret.</summary>
    private bool PrintMembers(System.Text.StringBuilder builder)
    {
        builder.Append($"Name = {Name}");
        builder.Append($", MessageExpiry = {MessageExpiry}");
        builder.Append($", MaxTopicSize = {MaxTopicSize}");
        builder.Append($", CompressionAlgorithm = {CompressionAlgorithm}");
        builder.Append($", Other = {Printing.Show(Other)}");
        return true;
    }
}
