#pragma once

#include "scene/tables/table_builder.h"

// The rows of the scene's table that hold its Environment.
namespace duskline {

void skyRows(TableBuilder<Scene>& table);
void skyboxRows(TableBuilder<Scene>& table);
void weatherRows(TableBuilder<Scene>& table);
void sunAndMoonRows(TableBuilder<Scene>& table);
void bloomAndGradingRows(TableBuilder<Scene>& table);

} // namespace duskline
