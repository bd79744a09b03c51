// The client of the booth protocol (docs/booth-protocol.md): polling, and one command at a time with retries.

import { loadValue, storeValue } from "./storage.js";
import { catalogue } from "./texts.js";

const POLL_INTERVAL_MILLISECONDS = 2000;
const RETRY_INTERVAL_MILLISECONDS = 1000;
const REQUEST_TIMEOUT_MILLISECONDS = 5000;
/** Refusals that apply to every request of this link and device. */
const ACCESS_ERRORS = ["invalid_link", "closed", "forbidden", "other_device"];
/** Commands that hold the expert's input, and name their serving so that a late retry is safe. */
const DURABLE_COMMAND_TYPES = ["vote", "note"];

export class BoothConnection {
  /** The last state received, or null. */
  state = null;
  /** `{error, message}` while access is refused, otherwise null. */
  refusal = null;
  /** `{message}` while requests fail temporarily, otherwise null. `message` is empty for a network failure. */
  outage = null;
  /** `{command, summary}` until the server acknowledges or rejects the command, otherwise null. */
  pending;
  #token;
  #deviceId = loadValue("device") ?? generateId();
  #storageKey;
  #callbacks;
  #claimCommand = null;
  /** Aborts the current poll or delay. */
  #interruption = new AbortController();

  /** `callbacks` has `onChange()`, `onAccepted(pending)` and `onRejected(pending, message)`. */
  constructor(token, callbacks) {
    this.#token = token;
    this.#callbacks = callbacks;
    // The key must not disclose the token to the next user of a shared device.
    this.#storageKey = `pending.${hashText(token)}`;
    this.pending = loadValue(this.#storageKey);
    storeValue("device", this.#deviceId);
  }

  get headers() {
    return {
      Authorization: `Bearer ${encodeURIComponent(this.#token)}`,
      "X-Booth-Device": this.#deviceId,
      "Accept-Language": catalogue.language,
    };
  }

  get hasUnsentInput() {
    return DURABLE_COMMAND_TYPES.includes(this.pending?.command.type);
  }

  /** Send `command` under a new id. `summary` is passed back to the callbacks. No command may be pending. */
  submitCommand(command, summary = null) {
    this.#setPending({ command: { id: generateId(), ...command }, summary });
    this.requestUpdate();
    this.#callbacks.onChange();
  }

  claimBooth() {
    this.#claimCommand ??= { id: generateId(), type: "claim" };
    this.requestUpdate();
  }

  /** Start the next request without delay. */
  requestUpdate() {
    this.#interruption.abort();
  }

  /** Send requests forever, one at a time, so that an older state never replaces a newer one. */
  async runRequestLoop() {
    for (;;) {
      this.#interruption = new AbortController();
      await this.#sendNextRequest();
      try {
        this.#callbacks.onChange();
      } catch (error) {
        reportError(error); // a rendering error must not stop the delivery of a pending command
      }
      if (this.outage) await this.#waitUnlessInterrupted(RETRY_INTERVAL_MILLISECONDS);
      else if (!this.#getNextCommand()) await this.#waitUnlessInterrupted(POLL_INTERVAL_MILLISECONDS);
    }
  }

  #getNextCommand() {
    const isBlocked = this.refusal || this.state?.status === "paused";
    // The first request is a poll, so that a restored command has a state to be displayed with.
    return this.#claimCommand ?? (this.state && !isBlocked ? this.pending?.command : null);
  }

  async #sendNextRequest() {
    const command = this.#getNextCommand();
    const controller = command ? new AbortController() : this.#interruption;
    const timer = setTimeout(() => controller.abort("timeout"), REQUEST_TIMEOUT_MILLISECONDS);
    const options = { headers: this.headers, cache: "no-store", signal: controller.signal };
    if (command) {
      // Under the policy "no-referrer", a browser may send "Origin: null", which the server refuses.
      Object.assign(options, { method: "POST", body: JSON.stringify(command), referrerPolicy: "same-origin" });
      options.headers["Content-Type"] = "application/json";
    }
    let response, body;
    try {
      response = await fetch(command ? "/api/command" : "/api/state", options);
      body = await response.json();
    } catch {
      const isInterrupted = controller.signal.aborted && controller.signal.reason !== "timeout";
      if (!isInterrupted) this.outage = { message: "" };
      return;
    } finally {
      clearTimeout(timer);
    }
    this.#handleResponse(command, response, body);
  }

  #handleResponse(command, response, body) {
    const isTemporary = response.status === 429 || response.status >= 500;
    this.outage = isTemporary ? { message: body.message ?? "" } : null;
    if (isTemporary) return;
    const pending = command && command === this.pending?.command ? this.pending : null;
    if (command === this.#claimCommand) this.#claimCommand = null;
    this.refusal = !response.ok && (ACCESS_ERRORS.includes(body.error) || !command) ? body : null;
    this.state = response.ok ? body : (body.state ?? this.state);
    if (this.refusal || body.error === "paused") {
      if (!this.hasUnsentInput) this.#setPending(null);
    } else if (pending) {
      this.#setPending(null);
      if (response.ok) this.#callbacks.onAccepted(pending);
      else this.#callbacks.onRejected(pending, body.message);
    }
  }

  #setPending(pending) {
    this.pending = pending;
    storeValue(this.#storageKey, this.hasUnsentInput ? pending : null);
  }

  #waitUnlessInterrupted(milliseconds) {
    const { signal } = this.#interruption;
    return new Promise((resolve) => {
      signal.addEventListener("abort", resolve);
      setTimeout(resolve, signal.aborted ? 0 : milliseconds);
    });
  }
}

/** Return 128 random bits as hexadecimal digits. `crypto.randomUUID` is unavailable over plain HTTP. */
function generateId() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Return the 32-bit FNV-1a hash of `text`. */
function hashText(text) {
  return [...text].reduce((hash, character) => Math.imul(hash ^ character.codePointAt(0), 0x01000193), 0x811c9dc5) >>> 0;
}
