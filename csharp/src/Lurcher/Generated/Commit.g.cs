// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>Who decides that a message is handled.</summary>
public enum Commit
{
    /// <summary>
    /// A message or batch is handled when the application asks for the next, or commits. Closing handles nothing.
    /// </summary>
    Auto = 0,

    /// <summary>Only a commit by the application stores an offset.</summary>
    Manual = 1,
}
