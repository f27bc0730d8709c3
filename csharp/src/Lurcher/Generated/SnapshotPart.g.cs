// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>A part of a diagnostic snapshot.</summary>
public enum SnapshotPart
{
    /// <summary>A listing of the server's files.</summary>
    FilesystemOverview = 0,

    /// <summary>The machine's processes.</summary>
    ProcessList = 1,

    /// <summary>What the processes use.</summary>
    ResourceUsage = 2,

    /// <summary>A small file for trying the command.</summary>
    Test = 3,

    /// <summary>The server's logs.</summary>
    ServerLogs = 4,

    /// <summary>The server's configuration.</summary>
    ServerConfig = 5,
}
