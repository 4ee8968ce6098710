#ifndef DUSKLINE_C_H
#define DUSKLINE_C_H

// The runtime for C99, and for any language that can call it. Each function does what its namesake
// in world.h, project.h or renderer.h does. Texts are UTF-8.
//
// A call that fails changes nothing, and leaves its cause with the world or the renderer that it
// was made on. No exception ever leaves one. One thread at a time may use a world.
//
// What a call gives back belongs to the world. A list of handles, a list of texts, and a value's
// text each last until the next call that gives another of their kind, so a loop over a list may
// get and set. The names of moments also end with a load, a reload or new "moments".

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct DusklineWorld DusklineWorld;
typedef struct DusklineProject DusklineProject;
typedef struct DusklineRenderer DusklineRenderer;
typedef struct DusklineFile DusklineFile;
/// 0 names the scene itself, or stands for no layer.
typedef uint64_t DusklineHandle;

typedef enum DusklineStatus {
    DusklineOk = 0,
    DusklineNotFound = 1, ///< No such object, layer, moment or custom property.
    DusklineStaleHandle = 2,
    DusklineBadArgument = 3,
    DusklineBadFile = 4,
    DusklineGraphicsFailure = 5,
    DusklineOutOfMemory = 6
} DusklineStatus;

typedef struct DusklinePoint {
    double x, y;
} DusklinePoint;

typedef struct DusklineColor {
    float r, g, b, a;
} DusklineColor;

typedef enum DusklineValueType {
    DusklineFlagValue,
    DusklineNumberValue,
    DusklineTextValue,
    DusklinePointValue,
    DusklineColorValue
} DusklineValueType;

/// Only the member that `type` names counts.
typedef struct DusklineValue {
    int type; ///< A DusklineValueType.
    bool flag;
    double number;
    const char* text;
    DusklinePoint point;
    DusklineColor color;
} DusklineValue;

typedef struct DusklineHandles {
    const DusklineHandle* items;
    size_t count;
} DusklineHandles;

typedef struct DusklineTexts {
    const char* const* items;
    size_t count;
} DusklineTexts;

typedef struct DusklineClock {
    double hour;
    double time;
    bool paused;
} DusklineClock;

/// Passes the bytes of a file to dusklineFileAppend(), or returns false if there is no such file.
typedef bool (*DusklineFileReader)(void* user, const char* path, DusklineFile* file);

/// All zero reads everything from the disk.
typedef struct DusklineSource {
    const char* text; ///< The scene file's content, or null to read it.
    size_t textSize;
    DusklineFileReader reader;
    void* user;
    bool dataOnly;
} DusklineSource;

/// A world with no scene yet. Null if there is no memory.
DusklineWorld* dusklineWorldCreate(void);
void dusklineWorldDestroy(DusklineWorld* world);
/// The cause of the last failure.
const char* dusklineWorldMessage(const DusklineWorld* world);
/// Replaces the scene, the clock and the meaning of all handles. `source` may be null.
DusklineStatus dusklineLoad(DusklineWorld* world, const char* path, const DusklineSource* source);
DusklineStatus dusklineFileAppend(DusklineFile* file, const void* bytes, size_t size);
/// With a null `text`, it reads the file.
DusklineStatus dusklineReload(DusklineWorld* world, const char* text, size_t textSize);
/// `reloaded` may be null.
DusklineStatus dusklineReloadIfChanged(DusklineWorld* world, bool* reloaded);
DusklineStatus dusklineWarnings(DusklineWorld* world, DusklineTexts* warnings);

DusklineStatus dusklineClock(DusklineWorld* world, DusklineClock* clock);
DusklineStatus dusklineSetHour(DusklineWorld* world, double hour);
DusklineStatus dusklineSetTime(DusklineWorld* world, double seconds);
DusklineStatus dusklineSetDayLength(DusklineWorld* world, double seconds);
DusklineStatus dusklineSetPaused(DusklineWorld* world, bool paused);
DusklineStatus dusklineMoment(DusklineWorld* world, const char* name, double* hour);
// `moments` may be null.
DusklineStatus dusklineAdvance(DusklineWorld* world, double seconds, DusklineTexts* moments);
DusklineStatus dusklineSkipHours(DusklineWorld* world, double hours, DusklineTexts* moments);
DusklineStatus dusklineContinueFrom(DusklineWorld* world, const DusklineWorld* previous);

