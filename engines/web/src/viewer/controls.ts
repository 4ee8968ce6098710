import { type Color, type Handle, type Point, SCENE, type World } from "../index.js";
import { texts } from "./texts.js";

export function element<Kind extends HTMLElement>(selector: string): Kind {
    return document.querySelector<Kind>(selector)!;
}

const isPressed = (button: HTMLElement) => button.ariaPressed === "true";
const press = (button: HTMLElement, pressed: boolean) => (button.ariaPressed = String(pressed));

/** The sky through the day, for the slider's track. */
function dayOf(world: World): string {
    const { hour } = world;
    const stops = Array.from({ length: 49 }, (_, half) => {
        world.hour = half / 2;
        const sky = world.get(SCENE, "sky.ambient") as Required<Color>;
        const night = world.get(SCENE, "sky.night") as Required<Color>;
        const level = (key: "r" | "g" | "b") => 255 * (sky[key] * (1 - night.a) + night[key] * night.a);
        return `rgb(${level("r")} ${level("g")} ${level("b")})`;
    });
    world.hour = hour;
    return `linear-gradient(to right, ${stops.join()})`;
}

/** The bar under the picture. */
export class Controls {
    private readonly play = element("#play");
    private readonly slider = element<HTMLInputElement>("#hour");
    private readonly lanternButton = element("#lantern");
    private readonly statesOn = new Set<string>();
    private lantern?: Handle;

    constructor(private world: World) {
        this.play.onclick = () => this.togglePlay();
        this.slider.ariaLabel = texts.hour;
        this.slider.oninput = () => {
            this.world.dayLength = 0;
            this.world.hour = this.slider.valueAsNumber / 60;
        };
        this.lanternButton.textContent = texts.lantern;
        this.lanternButton.onclick = () => press(this.lanternButton, !isPressed(this.lanternButton));
        press(this.lanternButton, matchMedia("(hover: hover)").matches);
        element("footer").hidden = false;
    }

    togglePlay(): void {
        this.world.dayLength = this.world.dayLength > 0 ? 0 : 40;
    }

    show(world: World): void {
        this.world = world;
        this.lantern = undefined;
        this.slider.style.setProperty("--day", dayOf(world));
        const { cues } = world;
        const buttons = world.states.map((name) => {
            const button = document.createElement("button");
            button.textContent = name;
            if (cues.includes(name)) {
                button.className = "cue";
                button.onclick = () => world.playCue(name);
                return button;
            }
            if (world.state(name) === 1) this.statesOn.add(name);
            press(button, this.statesOn.has(name));
            button.onclick = () => {
                if (!this.statesOn.delete(name)) this.statesOn.add(name);
                press(button, this.statesOn.has(name));
                world.setState(name, Number(this.statesOn.has(name)), 1.5);
            };
            return button;
        });
        element("#states").replaceChildren(...buttons);
    }

    /** In each frame. */
    update(pointer: Point | undefined): void {
        const { world } = this;
        const minutes = Math.floor(world.hour * 60 + 1e-6);
        const clock = [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");
        const label = world.dayLength > 0 ? texts.pause : texts.play;
        if (this.play.textContent !== label) this.play.textContent = label;
        if (this.slider.ariaValueText !== clock) {
            this.slider.valueAsNumber = minutes;
            element("#clock").textContent = this.slider.ariaValueText = clock;
        }
        if (pointer && isPressed(this.lanternButton)) {
            world.setPosition((this.lantern ??= world.addLight(pointer, "Lantern")), pointer);
        } else if (this.lantern !== undefined) {
            world.remove(this.lantern);
            this.lantern = undefined;
        }
    }
}
