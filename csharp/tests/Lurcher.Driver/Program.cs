// Performs the vector runner's commands, one JSON line at a time. bindings/vectors/README.md has the protocol.

using System.Text;
using System.Text.Json.Nodes;
using Lurcher;
using Lurcher.Driver;

var utf8 = new UTF8Encoding(encoderShouldEmitUTF8Identifier: false);
using var input = new StreamReader(Console.OpenStandardInput(), utf8);
using var output = new StreamWriter(Console.OpenStandardOutput(), utf8) { AutoFlush = true };
var commands = new Commands();
while (input.ReadLine() is { } line)
{
    JsonObject answer;
    try
    {
        answer = new() { ["ok"] = await commands.PerformAsync(JsonNode.Parse(line)!) };
    }
    catch (LurcherException error)
    {
        answer = new() { ["error"] = new ToJson(plain: false).Convert(error) };
    }
    catch (Exception other)
    {
        answer = new() { ["unknown"] = other.ToString() };
    }

    output.WriteLine(answer.ToJsonString());
}