DusklineStatus dusklineStates(DusklineWorld* world, DusklineTexts* names);
/// With `seconds` below 0, it fades at its own pace.
DusklineStatus dusklineSetState(DusklineWorld* world, const char* name, double weight,
                                double seconds);
DusklineStatus dusklineState(DusklineWorld* world, const char* name, double* weight);
DusklineStatus dusklinePlayCue(DusklineWorld* world, const char* name);
DusklineStatus dusklineEvents(DusklineWorld* world, DusklineTexts* events);
DusklineStatus dusklineSetFlashing(DusklineWorld* world, double share);

DusklineStatus dusklineFind(DusklineWorld* world, const char* name, DusklineHandle* object);
DusklineStatus dusklineFindLayer(DusklineWorld* world, const char* name, DusklineHandle* layer);
DusklineStatus dusklineLayers(DusklineWorld* world, DusklineHandles* layers);
/// A null `type` lists all.
DusklineStatus dusklineObjects(DusklineWorld* world, const char* type, DusklineHandles* objects);
DusklineStatus dusklineTagged(DusklineWorld* world, const char* tag, DusklineHandles* objects);
DusklineStatus dusklineEffects(DusklineWorld* world, DusklineHandle sprite,
                               DusklineHandles* effects);
bool dusklineHas(const DusklineWorld* world, DusklineHandle handle);

DusklineStatus dusklineGet(DusklineWorld* world, DusklineHandle handle, const char* key,
                           DusklineValue* value);
DusklineStatus dusklineCustom(DusklineWorld* world, DusklineHandle handle, const char* name,
                              DusklineValue* value);
DusklineStatus dusklineSet(DusklineWorld* world, DusklineHandle handle, const char* key,
                           const DusklineValue* value);
DusklineStatus dusklineSetNumber(DusklineWorld* world, DusklineHandle handle, const char* key,
                                 double number);
DusklineStatus dusklineSetText(DusklineWorld* world, DusklineHandle handle, const char* key,
                               const char* text);
DusklineStatus dusklinePosition(DusklineWorld* world, DusklineHandle handle, DusklinePoint* point);
DusklineStatus dusklineSetPosition(DusklineWorld* world, DusklineHandle handle, double x, double y);

// `preset` and `added` may be null.
DusklineStatus dusklineAddLight(DusklineWorld* world, double x, double y, const char* preset,
                                DusklineHandle layer, DusklineHandle* added);
DusklineStatus dusklineAddSprite(DusklineWorld* world, double x, double y, const char* image,
                                 DusklineHandle layer, DusklineHandle* added);
DusklineStatus dusklineAddOccluder(DusklineWorld* world, double x, double y,
                                   const DusklinePoint* points, size_t count, DusklineHandle layer,
                                   DusklineHandle* added);
DusklineStatus dusklineAdd(DusklineWorld* world, const char* json, DusklineHandle layer,
                           DusklineHandle* added);
DusklineStatus dusklineAddCopy(DusklineWorld* world, DusklineHandle original, double x, double y,
                               DusklineHandle* added);
DusklineStatus dusklineAddVortex(DusklineWorld* world, DusklineHandle sprite,
                                 DusklineHandle* added);
DusklineStatus dusklineRemove(DusklineWorld* world, DusklineHandle handle);

DusklineStatus dusklineLightAt(DusklineWorld* world, double x, double y, DusklineHandle layer,
                               DusklineColor* light);
DusklineStatus dusklineBrightness(DusklineWorld* world, double x, double y, DusklineHandle layer,
                                  double* brightness);
/// The same for `count` points at once, which is far faster. There must be room for as many
/// results.
DusklineStatus dusklineLightAtEach(DusklineWorld* world, const DusklinePoint* points, size_t count,
                                   DusklineHandle layer, DusklineColor* lights);
DusklineStatus dusklineBrightnessAtEach(DusklineWorld* world, const DusklinePoint* points,
                                        size_t count, DusklineHandle layer, double* levels);

/// Its texts last until the project is opened again, or destroyed.
typedef struct DusklineLevel {
    const char* name;
    const char* world;
    DusklinePoint position;
    DusklinePoint size;
} DusklineLevel;

typedef struct DusklineLevels {
    const DusklineLevel* items;
    size_t count;
} DusklineLevels;

/// One thread at a time may use it. Null if there is no memory.
DusklineProject* dusklineProjectCreate(void);
void dusklineProjectDestroy(DusklineProject* project);
/// The cause of the last failure.
const char* dusklineProjectMessage(const DusklineProject* project);
/// Of `source`, which may be null, only the reader counts. A preload calls it on another thread.
DusklineStatus dusklineProjectOpen(DusklineProject* project, const char* path,
                                   const DusklineSource* source);
