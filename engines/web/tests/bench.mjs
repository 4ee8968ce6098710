// Times the benchmark's scenes in one browser: in Phaser with Duskline's level, and with Phaser's own lights.
// usage: node tests/bench.mjs [SEED] [SCENE...]
import { execFileSync } from "node:child_process";

import { Lab, root } from "./support.mjs";

const [seed = "0", ...scenes] = process.argv.slice(2);
const lab = await new Lab().start();
execFileSync(`${root}/build/bin/duskline-games`, [seed, "--write", lab.folder]);

// As in the other benchmarks, a tenth of the lights move, and the camera pans 1.3 px a frame.
async function time([file, isOurs, frames]) {
    const { layers, sky } = await (await fetch(file)).json();
    const objects = layers.flatMap((layer) => layer.objects);
    const ofType = (type) => objects.filter((object) => object.type === type);
    const world = isOurs && (await duskline.World.load(file));
    const ambient = parseInt(sky.ambient.slice(1), 16);
    const scene = await new Promise((done) => {
        const preload = function () {
            for (const image of new Set(isOurs ? [] : ofType("sprite").map((sprite) => sprite.image))) this.load.image(image, image);
        };
        const create = function () {
            done(this);
        };
        const render = { maxLights: 1 };
        window.game = new Phaser.Game({ ...adapter.webgl2(), width: 1280, height: 720, render, banner: false, audio: { noAudio: true }, scene: { preload, create } });
    });
    game.loop.stop();
    const homes = ofType("light").map(({ position: [x, y] }) => ({ x, y }));
    let move;
    let most = 0;
    if (isOurs) {
        new adapter.DusklineLevel(scene, world);
        const lights = world.objects("light");
        move = (i, to) => world.setPosition(lights[i], to);
    } else {
        scene.lights.enable().setAmbientColor(ambient);
        for (const { image, position } of ofType("sprite")) scene.add.image(...position, image).setLighting(true);
        const lights = ofType("light").map((light) =>
            scene.lights.addLight(...light.position, light.glare + light.fade, parseInt(light.color.slice(1), 16), light.intensity ?? 1),
        );
        // Its shader loops up to the cap, so that is no higher than it must be to draw all that are in view.
        const isInView = ({ x, y, radius }) => x + radius > -16 && x - radius < 1296 + 1.3 * frames && y + radius > -16 && y - radius < 736;
        most = game.renderer.config.maxLights = scene.lights.maxLights = lights.filter(isInView).length;
        move = (i, to) => lights[i].setPosition(to.x, to.y);
    }
    const { gl } = game.renderer;
    const times = [];
    for (let frame = -3; frame < frames; ++frame) {
        const start = performance.now();
        for (let i = 0; i < homes.length / 10; ++i)
            move(i, { x: homes[i].x + 16 * Math.cos(i + frame / 10), y: homes[i].y + 16 * Math.sin(i + frame / 10) });
        scene.cameras.main.scrollX = 1.3 * Math.max(frame, 0);
        game.step(start, 1000 / 60);
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
        if (frame >= 0) times.push(performance.now() - start);
    }
    return [times.sort((a, b) => a - b)[frames >> 1], most];
}

console.log("| Scene | Duskline | Phaser's lights | Their cap | Times as fast |\n|---|---|---|---|---|");
for (const scene of scenes.length > 0 ? scenes : ["festival"]) {
    lab.duskline("export", `${scene}.dusk`, "-o", "levels");
    const results = [];
    for (const run of [[`levels/${scene}.dusk`, true, 31], [`${scene}.dusk`, false, 5]]) {
        const page = await lab.withModules({ duskline: "./dist/index.js", Phaser: "phaser", adapter: "./dist/phaser.js" });
        results.push(await page.evaluate(time, run));
        if (page.troubles.length > 0) throw new Error(page.troubles.join("\n"));
        await page.close();
    }
    const [[ours], [theirs, cap]] = results;
    console.log(`| ${scene} | ${ours.toFixed(1)} | ${theirs.toFixed(0)} | ${cap} | ${(theirs / ours).toFixed(1)} |`);
}
await lab.stop();
