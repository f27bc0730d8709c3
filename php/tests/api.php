<?php

// Prints the public surface, for api.txt: everything in src/ that is not private and not marked as internal.

declare(strict_types=1);

$source = dirname(__DIR__) . '/src';
spl_autoload_register(fn (string $class) => require $source . strtr(strstr($class, '\\'), '\\', '/') . '.php');

$isPublic = fn (ReflectionClassConstant|ReflectionMethod|ReflectionProperty $member): bool =>
    !$member->isPrivate() && !str_contains((string) $member->getDocComment(), '@internal');

$modifiers = fn (object $it): string => implode(' ', Reflection::getModifierNames($it->getModifiers()));

// The type in a doc tag, where it says more than PHP's own can.
$type = function (?ReflectionType $declared, string|false $doc, string $tag, string $name = ''): string {
    $end = $name === '' ? '(?=\s)' : " \\$$name\\b";
    $pattern = "/@$tag ((?:[^\\s<(]|[<(][^$\\n]*[>)](?:: )?)+)$end/";
    return preg_match($pattern, (string) $doc, $found) === 1 && strpbrk($found[1], '<(') ? $found[1] : "$declared";
};

$value = fn (mixed $it): string => $it instanceof UnitEnum ? var_export($it, true) : json_encode($it);

$classes = [];
$files = new RecursiveDirectoryIterator($source, FilesystemIterator::SKIP_DOTS);
foreach (new RecursiveIteratorIterator($files) as $file) {
    $classes[] = 'Lurcher' . strtr(substr($file->getPathname(), strlen($source), -strlen('.php')), '/', '\\');
}
sort($classes);

foreach (preg_grep('/^Lurcher\\\\Internal\\\\/', $classes, PREG_GREP_INVERT) as $name) {
    $class = new ReflectionClass($name);
    $interfaces = $class->getInterfaceNames();
    sort($interfaces);
    echo $class->isEnum() ? "enum $name" : ltrim("{$modifiers($class)} class $name"),
        $class->getParentClass() ? " extends {$class->getParentClass()->name}" : '',
        $interfaces === [] || $class->isEnum() ? '' : ' implements ' . implode(', ', $interfaces),
        "\n";
    foreach (array_filter($class->getReflectionConstants(), $isPublic) as $constant) {
        $held = $constant->isEnumCase() ? $constant->getValue()->value : $constant->getValue();
        echo '    ', $constant->isEnumCase() ? 'case' : 'const', " $constant->name = {$value($held)}\n";
    }
    foreach ($class->isEnum() ? [] : array_filter($class->getProperties(), $isPublic) as $property) {
        if ($property->class === $name) {
            $held = $property->isPromoted()
                ? $type($property->getType(), $class->getConstructor()->getDocComment(), 'param', $property->name)
                : $type($property->getType(), $property->getDocComment(), 'var');
            echo "    {$modifiers($property)} $held \$$property->name\n";
        }
    }
    foreach (array_filter($class->getMethods(), $isPublic) as $method) {
        if ($method->class !== $name || $method->isInternal()) {
            continue;
        }
        $doc = $method->getDocComment();
        $returns = $method->hasReturnType() ? ': ' . $type($method->getReturnType(), $doc, 'return') : '';
        echo "    {$modifiers($method)} function $method->name()$returns\n";
        foreach ($method->getParameters() as $parameter) {
            echo "        {$type($parameter->getType(), $doc, 'param', $parameter->name)} ",
                $parameter->isVariadic() ? '...' : '',
                "\$$parameter->name",
                $parameter->isDefaultValueAvailable() ? " = {$value($parameter->getDefaultValue())}" : '',
                "\n";
        }
    }
}
