package main

import _ "embed"

//go:embed usage.txt
var usage string
