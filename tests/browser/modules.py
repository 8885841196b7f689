"""Lets a test call the modules of templates/scripts, which a built site keeps inside its bundles."""

from support import REPOSITORY


def import_modules(page, publish, site, **modules):
    """Opens a page of `site`, and there makes each of `Name="folder/module"` a global for `page.evaluate`."""
    origin = publish({"/scripts/": REPOSITORY / "templates/scripts", "/": site})
    page.goto(f"{origin}/index.html")
    page.evaluate(
        """async modules => {
            await (await import("/scripts/support/gettext.js")).loadTranslations();
            for (const [name, path] of Object.entries(modules))
                window[name] = await import(`/scripts/${path}.js`);
        }""",
        modules,
    )
