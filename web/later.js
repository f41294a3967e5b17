// All that the first screen can do without. One entry gives one chunk, and the fewest bytes first.

export { addExtras } from "./board/extras.js";
export { loadLanguage } from "./client/language.js";
export { createOffline } from "./client/offline.js";
export { createDialogs } from "./dialogs/dialogs.js";
export { guardBack } from "./frame/back.js";
export { showClassicFrame } from "./frame/classic.js";
export { guardAgainstDoublePresses } from "./frame/double-press.js";
export { showLiveStatistics } from "./frame/live.js";
export { listenToShortcuts } from "./frame/shortcuts.js";
export { playSounds } from "./frame/sounds.js";
export { tellOfReplies } from "./frame/telling.js";
export { showWaits } from "./frame/waiting.js";
export { createPanel } from "./panels/panel.js";
