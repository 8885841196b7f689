# Builds the catalogue and publishes it. A pull request is built but not published.
# Once, in the repository: Settings > Pages > Source > GitHub Actions.
name: Pages

on:
  push:
    branches: [main, master]
  pull_request:
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
          cache: pip
          cache-dependency-path: .github/workflows/pages.yml
      # To upgrade papershelf, change the commit or tag after the URL's last "@".
      - name: Install papershelf
        run: INSTALL_COMMAND
      - name: Keep topics and the search index for the next build
        uses: actions/cache@v6
        with:
          path: .papershelf-cache
          key: papershelf-${{ github.sha }}
          restore-keys: papershelf-
      - name: Find the site's address
        id: pages
        if: github.event_name != 'pull_request'
        uses: actions/configure-pages@v6
      # Add --strict to fail on warnings too.
      # --previous keeps the published addresses alive. If the site cannot be read, nothing is deployed.
      - name: Build
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: papershelf build --output site --base-url "$BASE_URL" --previous "$BASE_URL"
      - if: github.event_name != 'pull_request'
        uses: actions/upload-pages-artifact@v5
        with:
          path: site
          include-hidden-files: true

  deploy:
    if: github.event_name != 'pull_request'
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
