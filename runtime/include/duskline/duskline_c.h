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

#include <duskline/export.h>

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
DUSKLINE_API DusklineWorld* dusklineWorldCreate(void);
DUSKLINE_API void dusklineWorldDestroy(DusklineWorld* world);
/// The cause of the last failure.
DUSKLINE_API const char* dusklineWorldMessage(const DusklineWorld* world);
/// Replaces the scene, the hour, the time and the meaning of all handles. The day's length stays.
/// `source` may be null.
DUSKLINE_API DusklineStatus dusklineLoad(DusklineWorld* world, const char* path,
                                         const DusklineSource* source);
DUSKLINE_API DusklineStatus dusklineFileAppend(DusklineFile* file, const void* bytes, size_t size);
/// With a null `text`, it reads the file.
DUSKLINE_API DusklineStatus dusklineReload(DusklineWorld* world, const char* text, size_t textSize);
/// `reloaded` may be null.
DUSKLINE_API DusklineStatus dusklineReloadIfChanged(DusklineWorld* world, bool* reloaded);
DUSKLINE_API DusklineStatus dusklineWarnings(DusklineWorld* world, DusklineTexts* warnings);

DUSKLINE_API DusklineStatus dusklineClock(DusklineWorld* world, DusklineClock* clock);
DUSKLINE_API DusklineStatus dusklineSetHour(DusklineWorld* world, double hour);
DUSKLINE_API DusklineStatus dusklineSetTime(DusklineWorld* world, double seconds);
DUSKLINE_API DusklineStatus dusklineSetDayLength(DusklineWorld* world, double seconds);
DUSKLINE_API DusklineStatus dusklineDayLength(DusklineWorld* world, double* seconds);
DUSKLINE_API DusklineStatus dusklineSetPaused(DusklineWorld* world, bool paused);
DUSKLINE_API DusklineStatus dusklineMoment(DusklineWorld* world, const char* name, double* hour);
// `moments` may be null.
DUSKLINE_API DusklineStatus dusklineAdvance(DusklineWorld* world, double seconds,
                                            DusklineTexts* moments);
DUSKLINE_API DusklineStatus dusklineSkipHours(DusklineWorld* world, double hours,
                                              DusklineTexts* moments);
DUSKLINE_API DusklineStatus dusklineContinueFrom(DusklineWorld* world,
                                                 const DusklineWorld* previous);

DUSKLINE_API DusklineStatus dusklineStates(DusklineWorld* world, DusklineTexts* names);
DUSKLINE_API DusklineStatus dusklineCues(DusklineWorld* world, DusklineTexts* names);
/// With `seconds` below 0, it fades at its own pace.
DUSKLINE_API DusklineStatus dusklineSetState(DusklineWorld* world, const char* name, double weight,
                                             double seconds);
DUSKLINE_API DusklineStatus dusklineState(DusklineWorld* world, const char* name, double* weight);
DUSKLINE_API DusklineStatus dusklinePlayCue(DusklineWorld* world, const char* name);
DUSKLINE_API DusklineStatus dusklineEvents(DusklineWorld* world, DusklineTexts* events);
DUSKLINE_API DusklineStatus dusklineSetFlashing(DusklineWorld* world, double share);

DUSKLINE_API DusklineStatus dusklineFind(DusklineWorld* world, const char* name,
                                         DusklineHandle* object);
DUSKLINE_API DusklineStatus dusklineFindLayer(DusklineWorld* world, const char* name,
                                              DusklineHandle* layer);
DUSKLINE_API DusklineStatus dusklineLayers(DusklineWorld* world, DusklineHandles* layers);
/// A null `type` lists all.
DUSKLINE_API DusklineStatus dusklineObjects(DusklineWorld* world, const char* type,
                                            DusklineHandles* objects);
DUSKLINE_API DusklineStatus dusklineTagged(DusklineWorld* world, const char* tag,
                                           DusklineHandles* objects);
DUSKLINE_API DusklineStatus dusklineEffects(DusklineWorld* world, DusklineHandle sprite,
                                            DusklineHandles* effects);
DUSKLINE_API bool dusklineHas(const DusklineWorld* world, DusklineHandle handle);

DUSKLINE_API DusklineStatus dusklineGet(DusklineWorld* world, DusklineHandle handle,
                                        const char* key, DusklineValue* value);
DUSKLINE_API DusklineStatus dusklineCustom(DusklineWorld* world, DusklineHandle handle,
                                           const char* name, DusklineValue* value);
