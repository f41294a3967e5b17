// The only wiring. It draws the first screen at once, then brings in the engine and the rest.

import { createBoard } from "./board/board.js";
import { createClient } from "./client/client.js";
import { Clock } from "./client/clock.js";
import { openSettings } from "./client/settings.js";
import { openStorage } from "./client/storage.js";
import { byId, setText } from "./common/dom.js";
import { readJson } from "./common/files.js";
import { filesOf } from "./common/languages.js";
import { t, useCatalogue, useLook } from "./common/texts.js";
import { chooseLevelInAddress, createControls, drawFit, wordPage } from "./frame/controls.js";
import { loadStyles, showEngineState, showFailure, showProgress } from "./frame/loading.js";
import { createMessages } from "./frame/messages.js";
import { sendMoves } from "./frame/moves.js";
import { createScreen } from "./frame/screen.js";

/** @type {import("./client/release.js").Release} */
const release = JSON.parse(byId("release").textContent);
const { whole } = filesOf(release.languages, document.documentElement.lang);
useCatalogue(await (IS_SINGLE_FILE ? readJson(whole) : window.firstWords));

const messages = createMessages(() => board.box.bottom);
const storage = openStorage();
const settings = openSettings(storage, messages.tellStorageFailure);
const clock = new Clock((text) => setText(byId("clock"), text));
const client = createClient({ release, storage, settings, clock }, messages.tellStorageFailure);
/** @type {import("./board/types.js").BoardWidget} */
const board = createBoard(byId("stage"), settings.values, settings.zooms, {
  ...sendMoves(client, () => board),
  onHeld: vibrate,
  onToggle: drawFit,
  onSay: messages.announce,
});
const focusBoard = () =>
  client.view.covered ? byId("resume").focus({ preventScroll: true }) : board.focus();

/** @type {import("./frame/types.js").Page} */
const page = { release, client, settings, board, messages, focusBoard };
// A dialog's code may still be on its way when its button is first pressed.
const drawControls = createControls(page, async (name) => (await theRest).dialogs[name]());
const screen = createScreen(page, drawControls);
client.onUpdate(screen.draw);
settings.onChange(applySettings);

const theRest = start(); // first, so that the worker's script is fetched while the board is drawn
applySettings();
chooseLevelInAddress(page);

function vibrate() {
  // Browsers refuse, with an error in the console, to vibrate before a first tap.
  const isAllowed = navigator.userActivation?.hasBeenActive !== false;
  if (settings.values.vibrate && isAllowed) navigator.vibrate?.(15);
}

function applySettings() {
  const { theme, look, chording } = settings.values;
  Object.assign(document.documentElement.dataset, { theme, look, chording });
  useLook(look);
  wordPage();
  board.configure(settings.values);
  client.redraw();
}

/** Everything that the first screen can do without. It loads while Python does. */
async function loadTheRest() {
  const [later] = await Promise.all([
    import("./later.js"),
    IS_SINGLE_FILE || loadStyles(release.laterStyles),
  ]);
  board.extend(later.addExtras);
  later.listenToShortcuts(page);
  later.tellOfReplies(page);
  later.guardAgainstDoublePresses(board.contains);
  const isIdle = () => client.view.idle && !messages.offersUndo && !dialogs.isOpen && !board.isBusy;
  const offline = later.createOffline(release.id, isIdle, (listener) => {
    client.onUpdate(listener);
    messages.onUndoChange(listener);
  });
  const languages = await later.loadLanguage(release, settings, () => {
    messages.withdrawNotice();
    applySettings();
    messages.announce(t("language.name"));
    offline.keepLanguage();
  });
  const armBack = later.guardBack(
    () => Number(dialogs.isOpen) + panel.layers,
    () => (dialogs.isOpen ? dialogs.close() : panel.close()),
  );
  const dialogs = later.createDialogs(page, languages, armBack);
  const panel = later.createPanel(page, dialogs, screen.lookAgain);
  screen.usePanel(panel.draw);
  client.onUpdate(armBack);
  later.playSounds(page);
  later.showWaits(page);
  later.showLiveStatistics(page, clock);
  later.showClassicFrame(page, clock);
  return { dialogs, offline };
}

function start() {
  if (!byId("failure-browser").hidden) return never(); // too-old.js has turned this browser away
  const pageLoaded = loadTheRest().catch(() => {
    showFailure("download");
    return never();
  });
  let settingsProblem = settings.problemAtStart;
  client.connect({
    pageLoaded,
    onProgress: showProgress,
    onFailed: showFailure,
    // Any sooner, and the service worker would download the large files a second time.
    onCached: async () => (await pageLoaded).offline.settleIn(),
    onStarted() {
      showEngineState("ready");
      // Only now, so that what the engine says of its own stored data does not replace it.
      if (settingsProblem) messages.warn(t(`stored.settings-${settingsProblem}`));
      settingsProblem = undefined;
    },
    onRestarting(wasAskedFor) {
      showEngineState("loading");
      if (!wasAskedFor) messages.notify(t("engine.restarted"), { important: true });
    },
  });
  return pageLoaded;
}

/** @returns {Promise<never>} */
function never() {
  return new Promise(() => {});
}
