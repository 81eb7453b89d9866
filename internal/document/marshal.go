package document

import (
	"bytes"
	"encoding/json"
	"fmt"
	"unicode"
)

// Marshal is [json.Marshal], but also escapes DEL and the C1 control characters. JSON
// allows those as they are, and a terminal may obey them.
func Marshal(value any) ([]byte, error) {
	text, err := json.Marshal(value)
	if !bytes.ContainsFunc(text, unicode.IsControl) {
		return text, err
	}
	var escaped []byte
	for _, r := range string(text) {
		if unicode.IsControl(r) {
			escaped = fmt.Appendf(escaped, `\u%04x`, r)
		} else {
			escaped = append(escaped, string(r)...)
		}
	}
	return escaped, err
}