DUSKLINE_API DusklineStatus dusklineSet(DusklineWorld* world, DusklineHandle handle,
                                        const char* key, const DusklineValue* value);
DUSKLINE_API DusklineStatus dusklineSetNumber(DusklineWorld* world, DusklineHandle handle,
                                              const char* key, double number);
DUSKLINE_API DusklineStatus dusklineSetText(DusklineWorld* world, DusklineHandle handle,
                                            const char* key, const char* text);
DUSKLINE_API DusklineStatus dusklinePosition(DusklineWorld* world, DusklineHandle handle,
                                             DusklinePoint* point);
DUSKLINE_API DusklineStatus dusklineSetPosition(DusklineWorld* world, DusklineHandle handle,
                                                double x, double y);

// `preset` and `added` may be null.
DUSKLINE_API DusklineStatus dusklineAddLight(DusklineWorld* world, double x, double y,
                                             const char* preset, DusklineHandle layer,
                                             DusklineHandle* added);
DUSKLINE_API DusklineStatus dusklineAddSprite(DusklineWorld* world, double x, double y,
                                              const char* image, DusklineHandle layer,
                                              DusklineHandle* added);
DUSKLINE_API DusklineStatus dusklineAddOccluder(DusklineWorld* world, double x, double y,
                                                const DusklinePoint* points, size_t count,
                                                DusklineHandle layer, DusklineHandle* added);
DUSKLINE_API DusklineStatus dusklineAdd(DusklineWorld* world, const char* json,
                                        DusklineHandle layer, DusklineHandle* added);
DUSKLINE_API DusklineStatus dusklineAddCopy(DusklineWorld* world, DusklineHandle original, double x,
                                            double y, DusklineHandle* added);
DUSKLINE_API DusklineStatus dusklineAddVortex(DusklineWorld* world, DusklineHandle sprite,
                                              DusklineHandle* added);
DUSKLINE_API DusklineStatus dusklineRemove(DusklineWorld* world, DusklineHandle handle);

DUSKLINE_API DusklineStatus dusklineLightAt(DusklineWorld* world, double x, double y,
                                            DusklineHandle layer, DusklineColor* light);
DUSKLINE_API DusklineStatus dusklineBrightness(DusklineWorld* world, double x, double y,
                                               DusklineHandle layer, double* brightness);
/// The same for `count` points at once, which is far faster. There must be room for as many
/// results.
DUSKLINE_API DusklineStatus dusklineLightAtEach(DusklineWorld* world, const DusklinePoint* points,
                                                size_t count, DusklineHandle layer,
                                                DusklineColor* lights);
DUSKLINE_API DusklineStatus dusklineBrightnessAtEach(DusklineWorld* world,
                                                     const DusklinePoint* points, size_t count,
                                                     DusklineHandle layer, double* levels);

/// The text lasts until the next save.
DUSKLINE_API DusklineStatus dusklineSave(DusklineWorld* world, const char** saved);
/// `leftOut` may be null.
DUSKLINE_API DusklineStatus dusklineRestore(DusklineWorld* world, const char* saved,
                                            DusklineTexts* leftOut);

typedef struct DusklineKey {
    double hour;
    DusklineValue value;
    const char* ease;
} DusklineKey;

typedef struct DusklineKeys {
    const DusklineKey* items;
    size_t count;
} DusklineKeys;

DUSKLINE_API DusklineStatus dusklineKeys(DusklineWorld* world, DusklineHandle handle,
                                         const char* key, DusklineKeys* keys);
DUSKLINE_API DusklineStatus dusklineReset(DusklineWorld* world, DusklineHandle handle,
                                          const char* key);
/// A null `value` removes it.
DUSKLINE_API DusklineStatus dusklineSetCustom(DusklineWorld* world, DusklineHandle handle,
                                              const char* name, const DusklineValue* value);
DUSKLINE_API DusklineStatus dusklineSetTag(DusklineWorld* world, DusklineHandle handle,
                                           const char* tag, bool has);

DUSKLINE_API DusklineStatus dusklinePlay(DusklineWorld* world, DusklineHandle sprite,
                                         const char* animation, bool once);
DUSKLINE_API DusklineStatus dusklineEndedAnimations(DusklineWorld* world, DusklineHandles* sprites);

typedef struct DusklineLamp {
    DusklineHandle light;
    uint32_t copy;
    DusklinePoint position;
    bool isPutOut;
} DusklineLamp;

typedef struct DusklineLamps {
    const DusklineLamp* items;
    size_t count;
} DusklineLamps;

