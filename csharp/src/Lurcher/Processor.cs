using Lurcher.Interop;

namespace Lurcher;

public sealed partial class Processor
{
    internal Handle Handle => _handle;

    internal void StopIfOpen()
    {
        try
        {
            Stop();
        }
        catch (ClosedException)
        {
            // It has stopped already.
        }
    }
}
