// The controls that answer one attribute: option buttons, a filter for many grades, or score entry.

import { createElement } from "./dom.js";
import { ScoreInput } from "./score_input.js";
import { formatNumber, getText } from "./texts.js";

const MAX_SCORE_BUTTONS = 21;
const MAX_SCORE_COLUMNS = 6;
const MAX_SINGLE_COLUMN_GRADES = 6;
const MAX_UNFILTERED_GRADES = 12;

export class AnswerInput {
  /** The top-level elements, in display order. */
  elements = [];
  #attribute;
  #onAnswer;
  /** Maps each displayed option to its button. */
  #buttons = new Map();
  #scoreInput = null;
  #filterField = null;

  /** `value` is the existing answer, if any. `onAnswer(value, event)` is called for a new one. */
  constructor(attribute, value, onAnswer) {
    const { options, range } = attribute;
    const hasButtons = options.length > 0 && (!range || options.length <= MAX_SCORE_BUTTONS);
    this.#attribute = attribute;
    this.#onAnswer = onAnswer;
    if (hasButtons) this.elements.push(range ? this.#createScoreGrid() : this.#createGradeGrid());
    if (this.hasShortcuts) return;
    if (range) {
      const scoreInput = (this.#scoreInput = new ScoreInput(attribute, value, onAnswer));
      scoreInput.form.hidden = scoreInput.hint.hidden = hasButtons;
      this.elements.push(...(hasButtons ? [] : [scoreInput.lineScale]), scoreInput.hint, scoreInput.form);
    } else {
      this.#filterField = this.#createFilterField();
      this.elements.unshift(this.#filterField);
    }
  }

  get hasShortcuts() {
    return Boolean(this.#attribute.options[0]?.shortcut);
  }

  /** Highlight the option with `value`, and display the example pictures that `pictureCache` has loaded. */
  updateOptions(value, pictureCache) {
    for (const [option, button] of this.#buttons) {
      button.ariaPressed = String(option.value === value);
      const source = pictureCache.getImage(option.picture)?.src;
      const image = source && button.querySelector("img");
      if (image && image.src !== source) image.src = source;
    }
  }

  submitShortcut(digit, event) {
    const option = this.#attribute.options.find(({ shortcut }) => shortcut === digit);
    if (option) this.#onAnswer(option.value, event);
    return Boolean(option);
  }

  /** Focus the text field if `character` can start an answer, so that the browser types it there. */
  beginTyping(character) {
    if (this.#filterField) {
      this.#filterField.hidden = false;
      this.#filterField.focus();
    } else if (this.#scoreInput && (/[\d.,]/.test(character) || (character === "-" && this.#attribute.range.low < 0))) {
      this.#scoreInput.beginTyping();
    }
  }

  /** Submit the typed or marked answer. A filter is an answer only if it identifies one grade. */
  confirmInput(event) {
    this.#scoreInput?.confirmInput(event);
    const query = this.#getFilterQuery();
    if (!query) return;
    const matches = this.#attribute.options.filter((option) => !this.#buttons.get(option).hidden);
    const option = matches.length === 1 ? matches[0] : matches.find(({ name }) => name.toLowerCase() === query);
    if (option) this.#onAnswer(option.value, event);
    else this.#buttons.get(matches[0])?.focus();
  }

  /** Move the slider's mark if there is a slider and `key` is one of its keys; return whether it was handled. */
  handleSliderKey(key) {
    return Boolean(this.#scoreInput?.lineScale.isConnected && this.#scoreInput.handleSliderKey(key));
  }

  #getFilterQuery() {
    return this.#filterField?.value.trim().toLowerCase() ?? "";
  }

  #createFilterField() {
    const label = getText("filter");
    const field = createElement("input", { type: "search", autocomplete: "off", placeholder: label, ariaLabel: label });
    field.hidden = this.#buttons.size <= MAX_UNFILTERED_GRADES;
    field.addEventListener("input", () => {
      for (const [{ name }, button] of this.#buttons) button.hidden = !name.toLowerCase().includes(this.#getFilterQuery());
    });
    return field;
  }

  #createGradeGrid() {
    const { options } = this.#attribute;
    const grid = createElement("div", { className: "options" });
    grid.classList.toggle("many", options.length > MAX_SINGLE_COLUMN_GRADES);
    grid.style.setProperty("--option-count", options.length);
    grid.classList.toggle("filterable", !this.hasShortcuts);
    grid.append(...options.map((option) => this.#createOptionButton(option, option.name, option.definition)));
    return grid;
  }

  #createScoreGrid() {
    const { options, range } = this.#attribute;
    const grid = createElement("div", { className: "options" });
    const isDescribed = options.some((option) => option.definition || option.picture);
    grid.classList.add(isDescribed ? "many" : "scores");
    grid.style.setProperty("--column-count", Math.ceil(options.length / Math.ceil(options.length / MAX_SCORE_COLUMNS)));
    for (const option of options) {
      const anchor = range.anchors.find(({ score }) => Math.abs(score - option.value) < 1e-6 * range.step);
      const description = [anchor?.label, option.definition].filter(Boolean).join("\n");
      grid.append(this.#createOptionButton(option, formatNumber(option.value), description));
    }
    return grid;
  }

  #createOptionButton(option, name, description) {
    const colourBar = option.colour && createElement("span", { className: "colour-bar" });
    if (colourBar) colourBar.style.background = option.colour;
    const textElements = [createElement("strong", {}, name), description && createElement("small", {}, description)];
    const button = createElement(
      "button",
      { className: "option", ariaKeyShortcuts: option.shortcut || null },
      colourBar,
      option.shortcut && !this.#attribute.range && createElement("kbd", { ariaHidden: "true" }, option.shortcut),
      createElement("span", { className: "option-text" }, ...textElements),
      option.picture && createElement("img", { alt: "", draggable: false }),
    );
    button.addEventListener("click", (event) => this.#onAnswer(option.value, event));
    this.#buttons.set(option, button);
    return button;
  }
}
