// Lays out what the duskline command hands to the web, beside its other adapters.
import { buildSync } from "esbuild";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";

// The comments stay in the type declarations. Names stay, for stack traces.
buildSync({
    entryPoints: ["dist/*.js"],
    outdir: "dist",
    allowOverwrite: true,
    minifyWhitespace: true,
    minifySyntax: true,
});

const out = "../../build/lib/duskline/web";
rmSync(out, { recursive: true, force: true });
cpSync("dist", `${out}/duskline`, { recursive: true, filter: (file) => !file.includes("viewer") });
cpSync("../../LICENSE", `${out}/duskline/LICENSE.txt`);
cpSync("../../LICENSE", "dist/LICENSE.txt");

const [viewer] = buildSync({
    entryPoints: ["dist/viewer/main.js"],
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
}).outputFiles;
const page = readFileSync("src/viewer/page.html", "utf8");
writeFileSync(`${out}/page.html`, page.replace("/* viewer */", () => viewer.text));
rmSync("dist/viewer", { recursive: true });
