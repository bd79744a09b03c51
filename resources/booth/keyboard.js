// Keyboard shortcuts, the same as in the application's Grade tab. None depends on the keyboard layout.

import { ZOOM_FACTOR } from "./ballot_view.js";
import { getElement } from "./dom.js";

/** Key presses closer together than this come from a barcode scanner, or from hitting two keys at once. */
const BURST_GAP_MILLISECONDS = 40;
const PAN_PIXELS = 80;
const PAN_DIRECTIONS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const ZOOM_FACTORS = { "+": ZOOM_FACTOR, "=": ZOOM_FACTOR, "-": 1 / ZOOM_FACTOR };
const NAVIGATION_STEPS = { ArrowLeft: -1, ArrowRight: 1 };
const ATTRIBUTE_STEPS = { ArrowUp: -1, ArrowDown: 1 };

export class KeyboardHandler {
  #page;
  #lastKeyTime = -Infinity;
  #shortcutTimer;

  constructor(page) {
    this.#page = page;
    addEventListener("keydown", (event) => this.#handleKeyDown(event));
  }

  #handleKeyDown(event) {
    if (event.isComposing || ["Shift", "Control", "Alt", "Meta"].includes(event.key)) return;
    const isInBurst = event.timeStamp - this.#lastKeyTime < BURST_GAP_MILLISECONDS;
    this.#lastKeyTime = event.timeStamp;
    if (isInBurst) clearTimeout(this.#shortcutTimer);
    // A held Enter would click the focused button repeatedly.
    if (event.repeat && event.key === "Enter") return event.preventDefault();
    const action = this.#matchKey(event, isInBurst);
    if (action) {
      event.preventDefault();
      action();
    }
  }

  /** Return the function that handles `event`, or a falsy value to leave it to the browser. */
  #matchKey(event, isInBurst) {
    const { key, target } = event;
    const page = this.#page;
    const isTyping = target.matches("input, textarea");
    if (document.querySelector("dialog[open]")) {
      return isTyping && key === "Enter" && !event.shiftKey && (() => getElement("note-form").requestSubmit());
    }
    if (event.ctrlKey || event.metaKey || event.altKey) {
      const isZ = /^[a-z]$/i.test(key) ? key.toLowerCase() === "z" : event.code === "KeyZ";
      return isZ && !event.altKey && !event.shiftKey && !isTyping && suppressRepeat(event, () => page.undoVote(event));
    }
    if (target.matches("button") && (key === "Enter" || key === " ")) return null;
    if (key === "Enter") return () => page.confirmScreen(event);
    if (page.screen !== "grading") return key === "ArrowLeft" && suppressRepeat(event, () => page.moveBy(-1, event));
    if (key === "F2") return () => page.openNote();
    if (key in ATTRIBUTE_STEPS && !event.shiftKey) return () => page.cycleAttribute(ATTRIBUTE_STEPS[key]);
    if (isTyping) return key === "Escape" && (() => getElement("ballot").focus());
    return this.#matchAnswerKey(event, isInBurst) || this.#matchViewKey(event);
  }

  #matchAnswerKey(event, isInBurst) {
    const page = this.#page;
    const { input } = page.ballotView;
    const digit = getDigit(event);
    if (digit && input.hasShortcuts) {
      return suppressRepeat(event, () => {
        if (isInBurst) return page.showStatus("scanIgnored");
        const submitDigit = () => {
          if (input !== page.ballotView.input) page.showStatus("inputRejected");
          else if (!input.submitShortcut(digit, event)) page.showStatus("unknownKey", { key: digit });
        };
        this.#shortcutTimer = setTimeout(submitDigit, BURST_GAP_MILLISECONDS);
      });
    }
    if (event.key === " ") return suppressRepeat(event, () => page.deferServing(event));
    // Without Num Lock, the keypad's decimal point reports "Delete".
    const isDelete = event.key === "Delete" && event.code !== "NumpadDecimal";
    return isDelete && suppressRepeat(event, () => page.castVote(null, event));
  }

  #matchViewKey(event) {
    const { key } = event;
    const { input, viewer, attribute } = this.#page.ballotView;
    const isMinusSign = key === "-" && attribute.range?.low < 0;
    if (key in ZOOM_FACTORS && !isMinusSign) return () => viewer.zoomBy(ZOOM_FACTORS[key]);
    if (key in PAN_DIRECTIONS && event.shiftKey) {
      return () => viewer.panBy(...PAN_DIRECTIONS[key].map((direction) => direction * PAN_PIXELS));
    }
    if (input.handleSliderKey(key)) return () => {};
    if (key in NAVIGATION_STEPS) return suppressRepeat(event, () => this.#page.moveBy(NAVIGATION_STEPS[key], event));
    if (key.length === 1 && !event.repeat) input.beginTyping(key);
    return null;
  }
}

/** Return `action`, or a function that does nothing if `event` comes from a held key. */
function suppressRepeat(event, action) {
  return event.repeat ? () => {} : action;
}

/** Return the digit of `event`, or undefined. The code covers a keypad without Num Lock and a French top row. */
function getDigit({ key, code, shiftKey }) {
  if (/^\d$/.test(key)) return key;
  return shiftKey ? undefined : /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
}
