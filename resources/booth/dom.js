// DOM helpers. Text is only ever assigned as text nodes, never parsed as markup.

export function getElement(id) {
  return document.getElementById(id);
}

/** Create an element with `properties` and `children` (nodes or strings). Falsy children are skipped. */
export function createElement(tagName, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tagName), properties);
  element.append(...children.filter(Boolean));
  return element;
}

/** Set the text of the element `id` only if it differs, so that a live region does not announce it again. */
export function setText(id, text) {
  const element = getElement(id);
  if (element.textContent !== text) element.textContent = text;
}

export function clampValue(value, minimum, maximum) {
  return Math.min(Math.max(value, minimum), maximum);
}
