// The interface in the site's language. The build's translation.py has the same functions for the pages that it renders.

import { readValue } from "./site.js";

/**
 * What the build writes to messages.js. `strings` has each translation's forms, and `formOf` chooses one for a count.
 * @type {{locale: string, strings: Map<string, string[]>, formOf: (count: number) => number}}
 */
let messages = { locale: "en", strings: new Map(), formOf: () => 0 };

/** If they cannot be loaded, the interface stays in English. */
export async function loadTranslations() {
  messages = await readValue("assets/js/messages.js").catch(() => messages);
}

export function siteLocale() {
  return messages.locale;
}

/** @param {number} value */
export function formatNumber(value) {
  return value.toLocaleString(messages.locale);
}

/**
 * @param {string} text In English, with placeholders such as `{name}`.
 * @param {Record<string, string | number>} [values]
 */
export function gettext(text, values = {}) {
  return fillPlaceholders(messages.strings.get(text)?.[0] ?? text, values);
}

/**
 * The form that fits `count`, which also fills the placeholder `{count}`.
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Record<string, string | number>} [values]
 */
export function ngettext(singular, plural, count, values = {}) {
  const { strings, formOf } = messages;
  const form = strings.get(singular)?.[formOf(count)] ?? (count === 1 ? singular : plural);
  return fillPlaceholders(form, { count: formatNumber(count), ...values });
}

/**
 * @param {string} form
 * @param {Record<string, string | number>} values
 */
function fillPlaceholders(form, values) {
  return form.replace(/\{(\w+)\}/g, (whole, name) => (Object.hasOwn(values, name) ? String(values[name]) : whole));
}
