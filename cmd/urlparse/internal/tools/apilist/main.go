// Command apilist prints all that the module promises to keep, a sorted line for each:
// exported names with their types, subcommands, flags, and the values that flags take.
package main

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"log"
	"os"
	"os/exec"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/urlparse/urlparse/cmd/urlparse/internal/command"
)

func main() {
	lines, err := libraryLines()
	if err != nil {
		log.Fatal(err)
	}
	lines = append(lines, commandLines(command.Tree())...)
	slices.Sort(lines)
	fmt.Println(strings.Join(lines, "\n"))
}

func libraryLines() (lines []string, _ error) {
	list := exec.Command("go", "list", "-export", "-f", "{{.ImportPath}}\t{{.Name}}\t{{.Export}}", "./...")
	list.Stderr = os.Stderr
	packages, err := list.Output()
	if err != nil {
		return nil, err
	}
	for line := range strings.Lines(string(packages)) {
		columns := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		path, name, compiled := columns[0], columns[1], columns[2]
		if name == "main" || strings.Contains(path, "/internal/") {
			continue
		}
		pkg, err := importer.ForCompiler(token.NewFileSet(), "gc", func(string) (io.ReadCloser, error) { return os.Open(compiled) }).Import(path)
		if err != nil {
			return nil, err
		}
		lines = append(lines, name+" package")
		for _, objectName := range pkg.Scope().Names() {
			if object := pkg.Scope().Lookup(objectName); object.Exported() {
				lines = append(lines, objectLines(name+"."+objectName, object)...)
			}
		}
	}
	return lines, nil
}

func objectLines(name string, object types.Object) []string {
	switch object := object.(type) {
	case *types.Const:
		return []string{fmt.Sprintf("%s const %s = %s", name, spell(object.Type()), object.Val().ExactString())}
	case *types.Var:
		return []string{name + " var " + spell(object.Type())}
	case *types.TypeName:
		return typeLines(name, object.Type())
	}
	return []string{name + " " + spell(object.Type())}
}

func typeLines(name string, t types.Type) (lines []string) {
	if s, ok := t.Underlying().(*types.Struct); ok {
		var exported []string
		for field := range s.Fields() {
			if field.Exported() {
				exported, lines = append(exported, field.Name()), append(lines, name+"."+field.Name()+" field "+spell(field.Type()))
			}
		}
		// A literal without keys depends on the number and order of the fields.
		lines = append(lines, name+" type struct")
		if len(exported) == s.NumFields() {
			lines = append(lines, name+" literal {"+strings.Join(exported, ", ")+"}")
		}
	} else {
		lines = append(lines, name+" type "+spell(t.Underlying()))
	}
	if types.Comparable(t) {
		lines = append(lines, name+" comparable")
	}
	ofValue := types.NewMethodSet(t)
	for method := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		if m, kind := method.Obj(), " method "; m.Exported() {
			if ofValue.Lookup(m.Pkg(), m.Name()) == nil {
				kind = " pointer method "
			}
			lines = append(lines, name+"."+m.Name()+kind+spell(m.Type()))
		}
	}
	return lines
}

// spell leaves out the names of parameters, which are free to change.
func spell(t types.Type) string {
	signature, ok := t.(*types.Signature)
	if !ok {
		return types.TypeString(t, (*types.Package).Name)
	}
	var constraints, params, results []string
	for p := range signature.TypeParams().TypeParams() {
		constraints = append(constraints, "["+spell(p)+" "+spell(p.Constraint())+"]")
	}
	for v := range signature.Params().Variables() {
		params = append(params, spell(v.Type()))
	}
	if signature.Variadic() {
		last := len(params) - 1
		params[last] = "..." + strings.TrimPrefix(params[last], "[]")
	}
	for v := range signature.Results().Variables() {
		results = append(results, spell(v.Type()))
	}
	result := strings.Join(results, ", ")
	if len(results) > 1 {
		result = "(" + result + ")"
	}
	return strings.TrimSpace(fmt.Sprintf("func%s(%s) %s", strings.Join(constraints, ""), strings.Join(params, ", "), result))
}

func commandLines(cmd *cobra.Command) []string {
	lines := []string{"$ " + cmd.CommandPath()}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		line := lines[0] + " --" + flag.Name
		if flag.NoOptDefVal == "" {
			line += "="
		}
		lines = append(lines, line)
		if flag.Shorthand != "" {
			lines = append(lines, lines[0]+" -"+flag.Shorthand)
		}
		// The flags that all subcommands share have the same values in each, and every list of fields those of --get.
		isRepeat := cmd.Name() != "split" && slices.Contains([]string{"bad-lines", "errors", "input-format", "where", "unique-by"}, flag.Name)
		if complete, ok := cmd.GetFlagCompletionFunc(flag.Name); ok && !isRepeat {
			values, _ := complete(cmd, nil, "")
			for _, value := range values {
				value, _, _ = strings.Cut(value, "\t")
				lines = append(lines, line+value)
			}
		}
	})
	for _, sub := range cmd.Commands() {
		lines = append(lines, commandLines(sub)...)
	}
	return lines
}
