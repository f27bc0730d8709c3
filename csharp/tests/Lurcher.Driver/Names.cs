using System.Text.Json;

namespace Lurcher.Driver;

/// <summary>Between C#'s names and the snake case of the vectors.</summary>
internal static class Names
{
    public static string Snake(string name) => JsonNamingPolicy.SnakeCaseLower.ConvertName(name);

    public static bool Match(string name, string snake) => Snake(name) == snake;

    /// <summary>The name of a property, less the suffix that keeps it from being that of its type.</summary>
    public static string Field(Type owner, string name) => Snake(name == $"{owner.Name}Value" ? owner.Name : name);
}
