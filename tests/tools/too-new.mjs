// Finds what style sheets and scripts use that a supported browser lacks, by MDN's tables.
// Input: JSON, with each file's text by its name. Output: JSON, with each file's such features.
// Scripts have no types here, so a method is known by its name alone.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { target } from "../../web/tools/bundling.js";

const require = createRequire(import.meta.url);
const { api, css, javascript, webassembly } = require("@mdn/browser-compat-data");
const [acorn, walk, cssTree, esbuild] = [
  "acorn",
  "acorn-walk",
  "css-tree",
  "../../web/node_modules/esbuild",
].map(require);
const { oldestBrowsers } = require("../../web/package.json");

/** Whether one of the oldest browsers lacks a feature. One that the tables do not list passes. */
function isLacking(feature, isPrefixGiven = () => false) {
  const support = feature?.__compat?.support;
  if (!support) return false;
  const number = (version) => Number.parseFloat(`${version}`.replace("≤", ""));
  return Object.entries(oldestBrowsers).some(([browser, oldest]) =>
    [support[browser]]
      .flat()
      .every(
        (one) =>
          !(number(one.version_added) <= oldest) ||
          number(one.version_removed) <= oldest ||
          one.flags ||
          one.alternative_name ||
          (one.prefix && !isPrefixGiven(one.prefix)),
      ),
  );
}

/** The features in these tables, by name. */
const byName = (tables) =>
  tables.flatMap(Object.entries).reduce((all, [name, feature]) => {
    return all.set(name, [...(all.get(name) ?? []), feature]);
  }, new Map());
const withParts = (table) => [
  table,
  ...Object.entries(table).flatMap(([name, part]) => (name === "__compat" ? [] : withParts(part))),
];
/** A name alone does not say which of its namesakes is meant, so all must be lacking. */
const areLacking = (features) => features?.every((feature) => isLacking(feature));

const CSS_TYPES = byName(withParts(css.types));
const UNITS = [
  [/^[dsl]v/, css.types.length.viewport_percentage_units_dynamic],
  [/^cq/, css.types.length.container_query_length_units],
];

function inStyles(text) {
  const found = [];
  const onParseError = () => found.push("syntax");
  const tree = cssTree.parse(text, { parseCustomProperty: true, onParseError });
  cssTree.walk(tree, function (node) {
    const { type, name, property, unit } = node;
    const check = (label, feature) =>
      isLacking(feature, (prefix) => text.includes(prefix + label)) && found.push(label);
    if (type === "Declaration" && !/^-/.test(property)) {
      if (css.properties[property]) check(property, css.properties[property]);
      else found.push(property);
    }
    if (type === "Identifier" && this.declaration) {
      const owner = css.properties[this.declaration.property];
      if (!isLacking(owner)) check(`${this.declaration.property}: ${name}`, owner?.[name]);
    }
    if (type === "Function" && areLacking(CSS_TYPES.get(name))) found.push(`${name}()`);
    if (type === "Dimension") {
      check(unit, UNITS.find(([kind]) => kind.test(unit))?.[1] ?? css.types.length[unit]);
    }
    if (/^Pseudo/.test(type)) check(`:${name}`, css.selectors[name]);
    if (type === "NestingSelector" || (type === "Rule" && this.rule)) {
      check("nesting", css.selectors.nesting);
    }
    if (type === "Atrule") check(`@${name}`, css["at-rules"][name]);
    if (type === "Feature") check(`@media ${name}`, css["at-rules"].media[name]);
    if (type === "FeatureRange") check("@media range", css["at-rules"].media.range_syntax);
  });
  return found;
}

const OWNERS = { ...api, ...javascript.builtins, WebAssembly: webassembly.api };
const GLOBALS = byName([OWNERS, api.Window, api.WorkerGlobalScope]);
const MEMBERS = byName([api, ...Object.values(OWNERS), ...Object.values(webassembly.api)]);
const INSTANCES = { document: api.Document, navigator: api.Navigator, window: api.Window };

/** What only one engine has is likelier a field of our own, and tsc would refuse it otherwise. */
const isShared = ({ __compat }) =>
  ["chrome", "firefox", "safari"].filter(
    (name) => [__compat?.support[name]].flat()[0]?.version_added,
  ).length > 1;

function* inScript(text) {
  // Syntax is too new if esbuild would rewrite it for these browsers, or cannot.
  const printed = (target) => esbuild.transformSync(text, { target, logLevel: "silent" }).code;
  try {
    if (printed(target) !== printed("esnext")) yield "syntax";
  } catch {
    yield "syntax";
  }

  const [own, names, members] = [new Set(), new Set(), []];
  walk.full(acorn.parse(text, { ecmaVersion: "latest", sourceType: "module" }), (node, _, kind) => {
    if (node.key) own.add(node.key.name);
    if (node.type === "AssignmentExpression" && node.left.object?.type === "ThisExpression") {
      own.add(node.left.property.name);
    }
    if (node.type === "Identifier") (kind === "VariablePattern" ? own : names).add(node.name);
    if (node.type === "MemberExpression" && !node.computed) members.push(node);
  });
  // Shorter names are the minifier's.
  yield* [...names].filter((name) => name[3] && !own.has(name) && areLacking(GLOBALS.get(name)));
  for (const { object, property } of members) {
    const { name } = property;
    const owner = INSTANCES[object.name] ?? OWNERS[object.name];
    if (owner) {
      if (isLacking(owner[`${name}_static`] ?? owner[name])) yield `${object.name}.${name}`;
    } else if (property.type === "Identifier" && !own.has(name)) {
      if (areLacking(MEMBERS.get(name)) && MEMBERS.get(name).some(isShared)) yield `.${name}`;
    }
  }
}

const files = Object.entries(JSON.parse(readFileSync(0, "utf8")));
const features = ([name, text]) => [
  name,
  [...new Set(name.endsWith(".css") ? inStyles(text) : inScript(text))],
];
console.log(JSON.stringify(Object.fromEntries(files.map(features))));
