import * as Phaser from "phaser";
import { World } from "duskline";
import { DusklineLevel, webgl2 } from "duskline/phaser";

const world = await World.load("levels/village.dusk");
world.dayLength = 120;

class Village extends Phaser.Scene {
    preload() {
        this.load.image("hero", "hero.png");
    }

    create() {
        const level = new DusklineLevel(this, world);
        this.hero = this.add.sprite(700, 440, "hero").setOrigin(0.5, 1);
        level.stand(this.hero);
        level.addLight(this.hero, { offset: { x: 18, y: -14 } });
        level.on("moment", (name) => world.setState("rain", name === "dawn" ? 1 : 0));

        this.keys = this.input.keyboard.createCursorKeys();
        this.cameras.main.setZoom(1.5).setBounds(0, 0, world.size.x, world.size.y).startFollow(this.hero);
        Object.assign(window, { world, hero: this.hero }); // To play with in the console.
    }

    update(_time, milliseconds) {
        const step = (less, more) => (more.isDown - less.isDown) * milliseconds * 0.12;
        const across = step(this.keys.left, this.keys.right);
        this.hero.x += across;
        this.hero.y += step(this.keys.up, this.keys.down);
        this.hero.scaleX = Math.sign(across) || this.hero.scaleX;
    }
}

new Phaser.Game({ ...webgl2(), scale: { mode: Phaser.Scale.RESIZE }, scene: Village });
