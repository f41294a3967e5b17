// The release's files. The game in one file has each as a block of the page, under its path.

import { byId } from "./dom.js";

/**
 * @param {string} path
 * @returns {string}
 */
export const embedded = (path) => JSON.parse(byId(path).textContent);

/**
 * @param {string} path
 * @param {string} type
 */
export const addressOf = (path, type) =>
  IS_SINGLE_FILE ? URL.createObjectURL(new Blob([embedded(path)], { type })) : path;

/** @param {string} path */
export const readJson = async (path) =>
  IS_SINGLE_FILE ? JSON.parse(embedded(path)) : (await fetch(path)).json();
