"""The part of Pagefind's browser module that calls its WebAssembly, as a classic script.

The rest of the module fetches files and makes excerpts; js/search/engine.js stands in for it.
"""

from papershelf.search.failure import REINSTALL, IndexingError

_START = "let wasm_bindgen=(function(exports){"
_END = "return Object.assign(__wbg_init,{initSync},exports);})({__proto__:null});"


def classic_script(module: str) -> str:
    if module.count(_START) != 1 or module.count(_END) != 1:
        raise IndexingError(f"Pagefind's script cannot be made to work from a folder; {REINSTALL}")
    bindings = module[module.index(_START) : module.index(_END) + len(_END)]
    return f'function createPagefind(){{"use strict";{bindings}return wasm_bindgen}}\n'
