using System.Collections.Concurrent;
using System.Net;
using System.Net.Sockets;

namespace Lurcher.Tests;

/// <summary>Stands between a client and a test's server, so that the test can break their connections.</summary>
internal sealed class Relay : IDisposable
{
    private readonly TcpListener _listener = new(IPAddress.Loopback, 0);
    private readonly ConcurrentQueue<TcpClient> _ends = new();

    public Relay(string url)
    {
        _listener.Start();
        var port = new Uri(url).Port;
        Url = url.Replace($"127.0.0.1:{port}", $"{_listener.LocalEndpoint}");
        _ = AcceptAsync(port);
    }

    public string Url { get; }

    public void Cut()
    {
        for (var left = _ends.Count; left > 0 && _ends.TryDequeue(out var end); left--)
        {
            end.Dispose();
        }
    }

    public void Dispose()
    {
        _listener.Dispose();
        Cut();
    }

    private async Task AcceptAsync(int port)
    {
        while (true)
        {
            var (near, far) = (await _listener.AcceptTcpClientAsync(), new TcpClient());
            await far.ConnectAsync(IPAddress.Loopback, port);
            _ends.Enqueue(near);
            _ends.Enqueue(far);
            _ = near.GetStream().CopyToAsync(far.GetStream());
            _ = far.GetStream().CopyToAsync(near.GetStream());
        }
    }
}
