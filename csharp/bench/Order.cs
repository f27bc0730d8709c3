namespace Lurcher.Bench;

/// <summary>One line of the driver's input.</summary>
internal sealed record Order(
    string Workload, string Stream, string Topic, string Group, int Messages, byte[] Payload, int Tasks)
{
    public static Order Parse(string line)
    {
        var words = line.Split(' ');
        var numbers = Array.ConvertAll(words[4..], int.Parse);
        var payload = Enumerable.Repeat((byte)'x', numbers[1]).ToArray();
        return new(words[0], words[1], words[2], words[3], numbers[0], payload, numbers[2]);
    }
}
