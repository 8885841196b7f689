<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
  <id>{{ site.base_url }}</id>
  <title>{{ site.title }}</title>
  {% if site.description %}
    <subtitle>{{ site.description }}</subtitle>
  {% endif %}
  <updated>{{ entries[0][0] }}</updated>
  <author><name>{{ site.title }}</name></author>
  <link href="{{ site.base_url }}index.html"/>
  <link rel="self" href="{{ site.base_url }}feed.xml"/>
  {% for updated, paper in entries %}
    <entry>
      <id>{{ site.base_url }}{{ paper.route }}</id>
      <title>{{ paper.title.text }}{% if paper.title_derived %} [derived headline]{% endif %}</title>
      <link href="{{ site.base_url }}{{ paper.route }}"/>
      <updated>{{ updated }}</updated>
      {% for author in paper.authors %}
        <author><name>{{ author.name }}</name></author>
      {% endfor %}
      {% for tag in paper.tags %}
        <category term="{{ tag.name }}"/>
      {% endfor %}
      <summary>{{ paper.abstract.text }}</summary>
    </entry>
  {% endfor %}
</feed>