DUSKLINE_API DusklineStatus dusklineLampsNear(DusklineWorld* world, double x, double y,
                                              double distance, DusklineLamps* lamps);
DUSKLINE_API DusklineStatus dusklinePutOut(DusklineWorld* world, const DusklineLamp* lamp,
                                           bool isOut);

/// A null `sheet` stands for an empty cell. One that is given back lasts as a value's text does.
typedef struct DusklineTile {
    const char* sheet;
    uint32_t number;
} DusklineTile;

DUSKLINE_API DusklineStatus dusklineTileAt(DusklineWorld* world, DusklineHandle layer, double x,
                                           double y, DusklineTile* tile);
DUSKLINE_API DusklineStatus dusklineSetTile(DusklineWorld* world, DusklineHandle layer, double x,
                                            double y, const char* sheet, uint32_t number);

// As in snapshot.h.
typedef struct DusklineOutline {
    const DusklinePoint* points;
    size_t count;
} DusklineOutline;

typedef enum DusklineFalloff {
    DusklineSmoothFalloff,
    DusklineLinearFalloff,
    DusklineInverseSquareFalloff
} DusklineFalloff;

typedef struct DusklineLight {
    DusklinePoint position, ground;
    DusklineColor color;
    double innerRadius, fade;
    int falloff; ///< A DusklineFalloff.
    DusklinePoint axis;
    double innerCone, outerCone, length;
    DusklineOutline sides;
    double height, sourceRadius;
    bool shadows;
    unsigned channels;
} DusklineLight;

typedef struct DusklineOccluder {
    DusklineOutline outline;
    bool closed, stands;
    double height;
} DusklineOccluder;

typedef struct DusklineZone {
    DusklineOutline outline;
    DusklineColor ambient;
    double feather;
} DusklineZone;

typedef struct DusklineSky {
    DusklineColor ambient, shade, night;
    DusklinePoint shadow;
    double fog, rain, snow;
} DusklineSky;

/// Its lists last until the next snapshot.
typedef struct DusklineSnapshot {
    DusklineSky sky;
    const DusklineLight* lights;
    size_t lightCount;
    const DusklineOccluder* occluders;
    size_t occluderCount;
    const DusklineZone* zones;
    size_t zoneCount;
} DusklineSnapshot;

DUSKLINE_API DusklineStatus dusklineSnapshot(DusklineWorld* world, double x, double y, double width,
                                             double height, DusklineSnapshot* snapshot);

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
DUSKLINE_API DusklineProject* dusklineProjectCreate(void);
DUSKLINE_API void dusklineProjectDestroy(DusklineProject* project);
/// The cause of the last failure.
DUSKLINE_API const char* dusklineProjectMessage(const DusklineProject* project);
/// Of `source`, which may be null, only the reader counts. A preload calls it on another thread.
DUSKLINE_API DusklineStatus dusklineProjectOpen(DusklineProject* project, const char* path,
                                                const DusklineSource* source);
DUSKLINE_API DusklineStatus dusklineLevels(DusklineProject* project, DusklineLevels* levels);
DUSKLINE_API DusklineStatus dusklineLevelAt(DusklineProject* project, const char* from, double x,
                                            double y, DusklineLevel* level);
DUSKLINE_API DusklineStatus dusklineNeighbours(DusklineProject* project, const char* name,
                                               double distance, DusklineTexts* names);
DUSKLINE_API DusklineStatus dusklinePreloadLevel(DusklineProject* project, const char* name);
DUSKLINE_API DusklineStatus dusklineIsLevelReady(DusklineProject* project, const char* name,
                                                 bool* ready);
/// Replaces the world's scene. If it had one, its clock and its states go on.
DUSKLINE_API DusklineStatus dusklineLoadLevel(DusklineProject* project, const char* name,
                                              DusklineWorld* world);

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

/// As in character.h.
typedef struct DusklineCharacterTexture {
    unsigned name, normalMap, revision;
    bool premultiplied, bottomRowFirst, srgb, smooth;
} DusklineCharacterTexture;

/// Start from dusklineDefaultCharacter().
typedef struct DusklineCharacter {
    DusklineCharacterTexture texture;
    DusklinePoint corner, size, foot, pivot, scale;
    double rotation;
    DusklineColor tint;
} DusklineCharacter;

