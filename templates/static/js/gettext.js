"use strict";
/* exported gettext, ngettext, formatNumber */
/* global Site */

// The interface in the site's language. The build writes its strings to messages.js, which sets
// `Site.messages`; translation.py has the same functions for the pages that it renders.

/** @param {number} value */
function formatNumber(value) {
  return value.toLocaleString(Site.messages.locale);
}

/**
 * @param {string} text In English, with placeholders such as `{name}`.
 * @param {Record<string, string | number>} [values]
 */
function gettext(text, values = {}) {
  return fillPlaceholders(Site.messages.strings.get(text)?.[0] ?? text, values);
}

/**
 * The form that fits `count`, which also fills the placeholder `{count}`.
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Record<string, string | number>} [values]
 */
function ngettext(singular, plural, count, values = {}) {
  const { strings, formOf } = Site.messages;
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
