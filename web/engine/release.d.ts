declare const RELEASE: {
  id: string;
  files: Record<string, string>;
  languages: import("../common/languages.js").Languages;
};

/** The bundler points this at Pyodide's trimmed script. */
declare module "pyodide-glue" {
  const create: unknown;
  export default create;
}
