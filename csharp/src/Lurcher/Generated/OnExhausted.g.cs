// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>What becomes of an item that was rejected, or has used up its attempts.</summary>
public enum OnExhausted
{
    /// <summary>The processor stops with an error, and the item comes again at the next start.</summary>
    Stop = 0,

    /// <summary>The item counts as finished, and a warning is logged.</summary>
    Skip = 1,

    /// <summary>The item counts as finished once the dead-letter topic has a copy.</summary>
    DeadLetter = 2,
}
