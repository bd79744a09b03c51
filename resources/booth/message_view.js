// The screens without a serving: rinsing, feedback, paused, waiting, done and refused access.

import { createElement, getElement, setText } from "./dom.js";
import { formatNumber, getText } from "./texts.js";

const TICK_MILLISECONDS = 100;

/** Maps a status or an error code to its icon and the keys of its title and text. */
const MESSAGES = {
  connecting: ["waiting", "connecting", ""],
  rinsing: ["", "rinseTitle", "rinseText"],
  paused: ["paused", "pausedTitle", "pausedText"],
  waiting: ["waiting", "waitingTitle", "waitingText"],
  done: ["done", "doneTitle", "doneText"],
  closed: ["done", "closedTitle", "closedText"],
  invalid_link: ["refused", "invalidLinkTitle", "invalidLinkText"],
  other_device: ["paused", "otherDeviceTitle", "otherDeviceText"],
};

export class MessageView {
  #pictureCache;
  #onRinseEnd;
  /** `{state, deadline, duration, timer}` while rinsing, otherwise null. Times are in milliseconds. */
  #rinse = null;
  #feedbackSignature = "";

  constructor(pictureCache, onRinseEnd) {
    this.#pictureCache = pictureCache;
    this.#onRinseEnd = onRinseEnd;
  }

  /** Display the message for `screen`, a status or an error code. `refusal` supplies the text of an unknown code. */
  renderMessage(screen, state, refusal) {
    const feedback = screen === "feedback" ? state.feedback : null;
    const [icon, titleKey, textKey] = MESSAGES[screen] ?? [feedback ? "" : "refused"];
    let title = titleKey ? getText(titleKey) : refusal?.message;
    if (feedback) title = getText("feedbackTitle", { code: feedback.code });
    getElement("message-icon").dataset.icon = icon;
    setText("message-title", title ?? "");
    setText("message-text", textKey ? getText(textKey) : "");
    getElement("continue-button").hidden = !feedback && screen !== "other_device";
    this.#renderFeedback(feedback);
    this.#updateRinse(screen === "rinsing" ? state : null);
  }

  #renderFeedback(feedback) {
    const source = this.#pictureCache.getImage(feedback?.picture)?.src;
    const signature = JSON.stringify([feedback, source]);
    if (signature === this.#feedbackSignature) return;
    this.#feedbackSignature = signature;
    const answers = [...(feedback?.answers ?? [])].sort((first, second) => first.is_correct - second.is_correct);
    const items = answers.map(({ attribute, is_correct: isCorrect, message, definition }) =>
      createElement(
        "div",
        { className: `feedback-item ${isCorrect ? "correct" : "incorrect"}` },
        createElement("strong", {}, attribute),
        createElement("p", {}, message),
        definition && createElement("small", {}, definition),
      ),
    );
    const images = source ? [createElement("img", { src: source, alt: getText("picture") })] : [];
    getElement("feedback").replaceChildren(...images, ...items);
  }

  /** Synchronize the countdown with `state.rinse_seconds`, or stop it if `state` is null. */
  #updateRinse(state) {
    if (state === (this.#rinse?.state ?? null)) return;
    clearInterval(this.#rinse?.timer);
    if (!state) {
      this.#rinse = null;
      setText("countdown", "");
      return;
    }
    const remainingTime = 1000 * state.rinse_seconds;
    this.#rinse = {
      state,
      deadline: performance.now() + remainingTime,
      duration: Math.max(remainingTime, this.#rinse?.duration ?? 1),
      timer: setInterval(() => this.#tickCountdown(), TICK_MILLISECONDS),
    };
    this.#renderCountdown(remainingTime);
  }

  #tickCountdown() {
    const remainingTime = Math.max(0, this.#rinse.deadline - performance.now());
    this.#renderCountdown(remainingTime);
    if (remainingTime === 0) {
      clearInterval(this.#rinse.timer);
      this.#onRinseEnd();
    }
  }

  #renderCountdown(remainingTime) {
    const seconds = Math.ceil(remainingTime / 1000);
    const minutes = Math.floor(seconds / 60);
    setText("countdown", minutes ? `${minutes}:${String(seconds % 60).padStart(2, "0")}` : formatNumber(seconds));
    getElement("countdown").style.setProperty("--fraction", remainingTime / this.#rinse.duration);
  }
}
