// Writes the playground's files into the service, or into the folder given as an argument.
import { copyFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const here = fileURLToPath(new URL(".", import.meta.url));
const outdir = resolve(process.argv[2] ?? join(here, "../../service/skerry_service/static/playground"));
const banner = "/* Generated from clients/playground by `npm run build`. Do not edit. */";

buildSync({
    absWorkingDir: here,
    entryPoints: { playground: "src/play/main.ts", score: "src/score/main.ts", style: "src/styles/all.css" },
    outdir,
    bundle: true,
    minify: true,
    format: "esm",
    target: ["es2022", "safari16"],
    banner: { js: banner, css: banner },
});
for (const name of ["index.html", "score.html", "icon.svg"]) copyFileSync(join(here, "src", name), join(outdir, name));
