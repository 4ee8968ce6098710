#pragma once

#include "scene/tables.h"

// A project's rules, in its own terms and in those of one level.
namespace duskline {

/// What a project would know it by. Empty if there is nothing.
SharedTileset tilesetOf(const Sheet& sheet);

/// Whether it is repeated on whatever matches, and so means something in other levels.
bool canBeRule(const Object& object);
/// Null if there is none.
const Object* ruleWithId(const Commons& commons, Id id);
/// It comes from the rule's content, so that two branches seldom give out the same one.
Id freeRuleId(const Commons& commons, const Object& rule);

/// Nothing if the level lacks a tileset or a layer that it names. A light has yet to follow the
/// level's presets.
std::optional<Object> ruleInLevel(Object rule, const Commons& commons, const Scene& scene);
/// Tells the project of the tileset, if it is new to it.
Selector selectorInProject(Selector selector, const Scene& scene, Commons& commons);
/// Whether they would do one job twice.
bool areTwins(const Object& one, const Object& other);

/// Null if the level has none.
const Layer* rulesLayerOf(const Scene& scene);
/// Takes their ids from the scene's own layers and objects, if any has one that is kept for rules.
void freeIdsOfRules(Scene& scene);

} // namespace duskline
