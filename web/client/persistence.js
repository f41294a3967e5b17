// Keeps the browser from clearing the game and the records when it wants space.

/** Ask only where asking shows the player no prompt. */
export async function askToPersist() {
  try {
    const name = /** @type {PermissionName} */ ("persistent-storage");
    const mayPrompt = navigator.userAgent.includes("Firefox");
    if (mayPrompt && (await navigator.permissions.query({ name })).state !== "granted") return;
    await navigator.storage.persist();
  } catch {
    // Storage is then kept on the browser's usual terms.
  }
}

/** Whether this is Safari, which clears them after a week away, and has not promised otherwise. */
export async function isAtRisk() {
  if (!/Safari/.test(navigator.userAgent) || /Chrom|Android/.test(navigator.userAgent))
    return false;
  try {
    return !(await navigator.storage.persisted());
  } catch {
    return true; // on plain HTTP it cannot be asked
  }
}
