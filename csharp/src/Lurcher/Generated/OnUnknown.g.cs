// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>What a producer does when it cannot tell whether the server stored a batch.</summary>
public enum OnUnknown
{
    /// <summary>
    /// Sends it again. Nothing is lost, and a duplicate is possible unless the server recognises the repeat.
    /// </summary>
    Resend = 0,

    /// <summary>Reports its messages with an unknown outcome.</summary>
    Fail = 1,
}
