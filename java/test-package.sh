#!/bin/bash
# Installs the jar from dist/ into an empty Maven project and runs the examples, with no Rust on PATH.
# Usage: test-package.sh VERSION VECTOR_FILE...
set -euo pipefail

version=$1
shift
root=$(cd "$(dirname "$0")/.." && pwd)
package=$root/dist/lurcher-$version
project=$(mktemp -d)
# Not the user's own repository. It keeps Maven's plugins between runs, and never the package.
repository=$root/.tools/java-repository
rm -rf "$repository/io/lurcher"
trap 'rm -rf "$project" "$repository/io/lurcher"' EXIT

# Rust may share a directory with other tools, so such a directory is replaced by links to the others.
mkdir "$project/bin"
IFS=: read -ra directories <<< "$PATH"
path=
for directory in "${directories[@]}"; do
    if [[ -e $directory/cargo || -e $directory/rustc ]]; then
        find "$directory/" -mindepth 1 -maxdepth 1 ! -name 'cargo*' ! -name 'rust*' -exec ln -sf {} "$project/bin" ';'
    else
        path+=$directory:
    fi
done
export PATH=$path$project/bin

cd "$project"
mkdir -p src/main/java
cp "$root"/java/examples/*.java src/main/java
cat > pom.xml <<POM
<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>orders</artifactId>
  <version>1</version>
  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>
  <dependencies>
    <dependency><groupId>io.lurcher</groupId><artifactId>lurcher</artifactId><version>$version</version></dependency>
  </dependencies>
</project>
POM
maven() { mvn --batch-mode --quiet -Dmaven.repo.local="$repository" "$@"; }
maven org.apache.maven.plugins:maven-install-plugin:3.1.4:install-file \
    -Dfile="$package.jar" -DpomFile="$package.pom" -Dsources="$package-sources.jar"
maven org.apache.maven.plugins:maven-compiler-plugin:3.14.1:compile \
    org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath -Dmdep.outputFile=classpath

classpath=$(cat classpath)
[[ $classpath != *:* ]] || { echo "the package has run-time dependencies: $classpath" >&2; exit 1; }
java -cp "target/classes:$classpath" QuickStart | diff - <(printf '0 paid\n1 shipped\n')
java -cp "target/classes:$classpath" Orders
java -cp "target/classes:$classpath" Balances

holds() { grep -qxF "$2" <(jar tf "$1") || { echo "$1 lacks $2" >&2; exit 1; }; }
holds "$package-sources.jar" io/lurcher/Client.java
holds "$classpath" META-INF/LICENSE
for file in "$@"; do
    holds "$classpath" "META-INF/lurcher/vectors/$file"
done
