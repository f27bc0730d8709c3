using System.Collections.Immutable;
using System.Text;
using Lurcher.Interop;

namespace Lurcher;

/// <summary>One attempt at a message, or at a timer that is due, with its key's state.</summary>
/// <remarks>
/// Changes and outputs take effect together, when the handler's task succeeds and it has chosen no other ending.
/// Whatever is done to an item after that task has ended is ignored. Any thread may use an item.
/// </remarks>
public sealed class WorkItem
{
    // The core's order, which is not that of UTF-16.
    private static readonly Comparer<KeyTimer> ByName = Comparer<KeyTimer>.Create((one, other) =>
        Encoding.UTF8.GetBytes(one.Name).AsSpan().SequenceCompareTo(Encoding.UTF8.GetBytes(other.Name)));

    private readonly Processor _processor;
    private readonly ulong _token;
    private readonly Lock _lock = new();
    private readonly List<byte[]> _effects = [];
    private ReadOnlyMemory<byte>? _state;
    private ImmutableArray<KeyTimer> _timers;

    internal WorkItem(Processor processor, Epochs epochs, Reader reader)
    {
        _processor = processor;
        _token = reader.ReadU64();
        CancellationToken = epochs.TokenOf(reader.ReadU64());
        Partition = reader.ReadU32();
        Attempt = reader.ReadU32();
        Key = reader.ReadBool() ? reader.ReadBytes() : default(ReadOnlyMemory<byte>?);
        Message = reader.ReadBool() ? reader.ReadReceivedMessage() : null;
        Timer = reader.ReadBool() ? reader.ReadKeyTimer() : null;
        _state = reader.ReadBool() ? reader.ReadBytes() : default(ReadOnlyMemory<byte>?);
        _timers = [.. reader.ReadList(Codecs.ReadKeyTimer)];
    }

    private enum Effect : uint
    {
        Put,
        Delete,
        SetTimer,
        CancelTimer,
        Emit,
        Retry,
        Reject,
        Fail,
        Threw,
    }

    /// <summary>The message, unless this is a timer.</summary>
    public ReceivedMessage? Message { get; }

    /// <summary>The timer that is due, unless this is a message. Finishing removes it, unless set again.</summary>
    public KeyTimer? Timer { get; }

    /// <summary>The message's payload, which is never empty. A timer has an empty one.</summary>
    public ReadOnlyMemory<byte> Payload => Message?.Payload ?? default;

    /// <summary>The key: the message's own, or the value of <see cref="ProcessorOptions.KeyHeader"/>.</summary>
    public ReadOnlyMemory<byte>? Key { get; }

    /// <summary>The partition that the message or the key is in.</summary>
    public uint Partition { get; }

    /// <summary>Which attempt this is, from 1. The count starts again when the partition changes hands.</summary>
    public uint Attempt { get; }

    /// <summary>Cancelled once the result would be discarded: its partition or its processor has gone.</summary>
    public CancellationToken CancellationToken { get; }

    /// <summary>The key's state, with this item's own changes, or null if it has none.</summary>
    public ReadOnlyMemory<byte>? State
    {
        get
        {
            lock (_lock)
            {
                return _state;
            }
        }
    }

    /// <summary>The key's timers in the order of their names, with this item's own changes.</summary>
    public IReadOnlyList<KeyTimer> Timers => _timers.Sort(ByName);

    /// <summary>Replaces the key's state with a copy of these bytes.</summary>
    public void Put(ReadOnlyMemory<byte> state)
    {
        lock (_lock)
        {
            _state = Add(Effect.Put, writer => writer.WriteBytes(state)).AsMemory(^state.Length..);
        }
    }

    /// <summary>Replaces the key's state with text, as UTF-8.</summary>
    public void Put(string state)
    {
        ArgumentNullException.ThrowIfNull(state);
        Put(((MessageData)state).ToMemory());
    }

