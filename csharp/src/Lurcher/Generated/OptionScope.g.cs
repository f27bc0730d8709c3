// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>A kind of resource that has options.</summary>
public enum OptionScope
{
    /// <summary>Topics.</summary>
    Topic = 0,

    /// <summary>Streams.</summary>
    Stream = 1,

    /// <summary>Users.</summary>
    User = 2,
}
