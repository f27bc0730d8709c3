// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>Which messages a processor handles one after another.</summary>
public enum ProcessingOrder
{
    /// <summary>Those of a partition that have the same key. Messages with no key count as one key.</summary>
    Key = 0,

    /// <summary>All those of a partition.</summary>
    Partition = 1,

    /// <summary>Any message may be handled beside any other.</summary>
    None = 2,
}
