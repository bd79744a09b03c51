// Rejects input that was meant for the previous screen, such as the second half of a double tap.

/** The longest interval that systems treat as a double click by default. */
const DOUBLE_TAP_MILLISECONDS = 500;
/** Nobody can have judged a sample that has been visible for less than this. */
const REACTION_MILLISECONDS = 300;

export class InputGuard {
  #pointerDownTime = -Infinity;
  #acceptanceTime = -Infinity;
  #rejectionTime = -Infinity;
  #screenTime = -Infinity;
  #layoutTime = -Infinity;

  constructor() {
    addEventListener("pointerdown", (event) => (this.#pointerDownTime = event.timeStamp), { capture: true });
  }

  /** Record that another sample or message has appeared. */
  recordScreenChange() {
    this.#screenTime = performance.now();
  }

  /** Record that other controls lie under the pointer: another attribute has appeared, or a dialog has closed. */
  recordLayoutChange() {
    this.#layoutTime = performance.now();
  }

  /**
   * Return whether `event` may issue a command. `isBusy` rejects it unconditionally.
   *
   * A rejection extends to the input that follows without a pause: otherwise the rest of a typed sequence would be
   * shifted to the wrong attributes.
   */
  acceptEvent(event, isBusy) {
    const isTap = isPointerClick(event);
    const time = isTap ? this.#pointerDownTime : event.timeStamp;
    const isEarlyTap =
      isTap && (time - this.#acceptanceTime < DOUBLE_TAP_MILLISECONDS || time - this.#layoutTime < REACTION_MILLISECONDS);
    const isEarly = time - this.#screenTime < REACTION_MILLISECONDS || time - this.#rejectionTime < DOUBLE_TAP_MILLISECONDS;
    const isAccepted = !(isBusy || isEarlyTap || isEarly);
    if (isAccepted) this.#acceptanceTime = event.timeStamp;
    else this.#rejectionTime = event.timeStamp;
    return isAccepted;
  }
}

/** Return whether `event` is a click by touch, pen or mouse. A click by keyboard has a `detail` of 0. */
export function isPointerClick(event) {
  return event.type === "click" && event.detail > 0;
}
