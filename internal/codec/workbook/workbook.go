// Package workbook reads .xlsx files, and hands each sheet to package sheet.
//
// It needs only archive/zip and encoding/xml. The libraries made for the format do not suit:
// excelize slows the start of every command, and xlsxreader gives a cell's phonetic reading
// for its text, cuts inline rich text short, and hides damaged XML.
package workbook

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"strings"

	"example.com/sudoku/internal/codec"
	"example.com/sudoku/internal/codec/source"
	"example.com/sudoku/internal/message"
)

// Limits on a workbook, which docs/formats.md states.
const (
	maxUnpacked = 16 * source.MiB // of the parts that are read, and of the file
	maxCells    = 500_000
)

const (
	name = "xlsx"

	zipMagic      = "PK\x03\x04"
	compoundMagic = "\xD0\xCF\x11\xE0" // of Office's older files, and of any with a password
)

// XLSX is a workbook. It also takes the files that are mistaken for one, to say what they are.
var XLSX = &codec.Codec{
	Name: name,
	IsFile: func(head string) bool {
		return strings.HasPrefix(head, zipMagic) || strings.HasPrefix(head, compoundMagic)
	},
	Read: read,
}

var (
	errLarge   = message.New("the workbook unpacks to more than the limit of %d MiB; save it as CSV", maxUnpacked/source.MiB)
	errDamaged = message.New("the workbook is damaged or cut short")
)

// A book is an open workbook.
type book struct {
	decoder *codec.Decoder
	files   map[string]*zip.File // by their names in lower case
	sheets  []tab
	strings []string
	formats []numberFormat // of each style
	cells   int            // read so far
}

// A tab is a sheet's name and its part of the archive.
type tab struct{ name, part string }

func read(d *codec.Decoder) {
	data, err := io.ReadAll(io.LimitReader(d.Remainder(), maxUnpacked+1))
	var b *book
	if err != nil {
		err = errDamaged
	} else {
		b, err = open(d, data)
	}
	if err != nil {
		d.Abandon(err)
		return
	}
	var parts []func() codec.Relay
	for _, t := range b.sheets {
		parts = append(parts, func() codec.Relay { return b.readSheet(t) })
	}
	d.Relay(parts...)
}

// readSheet returns the records of a sheet. Their lines are its rows.
func (b *book) readSheet(t tab) codec.Relay {
	s, err := b.parseSheet(t.part)
	if err != nil {
		b.decoder.Abandoned = true
		return codec.Only(codec.Record{Line: 1, Sheet: t.name, Err: err})
	}
	next := s.Read(b.decoder)
	return func() *codec.Record {
		r := next()
		if r != nil {
			r.Sheet = t.name
		}
		return r
	}
}

// open reads all of a workbook but its sheets.
func open(d *codec.Decoder, data []byte) (*book, error) {
	switch {
	case bytes.HasPrefix(data, []byte(compoundMagic)):
		return nil, message.New("it is an old Office file such as .xls, or has a password; save it as .xlsx or CSV")
	case len(data) > maxUnpacked:
		return nil, errLarge
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, message.New("the zip archive is damaged or cut short")
	}
	b := &book{decoder: d, files: map[string]*zip.File{}}
	for _, file := range archive.File {
		b.files[strings.ToLower(strings.ReplaceAll(file.Name, `\`, "/"))] = file
	}
	main := findPart(b.relationships(""), "officeDocument")
	if path.Base(main) != "workbook.xml" && !strings.HasPrefix(main, "xl/") || path.Ext(main) != ".xml" {
		return nil, b.otherKind(main)
	}
	return b, b.readIndex(main)
}

// otherKind says what an archive is, given its main part, if it is no .xlsx workbook.
func (b *book) otherKind(main string) error {
	switch {
	case b.files["content.xml"] != nil && b.files["mimetype"] != nil:
		return message.New("it is an OpenDocument file such as .ods; save it as .xlsx or CSV")
	case strings.HasPrefix(main, "xl/"):
		return message.New("it is a binary .xlsb workbook; save it as .xlsx or CSV")
	case main != "":
		return message.New("it is an Office file such as .docx, and no workbook; copy the puzzle out as text")
	case b.files["xl/workbook.xml"] != nil:
		return errDamaged
	}
	return message.New("it is a zip archive, and no workbook; unpack it first")
}

// readIndex finds the sheets, checks the limit, and reads the parts that the sheets share.
func (b *book) readIndex(main string) error {
	var index struct {
		Sheets []struct {
			Name string `xml:"name,attr"`
			ID   string `xml:"id,attr"`
		} `xml:"sheets>sheet"`
	}
	if err := b.unmarshal(main, &index); err != nil {
		return err
	}
	links := b.relationships(main)
	targets := map[string]string{}
	for _, link := range links {
		targets[link.ID] = link.Target
	}
	sharedStrings, styles := findPart(links, "sharedStrings"), findPart(links, "styles")
	unpacked := b.size(sharedStrings) + b.size(styles)
	for _, s := range index.Sheets {
		b.sheets = append(b.sheets, tab{s.Name, targets[s.ID]})
		unpacked += b.size(targets[s.ID])
	}
	if unpacked > maxUnpacked {
		return errLarge
	}
	if err := b.readStyles(styles); err != nil {
		return err
	}
	return b.readStrings(sharedStrings)
}

// size returns what a part claims to unpack to. Package zip gives no more than that.
func (b *book) size(part string) uint64 {
	if file := b.files[part]; file != nil {
		return min(file.UncompressedSize64, maxUnpacked+1)
	}
	return 0
}

// A relationship links one part of an archive to another.
type relationship struct {
	ID     string `xml:"Id,attr"`
	Type   string `xml:"Type,attr"`
	Target string `xml:"Target,attr"`
}

// relationships returns those of a part, or of the archive for "". Their targets are keys of files.
func (b *book) relationships(part string) []relationship {
	var list struct {
		Links []relationship `xml:"Relationship"`
	}
	folder, file := path.Split(part)
	if b.unmarshal(folder+"_rels/"+file+".rels", &list) != nil {
		return nil
	}
	for i, link := range list.Links {
		target, isAbsolute := strings.CutPrefix(strings.ToLower(link.Target), "/")
		if !isAbsolute {
			target = path.Join(folder, target)
		}
		list.Links[i].Target = target
	}
	return list.Links
}

func findPart(links []relationship, kind string) string {
	for _, link := range links {
		if path.Base(link.Type) == kind {
			return link.Target
		}
	}
	return ""
}

// unmarshal reads a part that is an index, and so is small.
func (b *book) unmarshal(part string, into any) error {
	if b.size(part) > source.MaxDocument {
		return errLarge
	}
	return b.walk(part, func(d *xml.Decoder, root *xml.StartElement) error { return d.DecodeElement(into, root) })
}

// walk calls visit at the start of each element of a part that an earlier call has not read.
func (b *book) walk(part string, visit func(*xml.Decoder, *xml.StartElement) error) error {
	file := b.files[part]
	if file == nil {
		return errDamaged
	}
	r, err := file.Open()
	if err != nil {
		return errDamaged
	}
	defer r.Close()
	d := xml.NewTokenDecoder(newTokens(b.decoder.Watch(r)))
	for err == nil {
		var token xml.Token
		token, err = d.Token()
		if start, ok := token.(xml.StartElement); ok {
			err = visit(d, &start)
		}
	}
	if _, isOurs := errors.AsType[*message.Message](err); isOurs {
		return err
	}
	if !errors.Is(err, io.EOF) {
		return errDamaged
	}
	return nil
}
