package secret

import "strings"

// isPlaceholder accepts what a template has in a secret's place: "${NAME}", "$(NAME)", "$TOKEN", "{{.Name}}" or "%s".
func isPlaceholder(s string) bool {
	variable, hasDollar := strings.CutPrefix(s, "$")
	last := len(variable) - 1
	switch {
	case s == "%s" || s == "%q" || s == "%v" || s == "%+v" || s == "%#v":
		return true
	case strings.HasPrefix(variable, "{{"):
		return variable == "{{" || strings.HasSuffix(variable, "}}")
	case !hasDollar || last < 2:
		return false
	case variable[0] == '{' && variable[last] == '}', variable[0] == '(' && variable[last] == ')':
		return !notInName.OccursIn(variable[1:last])
	}
	_, namesSecret := secretWords.plainFind(variable)
	return namesSecret && strings.Trim(variable, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_") == ""
}
