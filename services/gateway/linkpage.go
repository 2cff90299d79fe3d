package gateway

import (
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"html/template"
	"maps"
	"net/http"
	"sync"

	"github.com/heed-project/heed/internal/keys"
	"github.com/heed-project/heed/internal/pending"
)

// linkPage shows either something to answer, or a heading with a detail.
type linkPage struct {
	Ask             *pending.Ask
	Heading, Detail string
}

const linkStyle = `:root{color-scheme:light dark}
body{font:1.05rem/1.5 system-ui,sans-serif;max-width:38rem;margin:3rem auto;padding:0 1rem;overflow-wrap:anywhere}
h1{font-size:1.25rem}
blockquote{white-space:pre-wrap;margin:1rem 0;padding:.25rem 1rem;border-left:4px solid gray}
button{font:inherit;display:block;width:100%;margin-top:1rem;padding:.6rem 1rem;text-align:start;cursor:pointer}`

const linkHTML = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Heed</title>
<style>` + linkStyle + `</style>
<main>
{{with .Ask}}
<h1>{{.Text}}</h1>
{{range .Words}}<blockquote dir="auto">{{.}}</blockquote>{{end}}
<p>{{.Why}}</p>
<form method="post">
{{range .Options}}<button name="option" value="{{.Key}}">{{.Text}}</button><small>{{.Cost}}</small>
{{end}}</form>
<p><small>This link works once. Nothing changes until you choose.</small></p>
{{else}}
<h1>{{.Heading}}</h1>
<p>{{.Detail}}</p>
{{end}}
</main>
</html>
`

var linkTemplate = sync.OnceValue(func() *template.Template { return template.Must(template.New("link").Parse(linkHTML)) })

// writeLinkPage shows a page, or else what went wrong.
func (g *gateway) writeLinkPage(w http.ResponseWriter, page linkPage, err error) {
	status := http.StatusOK
	if errors.Is(err, keys.ErrUnknown) {
		status = http.StatusGone
		page = linkPage{Heading: "This link no longer works", Detail: "It was used or has expired, or what it asked is settled."}
	} else if err != nil {
		problem := g.Problem(err)
		maps.Copy(w.Header(), problemHeaders(problem))
		status, page = problem.Status, linkPage{Heading: "That did not work", Detail: problem.Detail}
	}
	style := sha256.Sum256([]byte(linkStyle))
	header := w.Header()
	header.Set("Content-Security-Policy", "default-src 'none'; style-src 'sha256-"+base64.StdEncoding.EncodeToString(style[:])+
		"'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'")
	header.Set("Content-Type", "text/html; charset=utf-8")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "no-referrer")
	header.Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_ = linkTemplate().Execute(w, page) // fails only if the browser has gone
}
