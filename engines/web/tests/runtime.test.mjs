// The package's own interface, and its adapters.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";

import { agreement, assertAlike, finish, Lab, pictureOf, pixelAt, root, sample, web } from "./support.mjs";

const lab = await new Lab().start();
after(() => lab.stop());
lab.duskline("export", sample("village"), "-o", "levels");
lab.image("art.png", 320, 200, (x, y) => [x * 0.79, y, 255 - y, 255]);
lab.image("hero.png", 20, 30, (x, y) => [255, 12 * x, 8 * y, 255]);
const night = { size: [320, 200], sky: { ambient: "#404060" } };
lab.scene("dark.dusk", night);
lab.scene("lit.dusk", night, [
    { type: "sprite", image: "art.png", position: [160, 100] },
    { type: "light", position: [100, 80] },
    { type: "occluder", shape: "circle", radius: 10, position: [140, 90] },
]);
lab.scene("day.dusk", { size: [320, 200] });
const modules = { duskline: "./dist/index.js" };

test("the package is under 700 KiB gzipped", (t) => {
    const files = readdirSync(`${web}/dist`).filter((file) => /\.(js|wasm)$/.test(file));
    const size = files.reduce((sum, file) => sum + gzipSync(readFileSync(`${web}/dist/${file}`)).length, 0);
    t.diagnostic(`${size} bytes`);
    assert.ok(size < 700 * 1024);
});

test("values, handles and errors cross over", async () => {
    const page = await lab.withModules(modules);
    const seen = await page.evaluate(async () => {
        const { World, SCENE } = duskline;
        const failure = async (work) => Promise.resolve().then(work).then(() => "none", (error) => `${error.name} ${error.code}: ${error.message}`);
        const world = await World.load("levels/village.dusk");
        const lamp = world.addLight({ x: 3, y: 4 }, "Torch");
        world.set(lamp, "color", { r: 1, g: 0, b: 0 });
        world.set(lamp, "shadows", false);
        world.set(lamp, "name", "灯");
        world.setCustom(lamp, "gold", 7);
        world.setTag(lamp, "mine");
        await world.fetching(() => world.set(lamp, "cookie", "../hero.png"));
        Object.assign(world, { hour: 18, dayLength: 24 });
        const moments = world.advance(2);
        const [near] = world.lampsNear({ x: 470, y: 410 }, 80);
        const lit = world.brightness({ x: 470, y: 460 });
        world.putOut(near);
        const later = await World.load("levels/village.dusk");
        const leftOut = await later.restore(world.save());
        const result = {
            values: ["color", "shadows", "position"].map((key) => world.get(lamp, key)),
            found: [world.find("灯") === lamp, world.tagged("mine")[0] === lamp, world.find("none"), world.custom(lamp, "gold")],
            clock: [moments, later.hour, later.dayLength, later.time, later.paused],
            restored: [leftOut, later.lampsNear(near.position, 1)[0].isPutOut, later.brightness({ x: 470, y: 460 }) < lit - 0.02],
            errors: [
                await failure(() => world.set(lamp, "colour", 1)),
                await failure(() => later.position(lamp)),
                await failure(() => world.set(SCENE, "sky.night", undefined)),
                await failure(() => World.load("art.png")),
                await failure(() => World.load("gone.dusk", { read: () => undefined })),
            ],
        };
        world.dispose();
        return { ...result, afterwards: await failure(() => world.hour) };
    });
    assert.deepEqual(seen.values, [{ r: 1, g: 0, b: 0, a: 1 }, false, { x: 3, y: 4 }]);
    assert.deepEqual(seen.found, [true, true, undefined, 7]);
    assert.deepEqual(seen.clock, [["dusk"], 20, 24, 2, false]);
    assert.deepEqual(seen.restored, [[], true, true]);
    [/bad-argument.*"colour"/, /stale-handle/, /bad-argument/, /bad-file.*art.png/, /bad-file.*gone.dusk/].forEach((cause, i) =>
        assert.match(seen.errors[i], cause),
    );
    assert.match(seen.afterwards, /^DusklineError.*disposed/);
    assert.deepEqual(page.asked.filter((url) => /_[a-z]+\.png/.test(url) && !url.includes("/hero_")), []);
    page.troubles = page.troubles.filter((text) => !text.includes("404"));
    await finish(page);
});

