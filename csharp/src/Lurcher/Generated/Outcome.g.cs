// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>What is known of a message that was not acknowledged.</summary>
public enum Outcome
{
    /// <summary>It was not stored, so sending it again makes no duplicate.</summary>
    Failed = 0,

    /// <summary>It may have been stored.</summary>
    Unknown = 1,
}
