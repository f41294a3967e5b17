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

/** Whether the browser has promised not to clear them. On plain HTTP it cannot be asked. */
export async function isPersistent() {
  try {
    return await navigator.storage.persisted();
  } catch {
    return false;
  }
}
