// The pages of `duskline share` and of `export --for web`.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { agreement, assertAlike, finish, Lab, pictureOf, pixelAt, sample } from "./support.mjs";

const lab = await new Lab().start();
after(() => lab.stop());

async function shared(source, hash = "", options, browser) {
    lab.duskline("share", source, "-o", "page.html");
    const page = await lab.open(`${pathToFileURL(lab.path("page.html"))}#${hash}`, options, browser);
    await page.waitForSelector("body[data-state]", { state: "attached" });
    return page;
}

const frames = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

for (const name of ["village", "dungeon", "mine", "street", "keep/keep-lit", "harbour/harbour-lit"]) {
    for (const [hour, state] of [["22"], ["9"], ["18", "storm"]]) {
        test(`${name} at ${hour} ${state ?? ""} is what render draws`, async (t) => {
            const expected = lab.render(sample(name), "--hour", hour, ...(state ? ["--state", state] : []));
            const page = await shared(sample(name), `hour=${hour}&bare${state ? `&state=${state}` : ""}`);
            t.diagnostic(assertAlike(await pictureOf(page, expected.width, expected.height), expected));
            assert.equal(await page.evaluate(() => document.querySelector("canvas").getContext("webgl2").getError()), 0);
            assert.equal(page.asked.length, 1);
            assert.ok(name !== "village" || statSync(lab.path("page.html")).size < 6e6);
            await finish(page);
        });
    }
}

// White by day and black by night, with a red square in the middle that always shows.
lab.image("red.png", 20, 20, () => [255, 0, 0, 255]);
const evil = '</script><img src=x onerror="document.title=1">&amp;';
const room = "<b>a & 夜.dusk";
lab.scene(
    room,
    {
        size: [400, 200],
        background: "#ffffff",
        sky: { ambient: { keys: [{ hour: 0, value: "#000000" }, { hour: 12, value: "#ffffff" }] } },
        states: [
            { name: evil, changes: [{ set: "background", to: "#00ff00" }] },
            { name: "flash", length: 600, changes: [{ set: "background", to: "#0000ff" }] },
        ],
    },
    [{ type: "sprite", image: "red.png", position: [200, 100], glow: { strength: 1 } }],
);

async function squareIn(page) {
    await frames(page);
    const png = await pictureOf(page);
    const xs = [];
    for (let i = 0; i < png.data.length; i += 4) if (png.data[i] > 240 && png.data[i + 1] < 20) xs.push((i / 4) % png.width);
    const [left, right] = [xs.reduce((a, b) => Math.min(a, b)), xs.reduce((a, b) => Math.max(a, b))];
    return { middle: (left + right) / 2, side: right - left + 1 };
}

async function showsAt(page, x, y, isRight) {
    for (let tries = 0; !isRight(pixelAt(await pictureOf(page), x, y)); ++tries) assert.ok(tries < 60, `${isRight} at ${x}, ${y}`);
}

test("the mouse and keys work the controls, and names stay text", async () => {
    const page = await shared(room, "hour=12", { viewport: { width: 800, height: 500 } });
    assert.equal(await page.title(), "<b>a & 夜");
    assert.equal(await page.locator("img, b").count(), 1);
    const first = await squareIn(page);
    await page.mouse.move(400, 200);
    await page.mouse.wheel(0, -347);
    assert.ok(Math.abs((await squareIn(page)).side / first.side - 2) < 0.1);
    await page.mouse.down();
    await page.mouse.move(500, 200, { steps: 4 });
    await page.mouse.up();
    assert.ok(Math.abs((await squareIn(page)).middle - first.middle - 100) < 2);
    await page.keyboard.press("ArrowRight");
    assert.ok(Math.abs((await squareIn(page)).middle - first.middle - 52) < 2);
    await page.keyboard.press("0");
    assert.deepEqual(await squareIn(page), first);

    await page.locator("#hour").press("Home");
    await page.mouse.move(100, 200);
    await showsAt(page, 100, 240, ([red]) => red > 100);
    await showsAt(page, 780, 200, ([red]) => red < 5);
    assert.equal(await page.textContent("#clock"), "00:00");
    await page.click("#play");
    await page.waitForFunction(() => document.querySelector("#clock").textContent > "00:10");
    await page.locator("#hour").click();
    await frames(page);
    assert.match(await page.textContent("#clock"), /^(11|12):/);
    await page.getByRole("button", { name: evil }).click();
    await showsAt(page, 50, 200, ([red, green]) => red < 5 && green > 240);
    await page.getByRole("button", { name: "flash" }).click();
    await showsAt(page, 50, 200, ([, green, blue]) => green < 5 && blue > 240);
    await finish(page);
});

