// Results as the contents of files. An entry of its own, since it loads the libraries for XML and graphs.
export { type ScriptFormat, scriptFiles, scriptTables } from "./audiobook/script-files.ts";
export { bookNamer } from "./pages/names.ts";
export { shelfPage } from "./pages/page.ts";
export { studyFiles, studyTables } from "./study/study-files.ts";
