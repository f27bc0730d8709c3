using System.Runtime.InteropServices;

namespace Lurcher.Interop;

internal enum CallStatus
{
    Ok,
    Error,
    Pending,
    Cancelled,
}

/// <summary>Bytes that the native library filled, and that must be opened.</summary>
[StructLayout(LayoutKind.Sequential)]
internal unsafe struct NativeBuffer
{
    private readonly byte* _data;
    private readonly nuint _length;
    private readonly nuint _capacity;

    /// <summary>Decodes the result or throws the error, as the status says, and frees the bytes.</summary>
    public T Open<T>(CallStatus status, Func<Reader, T> read)
    {
        try
        {
            return Calls.Open(status == CallStatus.Error, new(_data, checked((int)_length)), read);
        }
        finally
        {
            Native.Free(ref this);
        }
    }
}

/// <summary>The functions of lurcher.h. Times are nanoseconds, and a negative one means none.</summary>
internal static partial class Native
{
    private const string Library = "lurcher_c";

    /// <summary>Loads the library, and refuses one that was built from another version of the API.</summary>
    public static void Load(string expectedHash)
    {
        string? hash;
        try
        {
            hash = Marshal.PtrToStringUTF8(ModelHash());
        }
        catch (Exception cause) when (cause is TypeLoadException or BadImageFormatException)
        {
            throw new UnsupportedException(
                $"cannot load the native library {Library} on {RuntimeInformation.RuntimeIdentifier}; "
                + "use a Lurcher package for this platform, which `make dist-csharp` builds",
                cause);
        }

        if (hash != expectedHash)
        {
            throw new UnsupportedException(
                $"the native library {Library} (model {hash}) does not belong to this Lurcher.dll "
                + $"(model {expectedHash}); take both from one package");
        }
    }

    [LibraryImport(Library, EntryPoint = "lurcher_model_hash")]
    private static partial nint ModelHash();

    [LibraryImport(Library, EntryPoint = "lurcher_call")]
    public static partial CallStatus Call(
        ulong handle, Operation operation, ReadOnlySpan<byte> arguments, nuint length, long timeout,
        out ulong call, out NativeBuffer result);

    [LibraryImport(Library, EntryPoint = "lurcher_wait")]
    public static partial CallStatus Wait(ulong call, long slice, out NativeBuffer result);

    [LibraryImport(Library, EntryPoint = "lurcher_cancel")]
    [return: MarshalAs(UnmanagedType.U1)]
    public static partial bool Cancel(ulong call);

    [LibraryImport(Library, EntryPoint = "lurcher_queue_open")]
    public static partial ulong QueueOpen();

    [LibraryImport(Library, EntryPoint = "lurcher_queue_submit")]
    public static partial CallStatus QueueSubmit(
        ulong queue, ulong id, ulong handle, Operation operation, ReadOnlySpan<byte> arguments, nuint length,
        long timeout, out NativeBuffer result);

    [LibraryImport(Library, EntryPoint = "lurcher_queue_cancel")]
    [return: MarshalAs(UnmanagedType.U1)]
    public static partial bool QueueCancel(ulong queue, ulong id);

    [LibraryImport(Library, EntryPoint = "lurcher_queue_drain")]
    public static partial CallStatus QueueDrain(ulong queue, long patience, out NativeBuffer result);

    [LibraryImport(Library, EntryPoint = "lurcher_queue_close")]
    public static partial void QueueClose(ulong queue);

    [LibraryImport(Library, EntryPoint = "lurcher_enqueue")]
    public static partial CallStatus Enqueue(
        ulong producer, ReadOnlySpan<byte> message, nuint length, out NativeBuffer result);

    [LibraryImport(Library, EntryPoint = "lurcher_take")]
    [return: MarshalAs(UnmanagedType.U1)]
    public static partial bool Take(ulong consumer, ulong ticket, uint count);

    [LibraryImport(Library, EntryPoint = "lurcher_logs")]
    public static partial CallStatus Logs(out NativeBuffer result);

    [LibraryImport(Library, EntryPoint = "lurcher_release")]
    public static partial void Release(ulong handle);

    [LibraryImport(Library, EntryPoint = "lurcher_open_handles")]
    public static partial ulong OpenHandles();

    [LibraryImport(Library, EntryPoint = "lurcher_shutdown")]
    public static partial void Shutdown(long timeout);

    [LibraryImport(Library, EntryPoint = "lurcher_free")]
    public static partial void Free(ref NativeBuffer buffer);
}
