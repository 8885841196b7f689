"""Pagefind's browser module as a classic script that reads its files through a function we give it."""

from papershelf.search.failure import REINSTALL, IndexingError

# What to find, how often it must occur, and what to put in its place.
_PATCHES = [
    ("import.meta.url", 4, "undefined"),
    ("export{createInstance,debouncedSearch,destroy,filters,init,mergeIndex,options,preload,search};", 1, ""),
    # Pagefind keeps the weights of a match for its excerpts; js/find/engine.js reads phrases from them.
    ("words:locations,", 1, "words:locations,matches:weighted_locations,"),
    # It polls for the end of its own start-up.
    ("asyncSleep(50)", 2, "asyncSleep(4)"),
]


def classic_script(module: str) -> str:
    for old, count, new in _PATCHES:
        if module.count(old) != count:
            raise IndexingError(
                f"Pagefind's script cannot be made to work from a folder ({old}); {REINSTALL}"
            )
        module = module.replace(old, new)
    return (
        f'function createPagefind(fetch,settings){{"use strict";{module}\nreturn createInstance(settings)}}\n'
    )
