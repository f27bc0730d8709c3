// Prints what other assemblies can see of the assembly at the given path, as the C# compiler reads it.

using System.Runtime.InteropServices;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;

var names = new SymbolDisplayFormat(
    typeQualificationStyle: SymbolDisplayTypeQualificationStyle.NameAndContainingTypes,
    genericsOptions: SymbolDisplayGenericsOptions.IncludeTypeParameters
        | SymbolDisplayGenericsOptions.IncludeTypeConstraints,
    memberOptions: SymbolDisplayMemberOptions.IncludeAccessibility | SymbolDisplayMemberOptions.IncludeModifiers
        | SymbolDisplayMemberOptions.IncludeType | SymbolDisplayMemberOptions.IncludeParameters
        | SymbolDisplayMemberOptions.IncludeConstantValue,
    parameterOptions: SymbolDisplayParameterOptions.IncludeModifiers | SymbolDisplayParameterOptions.IncludeType
        | SymbolDisplayParameterOptions.IncludeName | SymbolDisplayParameterOptions.IncludeDefaultValue
        | SymbolDisplayParameterOptions.IncludeExtensionThis,
    propertyStyle: SymbolDisplayPropertyStyle.ShowReadWriteDescriptor,
    miscellaneousOptions: SymbolDisplayMiscellaneousOptions.UseSpecialTypes
        | SymbolDisplayMiscellaneousOptions.IncludeNullableReferenceTypeModifier
        | SymbolDisplayMiscellaneousOptions.AllowDefaultLiteral);
var declarations = new SymbolDisplayFormat(
    typeQualificationStyle: SymbolDisplayTypeQualificationStyle.NameAndContainingTypesAndNamespaces,
    genericsOptions: names.GenericsOptions,
    kindOptions: SymbolDisplayKindOptions.IncludeTypeKeyword);

var library = MetadataReference.CreateFromFile(args.Single());
var framework = Directory.GetFiles(RuntimeEnvironment.GetRuntimeDirectory(), "System.*.dll");
var compilation = CSharpCompilation.Create(
    null, references: [library, .. framework.Select(path => MetadataReference.CreateFromFile(path))]);
var assembly = (IAssemblySymbol)compilation.GetAssemblyOrModuleSymbol(library)!;

Console.WriteLine("# The public API. `make api-csharp` rewrites this file.");
foreach (var type in Types(assembly.GlobalNamespace).OrderBy(type => $"{type}", StringComparer.Ordinal))
{
    Console.WriteLine($"\n{Modifiers(type)}{type.ToDisplayString(declarations)}{Bases(type)}");
    var members = type.GetMembers()
        .Where(it => IsVisible(it) && it is not (ITypeSymbol or IMethodSymbol { AssociatedSymbol: not null }))
        .Where(it => !IsImplied(it))
        .Select(it => (it.Name, Text: it.ToDisplayString(names)));
    foreach (var (_, text) in members.OrderBy(it => $"{it.Name} {it.Text}", StringComparer.Ordinal))
    {
        Console.WriteLine($"    {text}");
    }
}

string Bases(INamedTypeSymbol type)
{
    var parent = type.EnumUnderlyingType ?? (type.BaseType is { SpecialType: SpecialType.None } ? type.BaseType : null);
    var all = type.Interfaces.Prepend(parent).OfType<ISymbol>().Select(it => it.ToDisplayString(names)).ToList();
    return all.Count == 0 ? "" : $" : {string.Join(", ", all)}";
}

static IEnumerable<INamedTypeSymbol> Types(INamespaceOrTypeSymbol scope) => scope.GetMembers()
    .OfType<INamespaceOrTypeSymbol>()
    .Where(IsVisible)
    .SelectMany(it => it is INamedTypeSymbol type ? Types(type).Prepend(type) : Types(it));

static string Modifiers(INamedTypeSymbol type) => type switch
{
    { IsStatic: true } => "static ",
    { IsAbstract: true, TypeKind: TypeKind.Class } => "abstract ",
    { IsSealed: true, TypeKind: TypeKind.Class } => "sealed ",
    _ => "",
};

static bool IsVisible(ISymbol symbol) => symbol.DeclaredAccessibility
    is Accessibility.Public or Accessibility.Protected or Accessibility.ProtectedOrInternal;

// What the compiler gives to every record class, enum or struct.
static bool IsImplied(ISymbol member) => member.IsImplicitlyDeclared
    || (member.ContainingType.IsRecord && member.Name is "<Clone>$" or "EqualityContract" or "Equals" or "GetHashCode"
        or "op_Equality" or "op_Inequality" or "PrintMembers" or "ToString");
