-- Duskline for LÖVE 11. docs/love.md is its guide.
local ffi = require("ffi")
local package = (...):gsub("%.init$", "")
local World = require(package .. ".world")
local graphics = require(package .. ".graphics")
local library = require(package .. ".library")
local C = library.C

local duskline = {
    setCharacters = graphics.setCharacters,
    setQuality = graphics.setQuality,
    showNeighbours = graphics.showNeighbours,
    --- The whole C API, for what has no method here. A world's `pointer` is its DusklineWorld.
    C = C,
}

---@param path string An exported .dusk file, within the game's folder.
---@return duskline.World
function duskline.newWorld(path)
    local world = World.new()
    world:load(path)
    return world
end

---@class duskline.Project
---@field pointer ffi.cdata*
local Project = {}
Project.__index = Project

---@param path string An exported .duskproject file.
---@return duskline.Project
function duskline.newProject(path)
    local project = setmetatable({ pointer = ffi.gc(C.dusklineProjectCreate(), C.dusklineProjectDestroy) }, Project)
    library.call(C.dusklineProjectMessage, "ProjectOpen", project.pointer, path, library.source)
    return project
end

---@return { name: string, x: number, y: number, width: number, height: number }[]
function Project:getLevels()
    local levels = ffi.new("DusklineLevels")
    library.call(C.dusklineProjectMessage, "Levels", self.pointer, levels)
    return library.tableOf(levels, function(level)
        local at, size = level.position, level.size
        return { name = ffi.string(level.name), x = at.x, y = at.y, width = size.x, height = size.y }
    end)
end

--- Levels of one project share their pictures.
---@param name string
---@return duskline.World
function Project:newWorld(name)
    local world = World.new()
    library.call(C.dusklineProjectMessage, "LoadLevel", self.pointer, name, world.pointer)
    return world
end

return duskline
