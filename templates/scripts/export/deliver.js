// Gives the reader some text, as a download or on the clipboard.

/**
 * @param {string} name
 * @param {string} type
 * @param {string} text
 */
export function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type: `${type};charset=utf-8` }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Call it straight from the click: Safari lets a page copy only then, but waits for the text.
 * @param {Promise<string>} text
 * @param {Promise<string>} [html] The same with its italics, for a word processor.
 * @returns {Promise<boolean>} Whether the browser allowed it.
 */
export async function copy(text, html) {
  const blobs = Object.entries({ "text/plain": text, ...(html && { "text/html": html }) }).map(([type, content]) => {
    const blob = content.then((whole) => new Blob([whole], { type }));
    blob.catch(() => {}); // The failure is reported through `text`, below.
    return [type, blob];
  });
  try {
    await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
    return true;
  } catch {
    return copyWithoutClipboardApi(await text);
  }
}

/**
 * A site served over plain http has no `navigator.clipboard`.
 * @param {string} text
 */
function copyWithoutClipboardApi(text) {
  /** @param {ClipboardEvent} event */
  const supply = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return copied;
}
