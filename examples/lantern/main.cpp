// Walk about with a lantern while the day passes: put out lamps, call a storm, go through a door,
// and save the game. The editor's F5 runs this.
#include "hero.h"
#include "hero_sheet.h"
#include "journey.h"
#include "window.h"

#include <algorithm>
#include <cmath>
#include <iostream>

namespace {

using duskline::Color;
using duskline::Vec2;

constexpr double secondsPerDay = 240;
constexpr auto keys =
    "Arrows walk, E uses a lamp or a door, L is the lantern, R the storm, T hurries, "
    "P pauses, F5 saves, F9 loads.";

bool isHeld(SDL_Scancode key) {
    return SDL_GetKeyboardState(nullptr)[key] != 0;
}

Vec2 heading() {
    const auto either = [](SDL_Scancode a, SDL_Scancode b) {
        return isHeld(a) || isHeld(b) ? 1.0 : 0.0;
    };
    const Vec2 way{
        either(SDL_SCANCODE_RIGHT, SDL_SCANCODE_D) - either(SDL_SCANCODE_LEFT, SDL_SCANCODE_A),
        either(SDL_SCANCODE_DOWN, SDL_SCANCODE_S) - either(SDL_SCANCODE_UP, SDL_SCANCODE_W)};
    return way / std::max(std::hypot(way.x, way.y), 1.0);
}

double hourCalled(const char* text, const duskline::World& world) {
    char* end = nullptr;
    const double number = SDL_strtod(text, &end);
    const std::optional<double> hour = end != text && *end == 0 ? number : world.moment(text);
    if (!hour)
        throw std::runtime_error("--hour takes a number such as 19.5, or a moment such as dusk");
    return *hour;
}

class Game {
public:
    Game(const char* sceneFile, const char* hour) : journey_(sceneFile) {
        if (hour != nullptr)
            world_.setHour(hourCalled(hour, world_));
        hero_.enter(std::nullopt);
        hero_.setLantern(false);
        hero_.setLantern(world_.brightness(hero_.foot()) < 0.7);
    }

    void run() {
        for (Uint64 before = SDL_GetTicks64(); takeInput();) {
            const Uint64 now = SDL_GetTicks64();
            attempt([&] { followTheDesigner(); });
            step(std::min(double(now - before) / 1000, 0.2));
            draw();
            before = now;
        }
    }

private:
    /// If a file is bad, the game says so and plays on.
    void attempt(const std::function<void()>& work) {
        try {
            work();
        } catch (const std::runtime_error& error) {
            tell(error.what());
        }
    }

    /// False once the player quits.
    bool takeInput() {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            const SDL_Keycode key = event.type == SDL_KEYDOWN && event.key.repeat == 0
                                        ? event.key.keysym.sym
                                        : SDLK_UNKNOWN;
            if (event.type == SDL_QUIT || key == SDLK_ESCAPE)
                return false;
            attempt([&] { press(key); });
        }
        return true;
    }

    void press(SDL_Keycode key) {
        if (key == SDLK_e) {
            use();
        } else if (key == SDLK_l) {
            hero_.setLantern(!hero_.hasLanternOn());
        } else if (key == SDLK_r) {
            const bool comes = world_.state("storm") < 0.5;
            world_.setState("storm", comes ? 1 : 0);
            tell(comes ? "A storm is coming." : "The storm passes.");
        } else if (key == SDLK_p) {
            world_.setPaused(!world_.isPaused());
        } else if (key == SDLK_F5) {
            journey_.save(hero_.foot());
            tell("Saved.");
        } else if (key == SDLK_F9) {
            const std::optional<Vec2> foot = journey_.load();
            if (foot)
                hero_.enter(foot);
            tell(foot ? "Loaded." : "There is no saved game yet.");
        }
    }

    [[nodiscard]] std::optional<duskline::Handle> doorAtHand() const {
        for (const duskline::Handle door : world_.tagged("door"))
            if (const Vec2 away = world_.position(door) - hero_.foot();
                std::hypot(away.x, away.y) < 0.7 * hero_.height())
                return door;
        return std::nullopt;
    }

