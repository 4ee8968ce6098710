// Chromium from the PATH, a server for a folder of the test's own, and the duskline of build/.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";

import { buildSync } from "esbuild";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";

export const web = path.resolve(import.meta.dirname, "..");
export const root = path.resolve(web, "../..");
export const sample = (name) => `${root}/resources/samples/${name.includes("/") ? name : `${name}/${name}`}.dusk`;

export class Lab {
    folder = mkdtempSync(path.join(tmpdir(), "duskline 夜-"));
    browsers = [];

    async start() {
        const types = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
        this.server = createServer((request, response) => {
            const file = path.join(this.folder, decodeURIComponent(new URL(request.url, "http://localhost").pathname));
            const isThere = file.startsWith(this.folder) && existsSync(file);
            response.writeHead(isThere ? 200 : 404, { "content-type": types[path.extname(file)] ?? "application/octet-stream" });
            response.end(isThere ? readFileSync(file) : "");
        });
        await new Promise((done) => this.server.listen(0, "127.0.0.1", done));
        this.url = `http://127.0.0.1:${this.server.address().port}`;
        await this.launch(["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]);
        return this;
    }

    async launch(args) {
        const executablePath = execFileSync("which", ["chromium"]).toString().trim();
        this.browsers.push(await chromium.launch({ executablePath, args }));
        return this.browsers.at(-1);
    }

    async stop() {
        await Promise.all(this.browsers.map((browser) => browser.close()));
        this.server.close();
        rmSync(this.folder, { recursive: true });
    }

    path = (name) => path.join(this.folder, name);

    write(name, content) {
        mkdirSync(path.dirname(this.path(name)), { recursive: true });
        writeFileSync(this.path(name), content);
    }

    scene(name, settings, objects = []) {
        this.write(name, JSON.stringify({ format: "duskline", version: 2, ...settings, layers: [{ objects }] }));
    }

    image(name, width, height, colorAt) {
        const png = new PNG({ width, height });
        for (let i = 0; i < width * height; ++i) png.data.set(colorAt(i % width, Math.floor(i / width)), 4 * i);
        this.write(name, PNG.sync.write(png));
    }

    duskline(...args) {
        return execFileSync(`${root}/build/bin/duskline`, args, { cwd: this.folder, stdio: "pipe" }).toString();
    }

    /** On black. */
    render(scene, ...options) {
        this.duskline("render", scene, "-o", "render.png", ...options);
        const png = PNG.sync.read(readFileSync(this.path("render.png")));
        png.data.forEach((level, i) => (png.data[i] = i % 4 === 3 ? level : Math.round((level * png.data[i | 3]) / 255)));
        return png;
    }

    /** A page that notes its requests, and all that goes wrong in it. A GL error is a warning. */
    async open(url, options = {}, browser = this.browsers[0]) {
        const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
        page.setDefaultTimeout(120_000);
        Object.assign(page, { troubles: [], asked: [] });
        page.on("console", (message) => {
            if (["error", "warning"].includes(message.type()) && !message.text().includes("GPU stall")) page.troubles.push(message.text());
        });
        page.on("pageerror", (error) => page.troubles.push(error.message));
        page.on("request", (request) => request.url().startsWith("data:") || page.asked.push(request.url()));
        await page.goto(url.startsWith("file:") ? url : `${this.url}/${url}`);
        return page;
    }

    /** A page in which each of these modules is a global. */
    async withModules(modules) {
        const contents = Object.entries(modules).map(([name, from]) => `import * as ${name} from "${from}"; window.${name} = ${name};`);
        buildSync({ stdin: { contents: contents.join("\n"), resolveDir: web }, bundle: true, format: "esm", outfile: this.path("lib.js") });
        copyFileSync(`${web}/dist/duskline.wasm`, this.path("duskline.wasm"));
        this.write("lib.html", '<link rel="icon" href="data:,"><body style="margin: 0; background: #000"><script type="module" src="lib.js"></script>');
        return this.open("lib.html");
    }
}

export async function pictureOf(page, width, height) {
    return PNG.sync.read(await page.screenshot(width ? { clip: { x: 0, y: 0, width, height } } : {}));
}

export const pixelAt = (png, x, y) => [...png.data.subarray(4 * (y * png.width + x), 4 * (y * png.width + x) + 3)];

/** The share of the pixels that are within so many levels. */
export function agreement(a, b, levels) {
    assert.deepEqual([a.width, a.height], [b.width, b.height]);
    let count = 0;
    for (let i = 0; i < a.data.length; i += 4)
        count += [0, 1, 2].every((channel) => Math.abs(a.data[i + channel] - b.data[i + channel]) <= levels);
    return count / (a.width * a.height);
}

export function assertAlike(a, b) {
    const share = agreement(a, b, 4);
    assert.ok(share >= 0.995, `only ${(100 * share).toFixed(2)}% of the pixels are within 4 levels`);
    return share;
}

export async function finish(page) {
    assert.deepEqual([...new Set(page.troubles)], []);
    await page.close();
}
