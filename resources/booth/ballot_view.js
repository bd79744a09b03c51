// The screen on which a serving is graded.

import { AnswerInput } from "./answer_input.js";
import { createElement, getElement, setText } from "./dom.js";
import { catalogue, formatAnswer, formatNumber, getText } from "./texts.js";
import { PictureViewer } from "./viewer.js";

export const ZOOM_FACTOR = 1.5;

export class BallotView {
  viewer = new PictureViewer(getElement("viewport"));
  /** The `AnswerInput` of the displayed attribute. */
  input = null;
  attribute = null;
  /** The id of an attribute that the expert chose instead of the one that the server asks for, or null. */
  selectedAttributeId = null;
  #servingId = null;
  #inputSignature = "";
  #pictureCache;
  #callbacks;

  /** `callbacks` has `onAnswer(value, event)`, `onAttributeSelected(id)` and `onQuestionChanged()`. */
  constructor(pictureCache, callbacks) {
    this.#pictureCache = pictureCache;
    this.#callbacks = callbacks;
    getElement("zoom-in-button").addEventListener("click", () => this.viewer.zoomBy(ZOOM_FACTOR));
    getElement("zoom-out-button").addEventListener("click", () => this.viewer.zoomBy(1 / ZOOM_FACTOR));
    getElement("cannot-judge-button").addEventListener("click", (event) => callbacks.onAnswer(null, event));
  }

  /** Display `state.serving`. `pendingCommand` is the command that awaits acknowledgement, if any. */
  renderServing({ serving, attributes }, pendingCommand) {
    if (serving.id !== this.#servingId) this.selectedAttributeId = null;
    this.#servingId = serving.id;
    const pendingVote = pendingCommand?.type === "vote" && pendingCommand.serving === serving.id ? pendingCommand : null;
    const attributeId = pendingVote?.attribute ?? this.selectedAttributeId ?? serving.attribute;
    const answers = new Map(serving.answers.map(({ attribute, value }) => [attribute, value]));
    this.attribute = attributes.find(({ id }) => id === attributeId) ?? attributes[0];
    const displayedValue = pendingVote ? pendingVote.value : answers.get(this.attribute.id);

    setText("code", serving.code);
    this.#renderPicture(serving.picture);
    // Recreating the controls on each poll would discard the focus and an unconfirmed mark.
    const signature = JSON.stringify([serving.id, serving.answers, this.attribute, catalogue.language]);
    if (signature !== this.#inputSignature) {
      this.#inputSignature = signature;
      this.#renderAttributeTabs(attributes, answers);
      this.#renderQuestion(answers.get(this.attribute.id), displayedValue);
    }
    this.input.updateOptions(displayedValue, this.#pictureCache);
    getElement("cannot-judge-button").ariaPressed = String(displayedValue === null);
    getElement("answer-pane").ariaBusy = String(Boolean(pendingCommand));
  }

  #renderPicture(url) {
    const image = this.#pictureCache.getImage(url);
    const statusKey = this.#pictureCache.hasFailed(url) ? "pictureFailed" : "pictureLoading";
    getElement("ballot").classList.toggle("has-picture", Boolean(url));
    this.viewer.showImage(image);
    setText("picture-status", url && !image ? getText(statusKey) : "");
  }

  #renderAttributeTabs(attributes, answers) {
    const container = getElement("attributes");
    const buttons = attributes.map((attribute) => {
      const answer = answers.has(attribute.id) ? formatAnswer(attribute, answers.get(attribute.id)) : "–";
      const labels = [createElement("span", {}, attribute.name), createElement("strong", {}, answer)];
      const button = createElement("button", { ariaPressed: String(attribute === this.attribute) }, ...labels);
      button.addEventListener("click", () => this.#callbacks.onAttributeSelected(attribute.id));
      return button;
    });
    container.hidden = attributes.length < 2;
    container.replaceChildren(...buttons);
    buttons[attributes.indexOf(this.attribute)].scrollIntoView({ block: "nearest", inline: "center" });
  }

  #renderQuestion(savedValue, displayedValue) {
    const { name, range } = this.attribute;
    let question = name;
    if (savedValue !== undefined) {
      question = getText("answeredQuestion", { name, answer: formatAnswer(this.attribute, savedValue) });
    } else if (range && !range.is_line) {
      question = getText("scoreQuestion", { name, low: formatNumber(range.low), high: formatNumber(range.high) });
    }
    setText("question", question);
    this.input = new AnswerInput(this.attribute, displayedValue, this.#callbacks.onAnswer);
    getElement("answer-input").replaceChildren(...this.input.elements);
    getElement("answer-input").scrollTop = getElement("answer-pane").scrollTop = 0;
    getElement("ballot").focus({ preventScroll: true });
    this.#callbacks.onQuestionChanged();
  }
}
