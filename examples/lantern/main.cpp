// Walk about a scene with a lantern while the day passes. The editor's F5 runs this.
#include "walker.h"
#include "window.h"

#include <algorithm>
#include <cmath>
#include <iostream>

namespace {

using duskline::Color;
using duskline::Vec2;

constexpr double secondsPerDay = 240;
constexpr auto keys =
    "Arrows walk, L is the lantern, T hurries, P pauses. The bar is how lit you are.";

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
    Game(const char* sceneFile, const char* hour) : world_(sceneFile) {
        if (hour != nullptr)
            world_.setHour(hourCalled(hour, world_));
    }

    void run() {
        for (Uint64 before = SDL_GetTicks64(); takeInput();) {
            const Uint64 now = SDL_GetTicks64();
            followTheDesigner();
            step(std::min(double(now - before) / 1000, 0.2));
            draw();
            before = now;
        }
    }

private:
    /// False once the player quits.
    bool takeInput() {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            const SDL_Keycode key = event.type == SDL_KEYDOWN && event.key.repeat == 0
                                        ? event.key.keysym.sym
                                        : SDLK_UNKNOWN;
            if (event.type == SDL_QUIT || key == SDLK_ESCAPE)
                return false;
            if (key == SDLK_l)
                walker_.setLantern(!walker_.hasLanternOn());
            if (key == SDLK_p)
                world_.setPaused(!world_.isPaused());
        }
        return true;
    }

    void followTheDesigner() {
        try {
            if (world_.reloadIfChanged()) {
                walker_.findBody();
                tell(keys);
            }
        } catch (const duskline::Error& error) {
            tell(error.what()); // The old scene plays on.
        }
    }

    void step(double seconds) {
        world_.setDayLength(isHeld(SDL_SCANCODE_T) ? secondsPerDay / 20 : secondsPerDay);
        for (const std::string_view moment : world_.advance(seconds)) {
            if (moment == "dusk" || moment == "dawn") {
                walker_.setLantern(moment == "dusk");
                tell(moment == "dusk" ? "Dusk falls, and you light your lantern."
                                      : "Day breaks, and you put your lantern out.");
            }
        }
        walker_.walk(heading() * (std::min(world_.size().y / 3, 180.0) * seconds));
        if (int(world_.hour() * 6) != shownTenMinutes_)
            tell(message_);
    }

    void draw() {
        const duskline::Target target = window_.beginFrame();
        const duskline::Camera camera = walker_.camera(target);
        renderer_.draw(world_, camera, target);

        const double unit = target.height / 90.0;
        if (!walker_.hasBody()) {
            const Vec2 step = (walker_.position() - camera.centre) * camera.zoom;
            const Vec2 at{target.width / 2.0 + step.x, target.height / 2.0 - step.y};
            window_.fill(at.x - 2 * unit, at.y - 2 * unit, 4 * unit, 4 * unit, {0.1F, 0.1F, 0.15F});
            window_.fill(at.x - 1.5 * unit, at.y - 1.5 * unit, 3 * unit, 3 * unit,
                         world_.lightAt(walker_.position()));
        }
        // The meter turns from blue to yellow once a guard could see you.
        const double brightness = world_.brightness(walker_.position());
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

    duskline::World world_;
    Window window_;
    duskline::Renderer renderer_{SDL_GL_GetProcAddress};
    Walker walker_{world_};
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
