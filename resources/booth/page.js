// The page's controller: it turns input into commands, and the connection's state into a screen.

import { BallotView } from "./ballot_view.js";
import { BoothConnection } from "./connection.js";
import { createElement, getElement, setText } from "./dom.js";
import { InputGuard, isPointerClick } from "./input_guard.js";
import { MessageView } from "./message_view.js";
import { PictureCache } from "./pictures.js";
import { catalogue, formatAnswer, getText, loadCatalogue } from "./texts.js";

const ERROR_DISPLAY_MILLISECONDS = 10_000;

export class BoothPage {
  /** A status or an error code of the protocol, or "connecting". */
  screen = "connecting";
  ballotView;
  #messageView;
  #connection;
  #pictureCache;
  #guard = new InputGuard();
  #screenSignature = "";
  #noteServing = null;
  #errorTimer;

  constructor(token) {
    this.#connection = new BoothConnection(token, {
      onChange: () => this.#renderPage(),
      onAccepted: (pending) => this.#handleAcceptance(pending),
      onRejected: (pending, message) => this.#handleRejection(pending, message),
    });
    this.#pictureCache = new PictureCache(
      () => this.#connection.headers,
      () => this.#renderPage(),
    );
    this.#messageView = new MessageView(this.#pictureCache, () => this.#connection.requestUpdate());
    this.ballotView = new BallotView(this.#pictureCache, {
      onAnswer: (value, event) => this.castVote(value, event),
      onAttributeSelected: (id) => this.#selectAttribute(id),
      onQuestionChanged: () => this.#guard.recordLayoutChange(),
    });
    this.#addListeners();
    this.#createLanguageButtons();
    this.#renderPage();
    this.#connection.runRequestLoop();
  }

  get #state() {
    return this.#connection.state;
  }

  /** Answer the displayed attribute with `value`; null is "cannot judge", which needs no picture. */
  castVote(value, event) {
    if (this.screen !== "grading") return;
    const { serving } = this.#state;
    const { attribute } = this.ballotView;
    if (value !== null && !this.#isPictureReady()) return this.showStatus("pictureLoading");
    const command = { type: "vote", serving: serving.id, attribute: attribute.id, value };
    this.#submitCommand(command, event, { code: serving.code, answer: formatAnswer(attribute, value) });
  }

  deferServing(event) {
    this.#submitCommand({ type: "defer", serving: this.#state.serving.id }, event);
  }

  undoVote(event) {
    if (this.#isAllowed("can_undo")) this.#submitCommand({ type: "undo" }, event);
  }

  /** Display the previous (`step` -1) or the next (`step` 1) serving. */
  moveBy(step, event) {
    if (!this.#isAllowed(step < 0 ? "can_go_back" : "can_go_forward")) return;
    this.#submitCommand({ type: "move", serving: this.#state.serving?.id ?? null, step }, event);
  }

  /** Perform the screen's default action. */
  confirmScreen(event) {
    if (this.screen === "grading") this.ballotView.input.confirmInput(event);
    else if (this.screen === "feedback") this.#submitCommand({ type: "continue" }, event);
    else if (this.screen === "other_device" && this.#guard.acceptEvent(event, false)) this.#connection.claimBooth();
  }

  cycleAttribute(step) {
    const { attributes } = this.#state;
    const index = attributes.findIndex(({ id }) => id === this.ballotView.attribute.id);
    this.#selectAttribute(attributes.at((index + step) % attributes.length).id);
  }

  openNote() {
    if (this.#connection.pending) return;
    const { code, note } = (this.#noteServing = this.#state.serving);
    setText("note-title", getText("noteTitle", { code }));
    getElement("note-text").value = note;
    getElement("note-dialog").showModal();
  }

  showStatus(textKey, values) {
    setText("status", getText(textKey, values));
  }

  #addListeners() {
    const clickHandlers = {
      "defer-button": (event) => this.deferServing(event),
      "undo-button": (event) => this.undoVote(event),
      "back-button": (event) => this.moveBy(-1, event),
      "forward-button": (event) => this.moveBy(1, event),
      "continue-button": (event) => this.confirmScreen(event),
      "note-button": () => this.openNote(),
      "note-cancel-button": () => getElement("note-dialog").close(),
    };
    for (const [id, handler] of Object.entries(clickHandlers)) getElement(id).addEventListener("click", handler);
    getElement("note-form").addEventListener("submit", () => this.#saveNote());
    getElement("note-dialog").addEventListener("close", () => this.#handleDialogClosed());
    getElement("settings").addEventListener("close", () => this.#handleDialogClosed());
    getElement("settings-button").addEventListener("click", () => getElement("settings").showModal());
    getElement("settings").addEventListener("click", ({ target, currentTarget }) => {
      if (target === currentTarget) currentTarget.close(); // the backdrop
    });
    addEventListener("online", () => this.#connection.requestUpdate());
    document.addEventListener("visibilitychange", () => this.#connection.requestUpdate());
  }

  #createLanguageButtons() {
    for (const [language, name] of Object.entries(catalogue.languages)) {
      const button = createElement("button", { lang: language }, name);
      button.addEventListener("click", () => this.#changeLanguage(language));
      getElement("languages").append(button);
    }
  }

  async #changeLanguage(language) {
    getElement("settings").close();
    try {
      await loadCatalogue(language);
    } catch {
      return this.#showError(getText("offline"));
    }
    setText("status", "");
    this.#renderPage();
    this.#connection.requestUpdate();
  }

  #handleDialogClosed() {
    this.#guard.recordLayoutChange();
    this.#focusScreen();
  }

  #saveNote() {
    const { id, code, note } = this.#noteServing;
    const text = getElement("note-text").value.trim();
    if (text !== note) this.#connection.submitCommand({ type: "note", serving: id, text }, { code, answer: text });
  }

  #selectAttribute(id) {
    if (this.#connection.pending) return;
    this.ballotView.selectedAttributeId = id;
    this.#renderPage();
  }

  #isAllowed(stateField) {
    return !this.#connection.refusal && this.screen !== "paused" && Boolean(this.#state?.[stateField]);
  }

  #isPictureReady() {
    const url = this.#state?.serving?.picture;
    return !url || Boolean(this.#pictureCache.getImage(url));
  }

  #submitCommand(command, event, summary = null) {
    if (this.#guard.acceptEvent(event, Boolean(this.#connection.pending))) {
      this.#showError("");
      setText("status", "");
      this.#connection.submitCommand(command, summary);
    } else if (!isPointerClick(event)) {
      // After a double tap, this message would suggest that the first tap was lost.
      this.showStatus("inputRejected");
    }
  }

  #handleAcceptance({ command, summary }) {
    if (command.type === "note") return this.showStatus("noteSaved", summary);
    this.ballotView.selectedAttributeId = null;
    if (command.type === "vote") this.showStatus("voteSaved", summary);
    else setText("status", this.#state.message);
  }

  #handleRejection({ summary }, message) {
    this.#showError(summary ? `${getText("notSaved", summary)} ${message}` : message);
  }

  #showError(message) {
    clearTimeout(this.#errorTimer);
    setText("error-alert", message);
    if (message) this.#errorTimer = setTimeout(() => setText("error-alert", ""), ERROR_DISPLAY_MILLISECONDS);
  }

  #focusScreen() {
    getElement(this.screen === "grading" ? "ballot" : "message").focus({ preventScroll: true });
  }

  #renderPage() {
    const { state, refusal, pending } = this.#connection;
    this.screen = refusal?.error ?? state?.status ?? "connecting";
    const isGrading = this.screen === "grading";
    getElement("ballot").hidden = !isGrading;
    getElement("message").hidden = isGrading;
    if (state && !refusal) this.#pictureCache.requestPictures(listPictureUrls(state));
    if (isGrading) this.ballotView.renderServing(state, pending?.command);
    this.#messageView.renderMessage(this.screen, state, refusal);
    this.#renderHeader();
    this.#renderToolbar();
    this.#renderConnectionAlert();
    const signature = JSON.stringify([this.screen, state?.serving?.id, this.#isPictureReady()]);
    if (signature !== this.#screenSignature) {
      this.#screenSignature = signature;
      this.#guard.recordScreenChange();
      this.#focusScreen();
    }
  }

  #renderHeader() {
    for (const button of getElement("languages").children) button.ariaPressed = String(button.lang === catalogue.language);
    if (!this.#state) return;
    const { expert, round, done, total } = this.#state;
    setText("expert-name", expert);
    setText("round-name", round);
    setText("progress-text", getText("progressCount", { done, total }));
    Object.assign(getElement("progress"), { max: total || 1, value: done });
  }

  #renderToolbar() {
    const serving = this.screen === "grading" ? this.#state.serving : null;
    getElement("toolbar").hidden = !this.#state || Boolean(this.#connection.refusal);
    getElement("undo-button").disabled = !this.#isAllowed("can_undo");
    getElement("back-button").disabled = !this.#isAllowed("can_go_back");
    getElement("forward-button").disabled = !this.#isAllowed("can_go_forward");
    getElement("note-button").disabled = !serving;
    getElement("note-button").classList.toggle("has-note", Boolean(serving?.note));
  }

  #renderConnectionAlert() {
    const { outage, refusal, pending, hasUnsentInput } = this.#connection;
    // The leader stops the server after a round, which is no failure for a booth that has nothing left to send.
    const isFinished = ["done", "closed", "invalid_link"].includes(this.screen) && !pending;
    let message = "";
    if (hasUnsentInput && refusal) message = getText("unconfirmed", pending.summary);
    else if (outage && !isFinished) message = outage.message || getText("offline");
    if (hasUnsentInput && !refusal && (outage || this.screen === "paused")) message += ` ${getText("answerKept")}`;
    setText("connection-alert", message.trim());
  }
}

/** Return the URLs of the pictures that `state` displays or will display next, most urgent first. */
function listPictureUrls({ serving, feedback, preload, attributes }) {
  const exampleUrls = attributes.flatMap(({ options }) => options.map(({ picture }) => picture));
  return [serving?.picture, feedback?.picture, preload[0], ...exampleUrls, ...preload];
}
