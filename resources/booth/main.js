// The entry point. The link's token is the URL fragment.

import { KeyboardHandler } from "./keyboard.js";
import { BoothPage } from "./page.js";
import { loadValue } from "./storage.js";
import { loadCatalogue } from "./texts.js";

const RETRY_INTERVAL_MILLISECONDS = 1000;

async function startPage() {
  try {
    await loadCatalogue(loadValue("language"));
  } catch {
    setTimeout(startPage, RETRY_INTERVAL_MILLISECONDS);
    return;
  }
  new KeyboardHandler(new BoothPage(location.hash.slice(1)));
}

// Opening another expert's link in this tab changes only the fragment, which does not load the page again.
addEventListener("hashchange", () => location.reload());
startPage();