    /// <summary>Deletes the key's state and its timers.</summary>
    public void Delete()
    {
        lock (_lock)
        {
            Add(Effect.Delete, Writer.Nothing);
            _state = null;
            _timers = [];
        }
    }

    /// <summary>Sets a timer of the key, in place of any with this name, which must be 1 to 255 bytes long.</summary>
    public void SetTimer(string name, DateTimeOffset time)
    {
        ArgumentNullException.ThrowIfNull(name);
        lock (_lock)
        {
            Add(Effect.SetTimer, writer =>
            {
                writer.WriteString(name);
                writer.WriteTime(time);
            });
            var timer = new KeyTimer { Name = name, Time = time.ToUniversalTime() };
            _timers = _timers.RemoveAll(it => it.Name == name).Add(timer);
        }
    }

    /// <summary>Removes a timer of the key, if it is set.</summary>
    public void CancelTimer(string name)
    {
        ArgumentNullException.ThrowIfNull(name);
        lock (_lock)
        {
            Add(Effect.CancelTimer, writer => writer.WriteString(name));
            _timers = _timers.RemoveAll(it => it.Name == name);
        }
    }

    /// <summary>Sends a message once the handler has succeeded. The item finishes when it is acknowledged.</summary>
    /// <remarks>It may be sent more than once. Unless it has an id, it gets one that is the same each time.</remarks>
    public void Emit(Identifier stream, Identifier topic, Message message)
    {
        ArgumentNullException.ThrowIfNull(stream);
        ArgumentNullException.ThrowIfNull(topic);
        ArgumentNullException.ThrowIfNull(message);
        Add(Effect.Emit, writer =>
        {
            writer.WriteIdentifier(stream);
            writer.WriteIdentifier(topic);
            writer.WriteMessage(message);
        });
    }

    /// <summary>Ends the attempt in a retry, after the delay or else the usual pause.</summary>
    /// <remarks>Like the other endings, it returns as usual. Of several endings, the first counts.</remarks>
    public void Retry(TimeSpan? delay = null) =>
        Add(Effect.Retry, writer => writer.WriteOptional(delay, static (writer, delay) => writer.WriteDuration(delay)));

    /// <summary>Ends the item with no further attempt, as <see cref="ProcessorOptions.OnExhausted"/> says.</summary>
    public void Reject(string reason) => End(Effect.Reject, reason);

    /// <summary>Stops the processor with a <see cref="HandlerFailedException"/>. The item is unfinished.</summary>
    public void Fail(string reason) => End(Effect.Fail, reason);

    /// <summary>Begins to stop the processor. This item still finishes as usual.</summary>
    public void Stop() => _processor.StopIfOpen();

    /// <summary>Prints the key, the attempt, and the message or timer.</summary>
    public override string ToString() =>
        $"WorkItem {{ Key = {Printing.Show(Key)}, Attempt = {Attempt}, {Message ?? (object?)Timer} }}";

    internal static void WriteResult(Writer writer, WorkItem item)
    {
        writer.WriteU64(item._token);
        lock (item._lock)
        {
            writer.WriteList(item._effects, static (writer, effect) => writer.WriteEncoded(effect));
        }
    }

    internal void Threw(string description) => End(Effect.Threw, description);

    // A reason often quotes bad input, so a lone surrogate in it is replaced and not refused.
    private void End(Effect ending, string reason)
    {
        ArgumentNullException.ThrowIfNull(reason);
        Add(ending, writer => writer.WriteBytes(Encoding.UTF8.GetBytes(reason)));
    }

    // Encoded at once, so that a bad argument throws in the handler and a later change to a buffer has no effect.
    private byte[] Add(Effect kind, Action<Writer> write)
    {
        using var writer = Writer.Rent();
        writer.WriteU32((uint)kind);
        write(writer);
        var effect = writer.Written.ToArray();
        lock (_lock)
        {
            _effects.Add(effect);
        }

        return effect;
    }
}
