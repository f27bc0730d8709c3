// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>How a processor saves its progress.</summary>
public enum ProgressMode
{
    /// <summary>
    /// As the group's offset alone. What was finished beyond the oldest unfinished message repeats after a restart.
    /// </summary>
    Offset = 0,

    /// <summary>Also in a checkpoint topic, which says exactly which messages are finished.</summary>
    Log = 1,
}
