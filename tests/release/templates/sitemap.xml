<?xml version="1.0" encoding="utf-8"?>
{% set outer, inner = ("sitemapindex", "sitemap") if is_index else ("urlset", "url") %}
<{{ outer }} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  {% for route in routes %}
    <{{ inner }}><loc>{{ site.base_url }}{{ route }}</loc></{{ inner }}>
  {% endfor %}
</{{ outer }}>
