// Downloads and decodes pictures before they are displayed.

/** Browsers open six connections per host; some must stay free for commands. */
const MAX_CONCURRENT_DOWNLOADS = 3;
const DOWNLOAD_TIMEOUT_MILLISECONDS = 60_000;
const RETRY_DELAY_MILLISECONDS = 1500;
/** How many pictures that are no longer requested stay cached, for an undo. */
const RETAINED_PICTURE_COUNT = 2;

export class PictureCache {
  /** Maps a URL to `{image, isLoading, failureTime}`, least recently requested first. */
  #entries = new Map();
  #requestedUrls = [];
  #getHeaders;
  #onChange;

  constructor(getHeaders, onChange) {
    this.#getHeaders = getHeaders;
    this.#onChange = onChange;
  }

  /** Return the decoded image element for `url`, or null if it is not loaded. */
  getImage(url) {
    return this.#entries.get(url)?.image ?? null;
  }

  hasFailed(url) {
    const entry = this.#entries.get(url);
    return Boolean(entry && !entry.image && entry.failureTime > -Infinity);
  }

  /** Load `urls` (most urgent first, null entries ignored), retry those that failed, and evict the others. */
  requestPictures(urls) {
    this.#requestedUrls = [...new Set(urls.filter(Boolean))];
    for (const url of [...this.#requestedUrls].reverse()) {
      const entry = this.#entries.get(url) ?? { image: null, isLoading: false, failureTime: -Infinity };
      this.#entries.delete(url);
      this.#entries.set(url, entry);
    }
    for (const [url, { image }] of [...this.#entries].slice(0, -this.#requestedUrls.length - RETAINED_PICTURE_COUNT)) {
      if (image) URL.revokeObjectURL(image.src);
      this.#entries.delete(url);
    }
    this.#startDownloads();
  }

  #startDownloads() {
    let downloadCount = [...this.#entries.values()].filter((entry) => entry.isLoading).length;
    for (const url of this.#requestedUrls) {
      const entry = this.#entries.get(url);
      const isDue = !entry.image && !entry.isLoading && performance.now() - entry.failureTime > RETRY_DELAY_MILLISECONDS;
      if (isDue && downloadCount++ < MAX_CONCURRENT_DOWNLOADS) this.#downloadPicture(url, entry);
    }
  }

  async #downloadPicture(url, entry) {
    const image = Object.assign(new Image(), { alt: "" });
    entry.isLoading = true;
    try {
      const signal = AbortSignal.timeout(DOWNLOAD_TIMEOUT_MILLISECONDS);
      const response = await fetch(url, { headers: this.#getHeaders(), signal });
      if (!response.ok) throw new Error(`GET ${url} returned status ${response.status}`);
      image.src = URL.createObjectURL(await response.blob());
      await image.decode();
      entry.image = image;
    } catch {
      entry.failureTime = performance.now();
    }
    entry.isLoading = false;
    if (this.#entries.get(url)?.image !== image) URL.revokeObjectURL(image.src);
    this.#onChange();
  }
}
