module lurcher.io/lurcher

go 1.24
