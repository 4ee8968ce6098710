// Walk about an exported scene with a lantern while the day passes.

#include <duskline/duskline.h>

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <SDL_opengl.h>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <memory>

namespace {

using duskline::Vec2;

constexpr double secondsPerDay = 90;

/// An SDL window with a current OpenGL 3.3 context.
class Window {
public:
    Window() {
        SDL_Init(SDL_INIT_VIDEO);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
        SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
        window_.reset(
            SDL_CreateWindow("Lantern", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280, 720,
                             SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
        context_.reset(window_ ? SDL_GL_CreateContext(window_.get()) : nullptr);
        if (!context_)
            throw std::runtime_error(std::string("no OpenGL 3.3 window: ") + SDL_GetError());
        SDL_GL_SetSwapInterval(1);
    }

    /// Clears the window, and says where to draw.
    [[nodiscard]] duskline::Target beginFrame() const {
        reinterpret_cast<decltype(&glClear)>(SDL_GL_GetProcAddress("glClear"))(GL_COLOR_BUFFER_BIT);
        duskline::Target target;
        SDL_GL_GetDrawableSize(window_.get(), &target.width, &target.height);
        return target;
    }

    void endFrame(double hour) {
        SDL_GL_SwapWindow(window_.get());
        if (const int whole = int(hour); whole != shownHour_) {
            shownHour_ = whole;
            const std::string title = "Lantern, " + std::to_string(whole) +
                                      ":00. Walk with the arrows or WASD; hold T to hurry the day.";
            SDL_SetWindowTitle(window_.get(), title.c_str());
        }
    }

private:
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_{nullptr, SDL_DestroyWindow};
    std::unique_ptr<void, void (*)(SDL_GLContext)> context_{nullptr, SDL_GL_DeleteContext};
    int shownHour_ = -1;
};

/// Moves the scene's "Player" sprite, if it has one, and its "Lantern" light, or a new one.
class Walker {
public:
    explicit Walker(duskline::World& world) : world_(world), body_(world.find("Player")) {
        position_ = body_ ? world.position(*body_) : world.size() / 2;
        if (const auto lantern = world.find("Lantern")) {
            lantern_ = *lantern;
        } else {
            lantern_ = world.addLight(position_);
            world.set(lantern_, "color", duskline::Color{1, 0.8F, 0.5F});
            world.set(lantern_, "fade", world.size().y / 4);
        }
        if (body_)
            hand_ = world.position(lantern_) - position_;
    }

    void walk(Vec2 step) {
        position_ = {std::clamp(position_.x + step.x, 0.0, world_.size().x),
                     std::clamp(position_.y + step.y, 0.0, world_.size().y)};
        world_.setPosition(lantern_, position_ + hand_);
        if (body_)
            world_.setPosition(*body_, position_);
    }

    /// Follows the walker, and stops at the level's edges.
    [[nodiscard]] duskline::Camera camera(const duskline::Target& target) const {
        const Vec2 screen{double(std::max(target.width, 1)), double(std::max(target.height, 1))};
        const Vec2 level = world_.size();
        const double zoom = 1.5 * std::max(screen.x / level.x, screen.y / level.y);
        const Vec2 half = screen / (2 * zoom);
        return {{std::clamp(position_.x, half.x, level.x - half.x),
                 std::clamp(position_.y, half.y, level.y - half.y)},
                zoom};
    }

private:
    duskline::World& world_;
    std::optional<duskline::Handle> body_;
    duskline::Handle lantern_;
    Vec2 position_;
    Vec2 hand_;
};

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

bool wantsToQuit() {
    bool quit = false;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;)
        quit = quit || event.type == SDL_QUIT ||
               (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE);
    return quit;
}

void play(const char* sceneFile) {
    duskline::World world(sceneFile);
    Window window;
    duskline::Renderer renderer(SDL_GL_GetProcAddress);
    Walker walker(world);

    for (Uint64 before = SDL_GetTicks64(); !wantsToQuit();) {
        const Uint64 now = SDL_GetTicks64();
        const double seconds = std::min(double(now - before) / 1000, 0.1);
        before = now;

        world.setDayLength(isHeld(SDL_SCANCODE_T) ? secondsPerDay / 10 : secondsPerDay);
        world.advance(seconds);
        walker.walk(heading() * (world.size().y / 4 * seconds));

        const duskline::Target target = window.beginFrame();
        renderer.draw(world, walker.camera(target), target);
        window.endFrame(world.hour());
    }
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2 || argv[1][0] == '-') {
        std::cerr << "usage: lantern SCENE.dusk\nWalk with the arrows or WASD; hold T to hurry the "
                     "day.\n";
        return 2;
    }
    int status = 0;
    try {
        play(argv[1]);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        status = 1;
    }
    SDL_Quit();
    return status;
}
