// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>What to put in a snapshot.</summary>
public sealed partial record SnapshotOptions
{
    /// <summary>The parts. The default is all that the server has.</summary>
    public IReadOnlyList<SnapshotPart> Parts { get; init; } = [];

    /// <summary>The compression. The default is deflate.</summary>
    public SnapshotCompression? Compression { get; init; }

    /// <inheritdoc/>
    public bool Equals(SnapshotOptions? other) =>
        other is not null
        && Parts.SequenceEqual(other.Parts)
        && Compression == other.Compression;

    /// <inheritdoc/>
    public override int GetHashCode() => HashCode.Combine(Parts.Count, Compression);

    /// <summary>Prints every member that is not a secret.</summary>
    private bool PrintMembers(System.Text.StringBuilder builder)
    {
        builder.Append($"Parts = {Printing.Show(Parts)}");
        builder.Append($", Compression = {Compression}");
        return true;
    }
}
