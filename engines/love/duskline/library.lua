-- Loads the runtime from beside this file, and lets it read the game's own files.
local ffi = require("ffi")
local package = (...):match("^(.*)%.library$")

ffi.cdef(require(package .. ".declarations"))

---@return ffi.namespace*
local function load()
    local name = ffi.os == "Windows" and "duskline.dll" or "libduskline.so"
    local inGame = package:gsub("%.", "/") .. "/" .. name
    -- The system cannot load a library from within a .love file, so there it lies beside that.
    local beside = love.filesystem.getSourceBaseDirectory() .. "/" .. name
    local found, library = pcall(ffi.load, (love.filesystem.getRealDirectory(inGame) or ".") .. "/" .. inGame)
    if not found then
        local cause = library
        found, library = pcall(ffi.load, beside)
        assert(found, ("Duskline's library is neither at %s nor at %s: %s"):format(inGame, beside, cause))
    end
    return library
end

local C = load()

local library = { C = C }

library.source = ffi.new("DusklineSource", {
    reader = function(_, path, file)
        local bytes, size = love.filesystem.read(ffi.string(path))
        return bytes ~= nil and C.dusklineFileAppend(file, bytes, size) == C.DusklineOk
    end,
})

--- Calls a function of a world, a project or a renderer, and raises what it fails with.
---@param messageOf function
---@param name string Without "duskline".
---@param owner ffi.cdata*
---@return boolean found
function library.call(messageOf, name, owner, ...)
    local status = C["duskline" .. name](owner, ...)
    if status ~= C.DusklineOk and status ~= C.DusklineNotFound then
        error(ffi.string(messageOf(owner)), 0)
    end
    return status == C.DusklineOk
end
jit.off(library.call) -- Compiled code must not be called back, and any call may read a file.

---@generic T
---@param list any A C struct with `items` and `count`.
---@param convert fun(item: any): T
---@return T[]
function library.tableOf(list, convert)
    local all = {}
    for i = 1, tonumber(list.count) do
        all[i] = convert(list.items[i - 1])
    end
    return all
end

return library