DUSKLINE_API DusklineCharacter dusklineDefaultCharacter(void);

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
DUSKLINE_API DusklineRenderer* dusklineRendererCreate(DusklineGlLoader loader);
DUSKLINE_API void dusklineRendererDestroy(DusklineRenderer* renderer);
/// The cause of the last failure.
DUSKLINE_API const char* dusklineRendererMessage(const DusklineRenderer* renderer);
DUSKLINE_API void dusklineForgetContext(DusklineRenderer* renderer);
/// Whether its later shots show the levels round a project's level. At first they do not.
DUSKLINE_API void dusklineShowNeighbours(DusklineRenderer* renderer, bool shown);
/// Whether its later calls read the host's GL state, and put it back. At first they do.
DUSKLINE_API void dusklineRestoreState(DusklineRenderer* renderer, bool restores);
/// The rotation of its later shots' cameras, in degrees clockwise.
DUSKLINE_API void dusklineSetRotation(DusklineRenderer* renderer, double degrees);
/// The same for their stretch, which is 1 at first.
DUSKLINE_API void dusklineSetStretch(DusklineRenderer* renderer, double stretch);
/// Whether its later targets are stored top row first. At first they are not.
DUSKLINE_API void dusklineSetTopRowFirst(DusklineRenderer* renderer, bool topRowFirst);
// These two make no GL call.
DUSKLINE_API DusklineStatus dusklineToScene(DusklineRenderer* renderer, const DusklineShot* shot,
                                            double x, double y, DusklinePoint* scenePoint);
DUSKLINE_API DusklineStatus dusklineToScreen(DusklineRenderer* renderer, const DusklineShot* shot,
                                             double x, double y, DusklinePoint* screenPoint);
DUSKLINE_API DusklineStatus dusklineSetCharacters(DusklineRenderer* renderer,
                                                  const DusklineCharacter* characters, size_t count,
                                                  DusklineHandle layer);
DUSKLINE_API DusklineStatus dusklineForgetTexture(DusklineRenderer* renderer, unsigned name);
/// For a loading screen: builds the shaders that shots like this one will need. It draws nothing.
DUSKLINE_API DusklineStatus dusklinePrepare(DusklineRenderer* renderer, const DusklineWorld* world,
                                            const DusklineShot* shot);
/// Draws, and times each pass. The list belongs to the renderer, until this is called again.
DUSKLINE_API DusklineStatus dusklineProfile(DusklineRenderer* renderer, const DusklineWorld* world,
                                            const DusklineShot* shot, DusklinePassTimes* times);
DUSKLINE_API DusklineStatus dusklineDraw(DusklineRenderer* renderer, const DusklineWorld* world,
                                         const DusklineShot* shot);
DUSKLINE_API DusklineStatus dusklineDrawLayers(DusklineRenderer* renderer,
                                               const DusklineWorld* world, DusklineHandle from,
                                               DusklineHandle before, const DusklineShot* shot);
DUSKLINE_API DusklineStatus dusklineDrawLightOver(DusklineRenderer* renderer,
                                                  const DusklineWorld* world,
                                                  const DusklineShot* shot, DusklineHandle layer);
/// Of the shot's target, only the size counts.
DUSKLINE_API DusklineStatus dusklineLightMap(DusklineRenderer* renderer, const DusklineWorld* world,
                                             const DusklineShot* shot, DusklineHandle layer,
                                             DusklineLightMap* map);
DUSKLINE_API DusklineStatus dusklineUpdateLightField(DusklineRenderer* renderer,
                                                     const DusklineWorld* world,
                                                     const DusklineShot* shot,
                                                     DusklineHandle layer);
DUSKLINE_API DusklineStatus dusklineBindLightField(DusklineRenderer* renderer, unsigned program,
                                                   int firstUnit);
/// It makes no GL call. The text belongs to the renderer, and lasts until this is called again.
DUSKLINE_API DusklineStatus dusklineLightFieldGlsl(DusklineRenderer* renderer, const char** glsl);
DUSKLINE_API DusklineStatus dusklineDrawEffectsOver(DusklineRenderer* renderer,
                                                    const DusklineWorld* world,
                                                    const DusklineShot* shot);
DUSKLINE_API DusklineStatus dusklineDrawVortex(DusklineRenderer* renderer,
                                               const DusklineTexture* texture,
                                               const DusklineTwist* twist,
                                               const DusklineTarget* target);
/// The list belongs to the renderer, and lasts until this is called again.
DUSKLINE_API DusklineStatus dusklineEffectErrors(DusklineRenderer* renderer,
                                                 const DusklineWorld* world, DusklineTexts* errors);

#ifdef __cplusplus
}
#endif

#endif