test("it fits a phone, and fingers pan and pinch", async () => {
    const page = await shared(room, "hour=12", { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });
    for (const control of ["#play", "#hour", "#lantern", "#fit", "#states"]) {
        const box = await page.locator(control).boundingBox();
        assert.ok(box.x >= 0 && box.x + box.width <= 360 && box.y + box.height <= 640 && box.height >= 36, control);
    }
    const session = await page.context().newCDPSession(page);
    const swipe = async (from, to) => {
        for (const [type, xs] of [["touchStart", from], ["touchMove", to], ["touchEnd", []]]) {
            await session.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((x, id) => ({ x, y: 240, id })) });
            await page.waitForTimeout(300); // Or it would be a fling, and the next tap would only stop that.
        }
    };
    const first = await squareIn(page);
    await swipe([140, 220], [60, 300]);
    assert.ok(Math.abs((await squareIn(page)).side / first.side - 3) < 0.2);
    await swipe([100], [160]);
    assert.ok(Math.abs((await squareIn(page)).middle - first.middle - 60) < 3);
    await page.tap("#fit");
    await page.waitForTimeout(500);
    assert.deepEqual(await squareIn(page), first);
    await finish(page);
});

test("it comes back after a lost context", async () => {
    const page = await shared(sample("street"), "bare");
    const before = await pictureOf(page);
    await page.evaluate(async () => {
        const canvas = document.querySelector("canvas");
        const heard = (name) => new Promise((done) => canvas.addEventListener(name, () => setTimeout(done), { once: true }));
        const switcher = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
        for (let turn = 0; turn < 2; ++turn) {
            switcher.loseContext();
            await heard("webglcontextlost");
            switcher.restoreContext();
            await heard("webglcontextrestored");
        }
    });
    assert.equal(agreement(before, await pictureOf(page), 0), 1);
    page.troubles = page.troubles.filter((text) => !text.includes("CONTEXT_LOST_WEBGL"));
    await finish(page);
});

test("without WebGL 2 it shows a still picture, and says why", async () => {
    const page = await shared(room, "", {}, await lab.launch(["--disable-webgl2"]));
    assert.match(await page.textContent("#notice"), /no WebGL 2/);
    assert.ok(pixelAt(await pictureOf(page), 640, 360)[1] < 30 && pixelAt(await pictureOf(page), 100, 360)[1] > 240);
    await finish(page);
});

test("a project lists its levels, in one file and from a server", async () => {
    for (const [name, color] of [["west", "#ff0000"], ["e<a>st", "#0000ff"]])
        lab.write(`maps/${name}.tmx`, `<map width="20" height="10" tilewidth="16" tileheight="16" backgroundcolor="${color}"/>`);
    lab.duskline("import", "maps", "-o", "maps/game.duskproject");
    lab.duskline("export", "maps/game.duskproject", "-o", "site", "--for", "web");
    for (const page of [await shared("maps/game.duskproject"), await lab.open("site/index.html")]) {
        await page.waitForSelector("body[data-state=live]");
        assert.deepEqual((await page.locator("option").allTextContents()).sort(), ["e<a>st", "west"]);
        for (const [name, channel] of [["west", 0], ["e<a>st", 2]]) {
            await page.selectOption("#levels", name);
            await showsAt(page, 640, 300, (rgb) => rgb[channel] > 240);
        }
        await finish(page);
    }
    assert.ok(!readFileSync(lab.path("page.html"), "utf8").includes("duskline 夜-"));
});

test("the day's film plays, in the right colours, at a tenth of the GIF's size", async (t) => {
    for (const film of ["day.webm", "day.gif"]) lab.duskline("sheet", sample("village"), "-o", film);
    const [small, large] = ["day.webm", "day.gif"].map((film) => statSync(lab.path(film)).size);
    t.diagnostic(`${small} and ${large} bytes`);
    assert.ok(10 * small <= large);
    lab.write("film.html", '<link rel="icon" href="data:,"><body style="margin: 0"><video muted src="day.webm"></video>');
    const page = await lab.open("film.html");
    await page.waitForFunction(() => document.querySelector("video").readyState >= 2);
    assert.ok(agreement(await pictureOf(page, 640, 360), lab.render(sample("village"), "--scale", "0.5"), 16) > 0.95);
    const seconds = await page.evaluate(async () => {
        const video = document.querySelector("video");
        await video.play();
        await new Promise((done) => (video.onended = done));
        return video.currentTime;
    });
    assert.ok(Math.abs(seconds - 9.6) < 0.1);
    await finish(page);
});
