package main

import "regexp"

func printShapes(*regexp.Regexp) {}
