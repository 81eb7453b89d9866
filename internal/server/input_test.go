package server

import (
	"encoding/base64"
	"os"
	"testing"
)

func TestWorkbookAsADataURL(t *testing.T) {
	s := start(t, defaultLimits())
	body := func(name string) string {
		data, err := os.ReadFile("../../format/testdata/ok/" + name)
		if err != nil {
			t.Fatal(err)
		}
		return `{"puzzle": "data:application/octet-stream;base64,` + base64.StdEncoding.EncodeToString(data) + `"}`
	}
	expect(t, s, "/api/v1/count", body("libreoffice-titled.xlsx"), 200, `"count":1,"title":"Monday puzzle"`)
	expect(t, s, "/api/v1/count", body("libreoffice-sheets.xlsx"), 422, `puzzle[\"数独\"]:1: found a second puzzle`)
}
