package command

// Each family of formats adds its own to the table in package record.
import (
	_ "github.com/urlparse/urlparse/cmd/urlparse/internal/format/document"
	_ "github.com/urlparse/urlparse/cmd/urlparse/internal/format/json"
	_ "github.com/urlparse/urlparse/cmd/urlparse/internal/format/list"
	_ "github.com/urlparse/urlparse/cmd/urlparse/internal/format/log"
	_ "github.com/urlparse/urlparse/cmd/urlparse/internal/format/mail"
	_ "github.com/urlparse/urlparse/cmd/urlparse/internal/format/table"
)
