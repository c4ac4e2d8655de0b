//go:build recipes

package main

// The recipes in docs/net-url.md import these, and the manual's test runs them in this module.
// This file is never built. It only keeps the two in go.mod.
import (
	_ "github.com/gorilla/schema"
	_ "github.com/yosida95/uritemplate/v3"
)