DusklineStatus dusklineLevels(DusklineProject* project, DusklineLevels* levels);
DusklineStatus dusklineLevelAt(DusklineProject* project, const char* from, double x, double y,
                               DusklineLevel* level);
DusklineStatus dusklineNeighbours(DusklineProject* project, const char* name, double distance,
                                  DusklineTexts* names);
DusklineStatus dusklinePreloadLevel(DusklineProject* project, const char* name);
DusklineStatus dusklineIsLevelReady(DusklineProject* project, const char* name, bool* ready);
/// Replaces the world's scene. If it had one, its clock and its states go on.
DusklineStatus dusklineLoadLevel(DusklineProject* project, const char* name, DusklineWorld* world);

typedef enum DusklineQuality {
    DusklineMediumQuality,
    DusklineLowQuality,
    DusklineHighQuality
} DusklineQuality;

typedef struct DusklineTarget {
    int width, height;
    unsigned framebuffer;
    int x, y;
} DusklineTarget;

/// The camera, the target and the options. From `quality` on, 0 is the default.
typedef struct DusklineShot {
    DusklinePoint centre;
    double zoom;
    DusklineTarget target;
    int quality; ///< A DusklineQuality.
    bool gridTechnique;
    bool unlit;
    bool noParallax;
} DusklineShot;

typedef struct DusklineLightMap {
    unsigned light, veil;
} DusklineLightMap;

typedef struct DusklineTwist {
    double angle;
    double radius;
    DusklinePoint centre;
    bool round;
} DusklineTwist;

typedef struct DusklineTexture {
    unsigned name;
    bool topRowFirst;
    bool smooth;
} DusklineTexture;

typedef struct DusklinePassTime {
    const char* name;
    double milliseconds;
} DusklinePassTime;

typedef struct DusklinePassTimes {
    const DusklinePassTime* items;
    size_t count;
} DusklinePassTimes;

typedef void* (*DusklineGlLoader)(const char* name);

/// It makes no GL call until it first draws. Null if there is no memory.
DusklineRenderer* dusklineRendererCreate(DusklineGlLoader loader);
void dusklineRendererDestroy(DusklineRenderer* renderer);
/// The cause of the last failure.
const char* dusklineRendererMessage(const DusklineRenderer* renderer);
void dusklineForgetContext(DusklineRenderer* renderer);
/// Whether its later shots show the levels round a project's level. At first they do not.
void dusklineShowNeighbours(DusklineRenderer* renderer, bool shown);
/// Whether its later calls read the host's GL state, and put it back. At first they do.
void dusklineRestoreState(DusklineRenderer* renderer, bool restores);
/// For a loading screen: builds the shaders that shots like this one will need. It draws nothing.
DusklineStatus dusklinePrepare(DusklineRenderer* renderer, const DusklineWorld* world,
                               const DusklineShot* shot);
/// Draws, and times each pass. The list belongs to the renderer, until this is called again.
DusklineStatus dusklineProfile(DusklineRenderer* renderer, const DusklineWorld* world,
                               const DusklineShot* shot, DusklinePassTimes* times);
DusklineStatus dusklineDraw(DusklineRenderer* renderer, const DusklineWorld* world,
                            const DusklineShot* shot);
DusklineStatus dusklineDrawLayers(DusklineRenderer* renderer, const DusklineWorld* world,
                                  DusklineHandle from, DusklineHandle before,
                                  const DusklineShot* shot);
DusklineStatus dusklineDrawLightOver(DusklineRenderer* renderer, const DusklineWorld* world,
                                     const DusklineShot* shot, DusklineHandle layer);
/// Of the shot's target, only the size counts.
DusklineStatus dusklineLightMap(DusklineRenderer* renderer, const DusklineWorld* world,
                                const DusklineShot* shot, DusklineHandle layer,
                                DusklineLightMap* map);
DusklineStatus dusklineDrawVortex(DusklineRenderer* renderer, const DusklineTexture* texture,
                                  const DusklineTwist* twist, const DusklineTarget* target);
/// The list belongs to the renderer, and lasts until this is called again.
DusklineStatus dusklineEffectErrors(DusklineRenderer* renderer, const DusklineWorld* world,
                                    DusklineTexts* errors);

#ifdef __cplusplus
}
#endif

#endif
