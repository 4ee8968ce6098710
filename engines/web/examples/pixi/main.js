import { Application, Assets, Container, Sprite, Text } from "pixi.js";
import { World } from "duskline";
import { DusklineLevel } from "duskline/pixi";

const app = new Application();
await app.init({ resizeTo: window, preference: "webgl" });
document.body.append(app.canvas);
const camera = app.stage.addChild(new Container({ scale: 1.5 }));
const hero = new Sprite({ texture: await Assets.load("hero.png"), anchor: { x: 0.5, y: 1 }, x: 700, y: 440 });

const world = await World.load("levels/village.dusk");
const level = camera.addChild(new DusklineLevel(world));
camera.addChild(hero);
level.stand(hero);
level.addLight(hero, { offset: { x: 18, y: -14 } });
world.dayLength = 120;
app.ticker.add((ticker) => world.advance(ticker.deltaMS / 1000));

const label = app.stage.addChild(new Text({ x: 12, y: 8, style: { fill: "white", fontSize: 18 } }));
const keys = new Set();
onkeydown = (event) => keys.add(event.key);
onkeyup = (event) => keys.delete(event.key);
app.ticker.add((ticker) => {
    const step = (less, more) => (keys.has(more) - keys.has(less)) * ticker.deltaMS * 0.12;
    const across = step("ArrowLeft", "ArrowRight");
    hero.position.set(hero.x + across, hero.y + step("ArrowUp", "ArrowDown"));
    hero.scale.x = Math.sign(across) || hero.scale.x;
    camera.pivot.copyFrom(hero.position);
    camera.position.set(app.screen.width / 2, app.screen.height / 2);
    label.text = `Light ${Math.round(100 * world.brightness(hero.position))}%`;
});
Object.assign(window, { world, hero }); // To play with in the console.