test("a scene that is no export finds the normal maps beside its images", async () => {
    cpSync(`${root}/resources/samples/dungeon`, lab.path("a #1"), { recursive: true });
    const page = await lab.withModules(modules);
    await page.evaluate(async () => {
        const world = await duskline.World.load("a %231/dungeon.dusk");
        const canvas = document.body.appendChild(Object.assign(document.createElement("canvas"), { width: 1280, height: 720 }));
        new duskline.Renderer(canvas.getContext("webgl2")).draw(world, { centre: { x: 640, y: 360 } });
    });
    assertAlike(await pictureOf(page), lab.render(sample("dungeon")));
    page.troubles = page.troubles.filter((text) => !text.includes("404"));
    await finish(page);
});

// Each makes a game of 320 by 200, and gives what the tests need in the same words.
const engines = {
    pixi: {
        modules: { ...modules, engine: "pixi.js", adapter: "./dist/pixi.js" },
        start: async () => {
            const app = new engine.Application();
            await app.init({ width: 320, height: 200, antialias: true });
            document.body.append(app.canvas);
            const textures = await engine.Assets.load(["art.png", "hero.png"]);
            for (const texture of Object.values(textures)) texture.source.scaleMode = "nearest";
            const camera = app.stage.addChild(new engine.Container());
            window.game = {
                level: (world, options) => camera.addChild(new adapter.DusklineLevel(world, options)),
                sprite: (name, x, y) => camera.addChild(new engine.Sprite({ texture: textures[`${name}.png`], anchor: 0.5, x, y })),
                turn: (sprite, angle, x, y) => Object.assign(sprite, { angle, scale: { x, y } }),
                look: (x, y, zoom, angle) => Object.assign(camera, { pivot: { x, y }, position: { x: 160, y: 100 }, scale: zoom, angle: -angle }),
                filter: () => (camera.filters = [new engine.AlphaFilter()]),
            };
        },
    },
    phaser: {
        modules: { ...modules, engine: "phaser", adapter: "./dist/phaser.js" },
        start: async () => {
            const scene = await new Promise((done) => {
                const preload = function () {
                    for (const name of ["art", "hero"]) this.load.image(name, `${name}.png`);
                };
                const create = function () {
                    done(this);
                };
                new engine.Game({ ...adapter.webgl2(), width: 320, height: 200, pixelArt: true, banner: false, audio: { noAudio: true }, scene: { preload, create } });
            });
            window.game = {
                level: (world, options) => new adapter.DusklineLevel(scene, world, options).setActive(false),
                sprite: (name, x, y) => scene.add.image(x, y, name),
                turn: (sprite, angle, x, y) => sprite.setAngle(angle).setScale(Math.abs(x), y).setFlipX(x < 0),
                look: (x, y, zoom, angle) => scene.cameras.main.setZoom(zoom).setAngle(-angle).centerOn(x, y),
                filter: () => scene.cameras.main.filters.internal.addColorMatrix(),
            };
        },
    },
};

