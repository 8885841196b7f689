# Fetches what papershelf.yaml follows, commits it, builds the catalogue and publishes it.
# Once, in the repository: Settings > Pages > Source > GitHub Actions.
name: Pages

on:
  push:
    branches: [main, master]
  schedule:
    - cron: "23 4 * * 1" # Each Monday.
  workflow_dispatch:

permissions: {}

concurrency:
  group: pages

jobs:
  # One job does it all, because a workflow's own push starts no other run.
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.ref }}
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
          cache: pip
          cache-dependency-path: .github/workflows/pages.yml
      # To upgrade papershelf, change the commit or tag after the URL's last "@".
      - name: Install papershelf
        run: INSTALL_COMMAND
      # A source that fails keeps its last papers. The site is published all the same, and the run fails at its end.
      - name: Sync
        id: sync
        continue-on-error: true
        env:
          ZOTERO_API_KEY: ${{ secrets.ZOTERO_API_KEY }}
          OPENALEX_API_KEY: ${{ secrets.OPENALEX_API_KEY }}
          NCBI_API_KEY: ${{ secrets.NCBI_API_KEY }}
          PAPERSHELF_EMAIL: ${{ vars.PAPERSHELF_EMAIL }}
        run: papershelf sync
      - name: Commit
        run: |
          if [ -n "$(git status --porcelain -- papershelf-followed)" ]; then
            git config user.name "github-actions[bot]"
            git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
            git add papershelf-followed
            git commit --message "Sync the followed papers"
            git pull --rebase
            git push
          fi
      - name: Keep topics and the search index for the next build
        uses: actions/cache@v6
        with:
          path: .papershelf-cache
          key: papershelf-${{ github.run_id }}
          restore-keys: papershelf-
      - name: Find the site's address
        id: pages
        uses: actions/configure-pages@v6
      # Add --strict to fail on warnings too.
      # --previous keeps the published addresses alive. If the site cannot be read, nothing is deployed.
      - name: Build
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: papershelf build --output site --base-url "$BASE_URL" --previous "$BASE_URL"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
          include-hidden-files: true
      - id: deployment
        uses: actions/deploy-pages@v5
      - name: Report a source that failed
        if: steps.sync.outcome == 'failure'
        run: exit 1
