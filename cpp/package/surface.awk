# Reduces Clang's print of the headers' declarations to what an application may use. The result is api.txt.

BEGIN { print "// The public declarations of namespace lurcher. `make api-cpp` rewrites this file." }

/^Printing / {
    wanted = $2 == "lurcher:"
    if ($2 ~ /^std::.*::operator\(\):$/) print "template <> struct " substr($2, 1, length($2) - length("::operator():")) ";"
    next
}
!wanted || /^namespace lurcher \{$/ || /^\}$/ || /^ *$/ { next }

{ match($0, /^ */); indent = substr($0, 1, RLENGTH) }

# Inside something that is left out, up to the line that ends it.
until != "" {
    if (index($0, until) != 1) next
    until = ""
    if (!keep_end) next
}

/^ *private:$/ { until = indent "}"; keep_end = 1; next }

# Internals, and the compiler's own instantiations.
/^ *(namespace detail|template<>) / {
    if (/\{$/) { until = indent "}"; keep_end = 0 }
    next
}

# The definition of a function that was declared earlier.
/^    template <class> / { next }

# Clang keeps the bodies of constexpr functions.
/\)( const)?( noexcept)? (: .* )?\{$/ {
    until = indent "}"; keep_end = 0
    sub(/ (: .* )?\{$/, ";")
}

{
    gsub(/\(""\)|template <class = void> |inline /, "")
    gsub(/;  +/, ";\n" substr(indent, 5))
    print substr($0, 5)
}
