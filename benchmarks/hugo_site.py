"""The same catalogue as a Hugo project, to compare build times with."""

import json
from pathlib import Path
from typing import Any

_CONFIG = """\
title = "Papers"
disableKinds = ["rss", "sitemap"]
uglyURLs = true
[pagination]
pagerSize = 50
[taxonomies]
tag = "tags"
[related]
includeNewer = true
threshold = 30
[[related.indices]]
name = "tags"
weight = 100
[markup.goldmark.extensions.passthrough]
enable = {maths}
[markup.goldmark.extensions.passthrough.delimiters]
block = [["$$", "$$"], ['\\[', '\\]']]
inline = [["$", "$"], ['\\(', '\\)']]
"""
_BASE = """<!doctype html><html lang="en"><head><meta charset="utf-8"><title>{{ .Title }}</title></head>
<body><a href="/">{{ site.Title }}</a>{{ block "main" . }}{{ end }}</body></html>"""
_PAPER = """{{ define "main" }}<article data-pagefind-body><h1>{{ .Title }}</h1>
<p>{{ delimit .Params.people ", " }}</p>{{ .Content }}</article>
{{ range .GetTerms "tags" }}<a href="{{ .RelPermalink }}">{{ .Title }}</a> {{ end }}RELATED{{ end }}"""
_RELATED = """{{ range site.RegularPages.Related . | first 5 }}
<a href="{{ .RelPermalink }}">{{ .Title }}</a>{{ end }}"""
_LIST = """{{ define "main" }}<h1>{{ .Title }}</h1>{{ range .Paginator.Pages }}
<h2><a href="{{ .RelPermalink }}">{{ .Title }}</a></h2>{{ with .Params.people }}<p>{{ delimit . ", " }}</p>
{{ end }}{{ end }}{{ with .Paginator.Next }}<a href="{{ .URL }}">Next</a>{{ end }}{{ end }}"""
_MATHS = """{{ with try (transform.ToMath .Inner (dict "output" "mathml" "strict" "ignore")) }}
{{- if .Err }}{{ $.Inner }}{{ else }}<span data-pagefind-ignore>{{ .Value }}</span>{{ end }}{{ end }}"""


def write_hugo_site(
    folder: Path, records: list[dict[str, Any]], tags: dict[int, list[str]], *, full: bool
) -> None:
    """Hugo gets our tags (by line number) and one file a paper, untimed. `full` adds maths and related."""
    files = {
        "hugo.toml": _CONFIG.format(maths=str(full).lower()),
        "layouts/baseof.html": _BASE,
        "layouts/single.html": _PAPER.replace("RELATED", _RELATED if full else ""),
        "layouts/list.html": _LIST,
        "layouts/_markup/render-passthrough.html": _MATHS,
    }
    for line, record in enumerate(records, 1):
        front = {"title": record["title"], "people": record["authors"], "tags": tags.get(line, [])}
        # `{{<` and `{{%` would start a shortcode.
        abstract = (record["abstract"] or "").replace("{{<", "{ {<").replace("{{%", "{ {%")
        files[f"content/papers/{line}.md"] = f"{json.dumps(front)}\n\n{abstract}\n"
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content, "utf-8", errors="replace")