    /// A flame that is painted on a sprite glows by itself.
    void dimFlameOf(const duskline::LightCopy& lamp) {
        for (const duskline::Handle sprite : world_.objects("sprite")) {
            const Vec2 away = world_.position(sprite) - lamp.position;
            if (std::hypot(away.x, away.y) > hero_.height() / 2)
                continue;
            if (lamp.isPutOut)
                world_.reset(sprite, "glow.strength");
            else
                world_.set(sprite, "glow.strength", 0);
        }
    }

    void use() {
        if (const std::optional<duskline::Handle> door = doorAtHand()) {
            hero_.enter(journey_.enter(*door));
            return tell("You go through the door.");
        }
        const Vec2 hand = hero_.foot() - Vec2{0, hero_.height() / 2};
        for (const duskline::LightCopy& lamp : world_.lampsNear(hand, 1.3 * hero_.height())) {
            if (lamp.light == hero_.lantern())
                continue;
            world_.putOut(lamp, !lamp.isPutOut);
            dimFlameOf(lamp);
            return tell(lamp.isPutOut ? "You light it again." : "You put it out.");
        }
        tell(keys);
    }

    void followTheDesigner() {
        if (world_.reloadIfChanged()) {
            hero_.enter(hero_.foot());
            tell(keys);
        }
    }

    void step(double seconds) {
        world_.setDayLength(isHeld(SDL_SCANCODE_T) ? secondsPerDay / 20 : secondsPerDay);
        for (const std::string_view moment : world_.advance(seconds)) {
            if (moment == "dusk" || moment == "dawn") {
                hero_.setLantern(moment == "dusk");
                tell(moment == "dusk" ? "Dusk falls, and you light your lantern."
                                      : "Day breaks, and you put your lantern out.");
            }
        }
        const Vec2 way = heading();
        const bool wasAtDoor = way != Vec2() && doorAtHand();
        hero_.walk(way, seconds);
        if (way != Vec2() && !wasAtDoor && doorAtHand())
            tell("E opens the door.");
        if (int(world_.hour() * 6) != shownTenMinutes_)
            tell(message_);
    }

    void draw() {
        const duskline::Target target = window_.beginFrame();
        const duskline::Character hero = hero_.character();
        renderer_.setCharacters({&hero, 1});
        renderer_.draw(world_, hero_.camera(target), target);

        // The meter turns from blue to yellow once a guard could see you.
        const double unit = target.height / 90.0;
        const double brightness = world_.brightness(hero_.foot());
        window_.fill(2 * unit, 2 * unit, 31 * unit, 3 * unit, {0.06F, 0.06F, 0.09F});
        window_.fill(2.5 * unit, 2.5 * unit, 30 * unit * brightness, 2 * unit,
                     brightness < 0.4 ? Color{0.35F, 0.5F, 0.9F} : Color{1, 0.85F, 0.4F});
        window_.endFrame();
    }

    void tell(const std::string& message) {
        message_ = message;
        shownTenMinutes_ = int(world_.hour() * 6);
        window_.setTitle("Lantern, " + std::to_string(shownTenMinutes_ / 6) + ':' +
                         std::to_string(shownTenMinutes_ % 6) + "0. " + message_);
    }

    Journey journey_;
    duskline::World& world_ = journey_.world;
    Window window_;
    duskline::Renderer renderer_{SDL_GL_GetProcAddress};
    Hero hero_{world_,
               window_.upload(HeroSheet::width, HeroSheet::height, HeroSheet::paint().data())};
    std::string message_ = keys;
    int shownTenMinutes_ = -1;
};

} // namespace

int main(int argc, char** argv) {
    const bool hasHour = argc == 4 && argv[2] == std::string_view("--hour");
    if ((argc != 2 && !hasHour) || argv[1][0] == '-') {
        std::cerr << "usage: duskline-lantern SCENE.dusk [--hour H]\n" << keys << '\n';
        return 2;
    }
    int status = 0;
    try {
        Game(argv[1], hasHour ? argv[3] : nullptr).run();
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        status = 1;
    }
    SDL_Quit();
    return status;
}
