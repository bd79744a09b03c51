// The translated texts, which the server builds in gradestudio/services/rounds/ballot_texts.py.

import { storeValue } from "./storage.js";

const REQUEST_TIMEOUT_MILLISECONDS = 8000;

/** `{language, languages, texts}`, as returned by the server. */
export let catalogue = null;

/** Load the catalogue of `language`, or of the browser's language if it is null, and translate the static elements. */
export async function loadCatalogue(language) {
  const url = language ? `/api/texts?${new URLSearchParams({ language })}` : "/api/texts";
  const response = await fetch(url, { signal: AbortSignal.timeout(REQUEST_TIMEOUT_MILLISECONDS) });
  if (!response.ok) throw new Error(`GET ${url} returned status ${response.status}`);
  catalogue = await response.json();
  storeValue("language", language);
  document.documentElement.lang = catalogue.language;
  for (const element of document.querySelectorAll("[data-text]")) element.textContent = getText(element.dataset.text);
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", getText(element.dataset.label));
  }
}

/** Return the text `key` with its `{fields}` replaced by `values`, in one pass, so that values are never parsed. */
export function getText(key, values = {}) {
  return catalogue.texts[key].replace(/\{(\w+)\}/g, (_, field) => values[field]);
}

export function formatNumber(value) {
  return value.toLocaleString(catalogue.language, { useGrouping: false, maximumFractionDigits: 10 });
}

/** Format the answer `value` for `attribute`; null is "cannot judge". */
export function formatAnswer(attribute, value) {
  if (value === null) return getText("cannotJudge");
  return attribute.range ? formatNumber(value) : (attribute.options.find((option) => option.value === value)?.name ?? "");
}
