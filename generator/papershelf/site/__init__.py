"""From a catalogue to the files of its site. Nothing here writes to the disk.

`plan.plan_site` gives every file but the search index, each with a digest and a way to render it.

pages/      which pages there are, and what their templates receive
rendering/  a page to HTML, through Jinja
own_files/  the curator's Markdown pages, static files and styles
citations/  BibTeX, CSL-JSON and the tags that Google Scholar reads
data/       the tables that the browser's scripts load
"""
