// Score entry: a slider (line scale), a text field and a confirmation button, all showing one unconfirmed score.

import { clampValue, createElement } from "./dom.js";
import { formatNumber, getText } from "./texts.js";

/** How far each key moves the mark, as a percentage of the line; at least one step. */
const KEY_PERCENTAGES = { ArrowLeft: -1, ArrowRight: 1, PageDown: -10, PageUp: 10 };

export class ScoreInput {
  /** The slider and its anchors. It has no mark until the expert sets one, because a preset would bias the score. */
  lineScale;
  hint = createElement("p", { className: "hint", role: "status" });
  form;
  #range;
  #stepCount;
  #onAnswer;
  #slider;
  #thumb = createElement("span", { className: "thumb", hidden: true });
  #field;
  #confirmButton = createElement("button", { className: "primary", type: "button" }, getText("confirm"));

  /** `value` is the existing score, if any. `onAnswer(score, event)` is called on confirmation. */
  constructor({ name, range }, value, onAnswer) {
    this.#range = range;
    this.#onAnswer = onAnswer;
    this.#stepCount = Math.floor((range.high - range.low) / range.step + 1e-9);
    this.#field = createElement("input", { inputMode: "decimal", autocomplete: "off", ariaLabel: name });
    this.#field.placeholder = `${formatNumber(range.low)}…${formatNumber(range.high)}`;
    // The decimal keypad of iOS has no minus sign.
    if (range.low < 0) this.#field.inputMode = "text";
    this.#field.hidden = range.is_line;
    this.#field.addEventListener("input", () => this.#showScore());
    this.#confirmButton.addEventListener("click", (event) => this.confirmInput(event));
    this.form = createElement("div", { className: "score-form" }, this.#field, this.#confirmButton);
    this.lineScale = this.#createLineScale(name);
    if (typeof value === "number") this.#field.value = formatNumber(value);
    this.#showScore();
  }

  /** Focus the text field with its content selected, so that the character being typed replaces it. */
  beginTyping() {
    this.form.hidden = this.hint.hidden = this.#field.hidden = false;
    this.#field.focus();
    this.#field.select();
  }

  /** Move the mark if `key` is a slider key, and return whether it is one. */
  handleSliderKey(key) {
    const score = this.#parseScore();
    if (key === "Home" || key === "End") {
      this.#setStepIndex(key === "Home" ? 0 : this.#stepCount);
    } else if (!(key in KEY_PERCENTAGES)) {
      return false;
    } else if (score === null) {
      this.#setStepIndex(KEY_PERCENTAGES[key] > 0 ? 0 : this.#stepCount);
    } else {
      const distance = Math.max(1, Math.round((Math.abs(KEY_PERCENTAGES[key]) * this.#stepCount) / 100));
      this.#setStepIndex((score - this.#range.low) / this.#range.step + Math.sign(KEY_PERCENTAGES[key]) * distance);
    }
    this.#slider.focus();
    return true;
  }

  #createLineScale(name) {
    const { low, high, step, anchors } = this.#range;
    const labels = anchors.length ? anchors : [low, high].map((score) => ({ score, label: formatNumber(score) }));
    const ticks = [...new Set([low, high, ...labels.map(({ score }) => score)])].map((score) =>
      this.#positionElement(createElement("span", { className: "tick" }), score),
    );
    const properties = { className: "slider", role: "slider", tabIndex: 0, ariaLabel: name };
    const slider = createElement("div", { ...properties, ariaValueMin: low, ariaValueMax: high }, ...ticks, this.#thumb);
    const markPosition = (event) => {
      const { left, width } = slider.getBoundingClientRect();
      this.#setStepIndex((((event.clientX - left) / width) * (high - low)) / step);
    };
    slider.addEventListener("pointerdown", (event) => {
      slider.setPointerCapture(event.pointerId);
      markPosition(event);
    });
    slider.addEventListener("pointermove", (event) => slider.hasPointerCapture(event.pointerId) && markPosition(event));
    slider.setAttribute("aria-describedby", "anchors");
    this.#slider = slider;
    const labelElements = labels.map((_, index) => this.#createAnchorLabel(labels, index));
    const anchorRow = createElement("div", { id: "anchors", className: "anchors" }, ...labelElements);
    return createElement("div", { className: "line-scale" }, slider, anchorRow);
  }

  /** Create the label of `anchors[index]`, which extends at most halfway to its neighbours. */
  #createAnchorLabel(anchors, index) {
    const { low, high } = this.#range;
    const { score, label } = anchors[index];
    const element = this.#positionElement(createElement("span", {}, label), score);
    const leftSpace = index > 0 ? (score - anchors[index - 1].score) / 2 : score - low;
    const rightSpace = index < anchors.length - 1 ? (anchors[index + 1].score - score) / 2 : high - score;
    const endZone = (high - low) / 8;
    let width = 2 * Math.min(leftSpace, rightSpace);
    if (index === 0 && leftSpace < endZone) [element.className, width] = ["at-start", rightSpace];
    else if (index === anchors.length - 1 && rightSpace < endZone) [element.className, width] = ["at-end", leftSpace];
    element.style.maxWidth = `calc(${(100 * width) / (high - low)}% + ${element.className ? 0.875 : -0.25}rem)`;
    return element;
  }

  #positionElement(element, score) {
    element.style.left = `${(100 * (score - this.#range.low)) / (this.#range.high - this.#range.low)}%`;
    return element;
  }

  #setStepIndex(index) {
    const { low, step } = this.#range;
    this.#field.value = formatNumber(low + clampValue(Math.round(index), 0, this.#stepCount) * step);
    this.#showScore();
  }

  /** Return the field's score, with a decimal point or comma; null if it is empty or not on the scale. */
  #parseScore() {
    const { low, step } = this.#range;
    const text = this.#field.value.normalize("NFKC").trim().replace(",", ".").replace("−", "-");
    if (!/^[+-]?(\d+\.?\d*|\.\d+)$/.test(text)) return null;
    const stepIndex = (Number(text) - low) / step;
    const nearestIndex = clampValue(Math.round(stepIndex), 0, this.#stepCount);
    return Math.abs(stepIndex - nearestIndex) < 1e-6 ? Number(text) : null;
  }

  #showScore() {
    const score = this.#parseScore();
    this.#thumb.hidden = score === null;
    this.#confirmButton.disabled = !this.#field.value.trim();
    this.#field.ariaInvalid = null;
    this.#slider.ariaValueNow = score;
    this.#slider.ariaValueText = score === null ? getText("markHint") : formatNumber(score);
    this.hint.textContent = this.#field.value || !this.#range.is_line ? "" : getText("markHint");
    if (score !== null) this.#positionElement(this.#thumb, score);
  }

  /** Submit the score, or report why the typed text is not one. */
  confirmInput(event) {
    const score = this.#parseScore();
    const text = this.#field.value.trim();
    if (score !== null) {
      this.#onAnswer(score, event);
    } else if (text) {
      const [low, high, step] = [this.#range.low, this.#range.high, this.#range.step].map(formatNumber);
      this.hint.textContent = getText("offScale", { text, low, high, step });
      this.#field.ariaInvalid = "true";
      this.beginTyping();
    }
  }
}