for (const [name, { modules, start }] of Object.entries(engines)) {
    const begin = async () => {
        const page = await lab.withModules(modules);
        await page.evaluate(start);
        page.after = async (work, argument) => {
            await page.evaluate(work, argument);
            await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
            page.troubles = page.troubles.filter((text) => !text.includes("404"));
            return pictureOf(page, 320, 200);
        };
        return page;
    };

    test(`${name} draws a scene under its camera, also through a filter`, async () => {
        const page = await begin();
        const expected = lab.render(sample("village"), "--view", "520,400,160,100", "--scale", "2");
        const shown = await page.after(async () => {
            window.level = game.level(await duskline.World.load("levels/village.dusk"));
            game.look(600, 450, 2, 0);
        });
        assertAlike(shown, expected);
        const turned = await page.after(() => {
            level.angle = 90;
            game.look(-450, 600, 2, 90);
        });
        assertAlike(turned, expected);
        assertAlike(await page.after(() => void game.filter()), expected);
        await finish(page);
    });

    test(`${name} has its own drawing lit, by what its objects carry`, async () => {
        const page = await begin();
        const shown = await page.after(async () => {
            game.sprite("art", 160, 100);
            const level = game.level(await duskline.World.load("dark.dusk"), { lightOnly: true });
            window.carrier = game.sprite("hero", -900, 0);
            level.addLight(carrier, { preset: "", offset: { x: 100, y: -920 } });
            level.addShadow((window.pillar = game.sprite("hero", 140, 90)), { shape: "circle", radius: 10 });
            pillar.alpha = 0;
            Object.assign(carrier, { x: 0, y: 1000 });
        });
        assertAlike(shown, lab.render("lit.dusk"));
        assert.ok(pixelAt(await page.after(() => carrier.destroy()), 100, 80)[2] < pixelAt(shown, 100, 80)[2] - 80);
        await finish(page);
    });

    test(`${name} draws as before round the level, and a standing sprite is the same picture`, async () => {
        const page = await begin();
        const place = async (withLevel) => {
            for (const old of window.all ?? []) old.destroy();
            window.all = [game.sprite("art", 160, 100)];
            const level = withLevel && game.level(await duskline.World.load("day.dusk"));
            [[0, 1, 1], [90, 1, 1], [0, -2, 1], [180, -1, 2]].forEach((turn, i) => {
                all.push(game.sprite("hero", 40 + 70 * i, 60), game.sprite("hero", 40 + 70 * i, 150));
                game.turn(all.at(-2), ...turn);
                if (level) level.stand(all.at(-2));
            });
            window.level = level;
        };
        const own = await page.after(place, false);
        assert.equal(agreement(await page.after(place, true), own, 1), 1);
        const dark = await page.after(() => level.world.set(duskline.SCENE, "sky.ambient", "#000000"));
        assert.ok(pixelAt(dark, 40, 60)[0] < 2 && pixelAt(dark, 40, 150)[0] === 255);
        await finish(page);
    });

    test(`the ${name} example is built from the packed tarball, and is played`, async () => {
        const run = (program, ...args) => execFileSync(program, args, { cwd: lab.path(name), stdio: "pipe" }).toString().trim();
        lab.write(`${name}/package.json`, '{"private": true}');
        const tarball = run("npm", "pack", "--silent", web);
        run("npm", "install", "--silent", `./${tarball}`, name === "pixi" ? "pixi.js" : name, "esbuild");
        cpSync(lab.path(`${name}/node_modules/duskline/examples/${name}`), lab.path(name), { recursive: true });
        cpSync(`${root}/resources/samples/village/art/villager.png`, lab.path(`${name}/hero.png`));
        lab.duskline("export", sample("village"), "-o", `${name}/levels`);
        run("npx", "esbuild", "main.js", "--bundle", "--format=esm", "--outfile=game.js");
        run("cp", "node_modules/duskline/dist/duskline.wasm", ".");

        const page = await lab.open(`${name}/index.html`, { viewport: { width: 640, height: 400 } });
        await page.waitForFunction(() => window.world?.time > 0);
        await page.keyboard.down("ArrowRight");
        await page.waitForFunction(() => hero.x > 740);
        await page.keyboard.up("ArrowRight");
        assert.equal(await page.evaluate(() => world.lampsNear({ x: hero.x + 18, y: hero.y - 14 }, 30).length > 0), true);
        const [red, , blue] = pixelAt(await pictureOf(page), 350, 215);
        assert.ok(red > 120 && red > blue, `the lantern shines: ${red}, ${blue}`);
        await finish(page);

        const guide = readFileSync(`${root}/docs/web.md`, "utf8").split("\n## ").find((part) => part.toLowerCase().startsWith(name));
        const example = readFileSync(`${web}/examples/${name}/main.js`, "utf8");
        for (const line of guide.match(/```js\n([^`]*)```/)[1].split("\n")) assert.ok(example.includes(line.split(" //")[0].trim()), line);
    });
}

test("the guide's own loop runs", async () => {
    lab.duskline("export", sample("village"), "-o", "site", "--for", "web");
    const [, code] = readFileSync(`${root}/docs/web.md`, "utf8").match(/```js\n([^`]*)```/);
    lab.write("site/own.html", `<link rel="icon" href="data:,"><canvas width="320" height="200"></canvas><script type="module">${code}; window.world = world;</script>`);
    const page = await lab.open("site/own.html");
    await page.waitForFunction(() => window.world?.time > 0);
    assert.notDeepEqual(pixelAt(await pictureOf(page), 160, 100), [255, 255, 255]);
    await finish(page);
});
