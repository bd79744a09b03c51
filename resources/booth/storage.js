// JSON values in `localStorage`. If the browser denies storage, the page works without persistence.

const KEY_PREFIX = "gradestudio.";

export function loadValue(key) {
  try {
    return JSON.parse(localStorage.getItem(KEY_PREFIX + key));
  } catch {
    return null;
  }
}

/** Store `value` under `key`; null removes the entry. */
export function storeValue(key, value) {
  try {
    if (value === null) localStorage.removeItem(KEY_PREFIX + key);
    else localStorage.setItem(KEY_PREFIX + key, JSON.stringify(value));
  } catch (error) {
    console.warn(`Cannot store ${key}: ${error}`);
  }
}
