// Runs a built site's own worker under Node, dressed as a browser's, with the site's files as host.
// Usage: node worker.mjs SITE
// Each line of input is a request for the engine, or the list of what the host is to do to the next
// downloads of each file's rest: "cut", "corrupt" or "missing". It holds those back until then.
// Each of the worker's messages is printed after a zero, to tell it from what Node itself prints.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const base = pathToFileURL(`${process.argv[2]}/`).href;
const read = (file) => readFileSync(new URL(file, base));
const script = (file) => `data:text/javascript;base64,${btoa(read(file).toString("latin1"))}`;
const release = JSON.parse(/id="release">(.*?)<\/script>/.exec(read("index.html"))[1]);
const { runtime } = release;
// Its own address would be the whole of its text, in every stack trace.
Error.stackTraceLimit = 0;
[runtime.glue, runtime.loader] = [script(runtime.glue), script(runtime.loader)];

let letThrough;
const faults = new Promise((resolve) => (letThrough = resolve));
const tries = {};
const DAMAGE = {
  cut: (bytes) => new Response(bytes.subarray(0, bytes.length / 2)),
  corrupt: (bytes) => new Response(bytes.fill(7, 2000, 2004)),
  missing: () => new Response(null, { status: 404 }),
};

async function fetch(url) {
  if (!`${url}`.includes("/rest-")) return new Response(read(url));
  tries[url] = (tries[url] ?? -1) + 1;
  return DAMAGE[(await faults)[tries[url]]]?.(read(url)) ?? new Response(read(url));
}

const realTimeout = setTimeout;
new Response(); // Node loads this on first use, and needs to be itself for that
Object.assign(process, { browser: true, type: "renderer" });
Object.defineProperty(globalThis, "navigator", { value: { onLine: true, userAgent: "" } });
Object.assign(globalThis, {
  self: globalThis,
  location: new URL(base),
  WorkerGlobalScope: Object,
  fetch,
  setTimeout: (run, delay) => realTimeout(run, delay / 100),
  postMessage: (message) => "progress" in message || console.log(`\0${JSON.stringify(message)}`),
});
process.on("unhandledRejection", (reason) => self.onunhandledrejection({ reason }));
await import(script(release.worker));
self.onmessage({ data: { release, base } });
for await (const line of createInterface({ input: process.stdin })) {
  if (line.startsWith("[")) letThrough(JSON.parse(line));
  else self.onmessage({ data: line });
}
process.exit();
