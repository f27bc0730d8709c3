<?xml version="1.0"?>
<phpunit bootstrap="vendor/autoload.php" cacheResult="false" failOnRisky="true" failOnWarning="true">
    <php>
        <ini name="error_reporting" value="-1"/>
    </php>
    <testsuites>
        <testsuite name="lurcher">
            <directory>tests</directory>
        </testsuite>
    </testsuites>
</phpunit>
