#pragma once

#include <duskline/error.h>
#include <duskline/project.h>
#include <duskline/renderer.h>
#include <duskline/world.h>
