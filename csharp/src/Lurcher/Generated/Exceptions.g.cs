// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
#nullable enable

namespace Lurcher;

/// <summary>A failed call.</summary>
/// <remarks>Each kind of error has a type of its own.</remarks>
public abstract class LurcherException : Exception
{
    private protected LurcherException(ErrorKind kind, string message, Exception? innerException)
        : base(message, innerException) => Kind = kind;

    private protected LurcherException(Error error)
        : base(error.Message)
    {
        Kind = error.Kind;
        Code = error.Code;
        Retryable = error.Retryable;
        Undelivered = error.Undelivered;
    }

    /// <summary>What went wrong.</summary>
    public ErrorKind Kind { get; }

    /// <summary>The server's error code, if it gave one.</summary>
    public uint? Code { get; }

    /// <summary>Whether trying again is safe and may succeed.</summary>
    public bool Retryable { get; }

    /// <summary>
    /// The messages that were not acknowledged, in order for each partition. Empty unless delivery failed.
    /// </summary>
    public IReadOnlyList<Undelivered> Undelivered { get; } = [];

    internal static LurcherException From(Error error) => error.Kind switch
    {
        ErrorKind.NotFound => new NotFoundException(error),
        ErrorKind.AlreadyExists => new AlreadyExistsException(error),
        ErrorKind.Conflict => new ConflictException(error),
        ErrorKind.InvalidArgument => new InvalidArgumentException(error),
        ErrorKind.Unauthenticated => new UnauthenticatedException(error),
        ErrorKind.PermissionDenied => new PermissionDeniedException(error),
        ErrorKind.Unsupported => new UnsupportedException(error),
        ErrorKind.Timeout => new LurcherTimeoutException(error),
        ErrorKind.Unavailable => new UnavailableException(error),
        ErrorKind.OutcomeUnknown => new OutcomeUnknownException(error),
        ErrorKind.DeliveryFailed => new DeliveryFailedException(error),
        ErrorKind.BufferFull => new BufferFullException(error),
        ErrorKind.Fenced => new FencedException(error),
        ErrorKind.Closed => new ClosedException(error),
        ErrorKind.Protocol => new ProtocolException(error),
        ErrorKind.Storage => new StorageException(error),
        ErrorKind.Internal => new InternalException(error),
        ErrorKind.HandlerFailed => new HandlerFailedException(error),
        _ => new InternalException(error),
    };
}

/// <summary>A stream, topic, partition, group or offset does not exist.</summary>
public sealed class NotFoundException : LurcherException
{
    /// <summary>Creates the exception with a message and, if there is one, its cause.</summary>
    public NotFoundException(string message, Exception? innerException = null)
        : base(ErrorKind.NotFound, message, innerException)
    {
    }

    internal NotFoundException(Error error)
        : base(error)
    {
    }
}

/// <summary>The name is taken.</summary>
public sealed class AlreadyExistsException : LurcherException
{
    /// <summary>Creates the exception with a message and, if there is one, its cause.</summary>
    public AlreadyExistsException(string message, Exception? innerException = null)
        : base(ErrorKind.AlreadyExists, message, innerException)
    {
    }

    internal AlreadyExistsException(Error error)
        : base(error)
    {
    }
}

/// <summary>The call contradicts the present state, such as a topic with other options or a directory in use.</summary>
public sealed class ConflictException : LurcherException
{
    /// <summary>Creates the exception with a message and, if there is one, its cause.</summary>
    public ConflictException(string message, Exception? innerException = null)
        : base(ErrorKind.Conflict, message, innerException)
    {
    }

    internal ConflictException(Error error)
        : base(error)
    {
    }
}

/// <summary>An argument is not valid, and the call did nothing.</summary>
public sealed class InvalidArgumentException : LurcherException
{
    /// <summary>Creates the exception with a message and, if there is one, its cause.</summary>
    public InvalidArgumentException(string message, Exception? innerException = null)
        : base(ErrorKind.InvalidArgument, message, innerException)
    {
    }

    internal InvalidArgumentException(Error error)
        : base(error)
    {
    }
}

/// <summary>The login was refused, or there is none.</summary>
public sealed class UnauthenticatedException : LurcherException
{
    /// <summary>Creates the exception with a message and, if there is one, its cause.</summary>
    public UnauthenticatedException(string message, Exception? innerException = null)
        : base(ErrorKind.Unauthenticated, message, innerException)
    {
    }

    internal UnauthenticatedException(Error error)
        : base(error)
    {
    }
}

/// <summary>The user lacks the permission.</summary>
public sealed class PermissionDeniedException : LurcherException
{
    /// <summary>Creates the exception with a message and, if there is one, its cause.</summary>
    public PermissionDeniedException(string message, Exception? innerException = null)
        : base(ErrorKind.PermissionDenied, message, innerException)
    {
    }

    internal PermissionDeniedException(Error error)
        : base(error)
    {
    }
}

