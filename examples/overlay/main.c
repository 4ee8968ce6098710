// A game that draws its own world, and has Duskline lay the night, lights and shadows over it.
#include <duskline/duskline_c.h>

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <SDL_opengl.h>

#include <stdio.h>

static const char scene[] =
    "{\"format\": \"duskline\", \"sky\": {\"night\": \"#0a1030e0\"}, \"layers\": [{\"objects\": ["
    "{\"type\": \"occluder\", \"shape\": \"box\", \"position\": [440, 200], \"size\": [80, 80]}"
    "]}]}";

// The game's own drawing: a checked lawn, with a crate where the occluder stands.
static void drawWorld(int width, int height) {
    glEnable(GL_SCISSOR_TEST);
    for (int row = 0; row * 80 < height; ++row) {
        for (int column = 0; column * 80 < width; ++column) {
            const float shade = (row + column) % 2 == 0 ? 1.0F : 0.85F;
            const bool isCrate = column == 5 && row == 2;
            glScissor(column * 80, height - (row + 1) * 80, 80, 80);
            glClearColor(isCrate ? 0.7F : 0.4F * shade, isCrate ? 0.45F : 0.75F * shade, 0.3F, 1);
            glClear(GL_COLOR_BUFFER_BIT);
        }
    }
    glDisable(GL_SCISSOR_TEST);
}

static const char* play(SDL_Window* window, DusklineWorld* world, DusklineRenderer* renderer) {
    const DusklineSource source = {.text = scene, .textSize = sizeof scene - 1};
    DusklineHandle torch = 0;
    if (dusklineLoad(world, "night.dusk", &source) != DusklineOk ||
        dusklineAddLight(world, 320, 260, "Campfire", 0, &torch) != DusklineOk)
        return dusklineWorldMessage(world);

    for (;;) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_QUIT)
                return NULL;
            if (event.type == SDL_MOUSEMOTION)
                dusklineSetPosition(world, torch, event.motion.x, event.motion.y);
        }
        DusklineShot shot = {.zoom = 1};
        SDL_GL_GetDrawableSize(window, &shot.target.width, &shot.target.height);
        shot.centre = (DusklinePoint){shot.target.width / 2.0, shot.target.height / 2.0};
        dusklineSetTime(world, (double)SDL_GetTicks64() / 1000);

        drawWorld(shot.target.width, shot.target.height);
        if (dusklineDrawLightOver(renderer, world, &shot, 0) != DusklineOk)
            return dusklineRendererMessage(renderer);
        SDL_GL_SwapWindow(window);
    }
}

int main(void) {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_Window* window = SDL_CreateWindow("Move the mouse", SDL_WINDOWPOS_CENTERED,
                                          SDL_WINDOWPOS_CENTERED, 800, 480, SDL_WINDOW_OPENGL);
    SDL_GLContext context = window != NULL ? SDL_GL_CreateContext(window) : NULL;
    DusklineWorld* world = dusklineWorldCreate();
    DusklineRenderer* renderer = dusklineRendererCreate(SDL_GL_GetProcAddress);

    SDL_GL_SetSwapInterval(1);
    const char* failure = context != NULL ? play(window, world, renderer) : SDL_GetError();
    if (failure != NULL)
        fprintf(stderr, "%s\n", failure);

    dusklineRendererDestroy(renderer);
    dusklineWorldDestroy(world);
    SDL_GL_DeleteContext(context);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return failure != NULL;
}
