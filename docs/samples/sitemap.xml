<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
  <url><loc>https://example.com/~ann/?b=2&amp;a=1</loc></url>
  <url><loc>https://example.com/orphan</loc></url>
</urlset>