/// <summary>The server, or this client, lacks the feature.</summary>
public sealed class UnsupportedException : LurcherException
{
    /// <summary>Creates the exception with a message and, if there is one, its cause.</summary>
    public UnsupportedException(string message, Exception? innerException = null)
        : base(ErrorKind.Unsupported, message, innerException)
    {
    }

    internal UnsupportedException(Error error)
        : base(error)
    {
    }
}

/// <summary>Time ran out. A write was not applied.</summary>
public sealed class LurcherTimeoutException : LurcherException
{
    /// <summary>Creates the exception with a message and, if there is one, its cause.</summary>
    public LurcherTimeoutException(string message, Exception? innerException = null)
        : base(ErrorKind.Timeout, message, innerException)
    {
    }

    internal LurcherTimeoutException(Error error)
        : base(error)
    {
    }
}

/// <summary>The server could not be reached, or would not take the request. A write was not applied.</summary>
public sealed class UnavailableException : LurcherException
{
    /// <summary>Creates the exception with a message and, if there is one, its cause.</summary>
    public UnavailableException(string message, Exception? innerException = null)
        : base(ErrorKind.Unavailable, message, innerException)
    {
    }

    internal UnavailableException(Error error)
        : base(error)
    {
    }
}

/// <summary>A write may or may not have been applied.</summary>
public sealed class OutcomeUnknownException : LurcherException
{
    /// <summary>Creates the exception with a message and, if there is one, its cause.</summary>
    public OutcomeUnknownException(string message, Exception? innerException = null)
        : base(ErrorKind.OutcomeUnknown, message, innerException)
    {
    }

    internal OutcomeUnknownException(Error error)
        : base(error)
    {
    }
}

/// <summary>Some messages were not acknowledged. The error lists each of them.</summary>
public sealed class DeliveryFailedException : LurcherException
{
    /// <summary>Creates the exception with a message and, if there is one, its cause.</summary>
    public DeliveryFailedException(string message, Exception? innerException = null)
        : base(ErrorKind.DeliveryFailed, message, innerException)
    {
    }

    internal DeliveryFailedException(Error error)
        : base(error)
    {
    }
}

/// <summary>The producer's buffer or spool had no room in time, and the message was not accepted.</summary>
public sealed class BufferFullException : LurcherException
{
    /// <summary>Creates the exception with a message and, if there is one, its cause.</summary>
    public BufferFullException(string message, Exception? innerException = null)
        : base(ErrorKind.BufferFull, message, innerException)
    {
    }

    internal BufferFullException(Error error)
        : base(error)
    {
    }
}

/// <summary>The partition now belongs to another member of the group.</summary>
public sealed class FencedException : LurcherException
{
    /// <summary>Creates the exception with a message and, if there is one, its cause.</summary>
    public FencedException(string message, Exception? innerException = null)
        : base(ErrorKind.Fenced, message, innerException)
    {
    }

    internal FencedException(Error error)
        : base(error)
    {
    }
}

/// <summary>The client, producer or consumer is closed.</summary>
public sealed class ClosedException : LurcherException
{
    /// <summary>Creates the exception with a message and, if there is one, its cause.</summary>
    public ClosedException(string message, Exception? innerException = null)
        : base(ErrorKind.Closed, message, innerException)
    {
    }

    internal ClosedException(Error error)
        : base(error)
    {
    }
}

/// <summary>
/// The peer does not speak the Iggy protocol, sent damaged data, or has a certificate that is not trusted.
/// </summary>
public sealed class ProtocolException : LurcherException
{
    /// <summary>Creates the exception with a message and, if there is one, its cause.</summary>
    public ProtocolException(string message, Exception? innerException = null)
        : base(ErrorKind.Protocol, message, innerException)
    {
    }

    internal ProtocolException(Error error)
        : base(error)
    {
    }
}

/// <summary>A disk failed, is full, or holds damaged data.</summary>
public sealed class StorageException : LurcherException
{
    /// <summary>Creates the exception with a message and, if there is one, its cause.</summary>
    public StorageException(string message, Exception? innerException = null)
        : base(ErrorKind.Storage, message, innerException)
    {
    }

    internal StorageException(Error error)
        : base(error)
    {
    }
}

/// <summary>A fault in Lurcher or in the server.</summary>
public sealed class InternalException : LurcherException
{
    /// <summary>Creates the exception with a message and, if there is one, its cause.</summary>
    public InternalException(string message, Exception? innerException = null)
        : base(ErrorKind.Internal, message, innerException)
    {
    }

    internal InternalException(Error error)
        : base(error)
    {
    }
}

/// <summary>A processor stopped because its handler failed, rejected an item or used up an item's attempts.</summary>
public sealed class HandlerFailedException : LurcherException
{
    /// <summary>Creates the exception with a message and, if there is one, its cause.</summary>
    public HandlerFailedException(string message, Exception? innerException = null)
        : base(ErrorKind.HandlerFailed, message, innerException)
    {
    }

    internal HandlerFailedException(Error error)
        : base(error)
    {
    }
}
