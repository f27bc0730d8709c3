<?xml version="1.0"?>
<ruleset name="Lurcher">
    <file>bench</file>
    <file>examples</file>
    <file>preload.php</file>
    <file>src</file>
    <file>stubs</file>
    <file>tests</file>
    <arg name="extensions" value="php"/>
    <arg value="s"/>
    <rule ref="PSR12"/>
    <rule ref="Generic.PHP.RequireStrictTypes"/>
    <rule ref="PSR1.Classes.ClassDeclaration.MultipleClasses">
        <exclude-pattern>stubs/*</exclude-pattern>
    </rule>
    <!-- PHP_CodeSniffer 3.7.1 takes `readonly class` for a side effect. -->
    <rule ref="PSR1.Files.SideEffects">
        <exclude-pattern>src/*</exclude-pattern>
    </rule>
</ruleset>
