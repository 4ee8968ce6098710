-- A scene being played. Each method does what its namesake in the C++ API does.
local ffi = require("ffi")
local package = (...):match("^(.*)%.world$")
local graphics = require(package .. ".graphics")
local library = require(package .. ".library")
local C = library.C

--- Names a layer, an object or an effect. Compare with ==, and use tostring() for a table's key.
---@alias duskline.Handle ffi.cdata*
--- A point is {x, y}, and a colour {r, g, b, a} or "#RRGGBB".
---@alias duskline.Value boolean|number|string|number[]

---@class duskline.Lamp
---@field light duskline.Handle
---@field copy integer
---@field x number
---@field y number
---@field isPutOut boolean

---@class duskline.World
---@field pointer ffi.cdata*
local World = {}
World.__index = World

---@param world duskline.World
---@param name string
---@return boolean found
local function call(world, name, ...)
    return library.call(C.dusklineWorldMessage, name, world.pointer, ...)
end

--- For a function whose last argument takes its result. Nil if it finds nothing.
---@param world duskline.World
---@param kind string The C type of that.
---@param name string
---@return any
local function ask(world, kind, name, ...)
    local arguments, count = { ... }, select("#", ...) + 1
    local result = ffi.new(kind .. "[1]")
    arguments[count] = result
    world[kind] = result -- A struct that is read from it does not keep it alive.
    if call(world, name, unpack(arguments, 1, count)) then
        return result[0]
    end
    return nil
end

---@param list any
---@return string[]
local function texts(list)
    return library.tableOf(list, ffi.string)
end

---@param list any
---@return duskline.Handle[]
local function handles(list)
    return library.tableOf(list, function(handle) return handle end)
end

---@param value any A DusklineValue, or nil.
---@return duskline.Value?
local function toLua(value)
    local kind = value and value.type
    if kind == C.DusklineFlagValue then
        return value.flag
    elseif kind == C.DusklineNumberValue then
        return value.number
    elseif kind == C.DusklineTextValue then
        return ffi.string(value.text)
    elseif kind == C.DusklinePointValue then
        return { value.point.x, value.point.y }
    end
    return value and { value.color.r, value.color.g, value.color.b, value.color.a }
end

---@param value duskline.Value
---@return ffi.cdata*
local function toC(value)
    local fields
    if type(value) == "boolean" then
        fields = { type = C.DusklineFlagValue, flag = value }
    elseif type(value) == "number" then
        fields = { type = C.DusklineNumberValue, number = value }
    elseif type(value) == "string" then
        fields = { type = C.DusklineTextValue, text = value }
    elseif #value == 2 then
        fields = { type = C.DusklinePointValue, point = value }
    else
        fields = { type = C.DusklineColorValue, color = { value[1], value[2], value[3], value[4] or 1 } }
    end
    return (ffi.new("DusklineValue", fields))
end

---@return duskline.World world With no scene yet.
function World.new()
    return setmetatable({ pointer = ffi.gc(C.dusklineWorldCreate(), C.dusklineWorldDestroy) }, World)
end

---@param path string Within the game's folder.
function World:load(path) call(self, "Load", path, library.source) end

function World:reload() call(self, "Reload", nil, 0) end

---@param dt number
---@return string[] moments Those that the step has passed, such as "dusk".
---@return string[] events The same for cues' events, and "lightning".
function World:update(dt)
    return texts(ask(self, "DusklineTexts", "Advance", dt)), texts(ask(self, "DusklineTexts", "Events"))
end

--- Draws it under LÖVE's present transform, to the present canvas.
---@param from? duskline.Handle The first layer.
---@param before? duskline.Handle The layer after the last.
function World:draw(from, before)
    graphics.call("DrawLayers", self.pointer, from or 0, before or 0, graphics.shot())
end

--- Lights what the game has drawn so far.
---@param layer? duskline.Handle
function World:drawLightOver(layer) graphics.call("DrawLightOver", self.pointer, graphics.shot(), layer or 0) end

--- For a loading screen, under the transform that draw() will have.
function World:prepare() graphics.call("Prepare", self.pointer, graphics.shot()) end

---@return number hour
---@return number time
function World:getHour()
    local clock = ask(self, "DusklineClock", "Clock")
    return clock.hour, clock.time
end

---@param hour number
function World:setHour(hour) call(self, "SetHour", hour) end

---@param seconds number
function World:setTime(seconds) call(self, "SetTime", seconds) end

---@return number
function World:getDayLength() return ask(self, "double", "DayLength") end

---@param seconds number
function World:setDayLength(seconds) call(self, "SetDayLength", seconds) end

---@param paused boolean
function World:setPaused(paused) call(self, "SetPaused", paused) end

---@param previous duskline.World
function World:continueFrom(previous) call(self, "ContinueFrom", previous.pointer) end

---@param name string
---@return number weight
function World:getState(name) return ask(self, "double", "State", name) end

---@param name string
---@param weight? number
---@param seconds? number
function World:setState(name, weight, seconds) call(self, "SetState", name, weight or 1, seconds or -1) end

---@param name string
function World:playCue(name) call(self, "PlayCue", name) end

---@param share number
function World:setFlashing(share) call(self, "SetFlashing", share) end

---@param name string
---@return duskline.Handle?
function World:find(name) return ask(self, "DusklineHandle", "Find", name) end

---@param name string
---@return duskline.Handle?
function World:findLayer(name) return ask(self, "DusklineHandle", "FindLayer", name) end

---@param kind? string Such as "light".
---@return duskline.Handle[]
function World:getObjects(kind) return handles(ask(self, "DusklineHandles", "Objects", kind)) end

---@param tag string
---@return duskline.Handle[]
function World:getTagged(tag) return handles(ask(self, "DusklineHandles", "Tagged", tag)) end

---@param handle duskline.Handle? Nil is the scene itself.
---@param key string
---@return duskline.Value?
function World:get(handle, key) return toLua(ask(self, "DusklineValue", "Get", handle or 0, key)) end

---@param handle duskline.Handle?
---@param key string
---@param value duskline.Value
function World:set(handle, key, value) call(self, "Set", handle or 0, key, toC(value)) end

---@param handle duskline.Handle?
---@param key string
function World:reset(handle, key) call(self, "Reset", handle or 0, key) end

---@param handle duskline.Handle?
---@param key string
---@return { hour: number, value: duskline.Value, ease: string }[]
function World:getKeys(handle, key)
    return library.tableOf(ask(self, "DusklineKeys", "Keys", handle or 0, key), function(each)
        return { hour = each.hour, value = toLua(each.value), ease = ffi.string(each.ease) }
    end)
end

---@param handle duskline.Handle?
---@param name string
---@return duskline.Value?
function World:getCustom(handle, name) return toLua(ask(self, "DusklineValue", "Custom", handle or 0, name)) end

---@param handle duskline.Handle?
---@param name string
---@param value duskline.Value?
function World:setCustom(handle, name, value)
    call(self, "SetCustom", handle or 0, name, value ~= nil and toC(value) or nil)
end

---@param handle duskline.Handle
---@param tag string
---@param has? boolean
function World:setTag(handle, tag, has) call(self, "SetTag", handle, tag, has ~= false) end

---@param handle duskline.Handle
---@return number x
---@return number y
function World:getPosition(handle)
    local point = ask(self, "DusklinePoint", "Position", handle)
    return point.x, point.y
end

---@param handle duskline.Handle
---@param x number
---@param y number
function World:setPosition(handle, x, y) call(self, "SetPosition", handle, x, y) end

---@param x number
---@param y number
---@param preset? string
---@param layer? duskline.Handle
---@return duskline.Handle
function World:addLight(x, y, preset, layer) return ask(self, "DusklineHandle", "AddLight", x, y, preset, layer or 0) end

---@param json string An object, as the file would hold it.
---@param layer? duskline.Handle
---@return duskline.Handle
function World:add(json, layer) return ask(self, "DusklineHandle", "Add", json, layer or 0) end

---@param original duskline.Handle
---@param x number
---@param y number
---@return duskline.Handle
function World:addCopy(original, x, y) return ask(self, "DusklineHandle", "AddCopy", original, x, y) end

---@param sprite duskline.Handle
---@return duskline.Handle
function World:addVortex(sprite) return ask(self, "DusklineHandle", "AddVortex", sprite) end

---@param handle duskline.Handle
function World:remove(handle) call(self, "Remove", handle) end

---@param sprite duskline.Handle
---@param animation string
---@param once? boolean
function World:play(sprite, animation, once) call(self, "Play", sprite, animation, once or false) end

---@return duskline.Handle[]
function World:getEndedAnimations() return handles(ask(self, "DusklineHandles", "EndedAnimations")) end

---@param x number
---@param y number
---@param distance number
---@return duskline.Lamp[]
function World:getLampsNear(x, y, distance)
    return library.tableOf(ask(self, "DusklineLamps", "LampsNear", x, y, distance), function(lamp)
        local at = lamp.position
        return { light = lamp.light, copy = lamp.copy, x = at.x, y = at.y, isPutOut = lamp.isPutOut }
    end)
end

---@param lamp duskline.Lamp
---@param isOut? boolean
function World:putOut(lamp, isOut)
    call(self, "PutOut", ffi.new("DusklineLamp", { light = lamp.light, copy = lamp.copy }), isOut ~= false)
end

---@param layer duskline.Handle
---@param x number
---@param y number
---@return string? sheet Nil for an empty cell.
---@return integer? number
function World:getTile(layer, x, y)
    local tile = ask(self, "DusklineTile", "TileAt", layer, x, y)
    if tile.sheet == nil then
        return nil, nil
    end
    return ffi.string(tile.sheet), tile.number
end

---@param layer duskline.Handle
---@param x number
---@param y number
---@param sheet? string Nil empties the cell.
---@param number? integer
function World:setTile(layer, x, y, sheet, number) call(self, "SetTile", layer, x, y, sheet, number or 0) end

---@param x number
---@param y number
---@param layer? duskline.Handle
---@return number
function World:getBrightness(x, y, layer) return ask(self, "double", "Brightness", x, y, layer or 0) end

---@param x number
---@param y number
---@param layer? duskline.Handle
---@return number r
---@return number g
---@return number b
function World:getLight(x, y, layer)
    local color = ask(self, "DusklineColor", "LightAt", x, y, layer or 0)
    return color.r, color.g, color.b
end

---@return string
function World:save() return ffi.string(ask(self, "const char*", "Save")) end

---@param saved string
---@return string[] leftOut
function World:restore(saved) return texts(ask(self, "DusklineTexts", "Restore", saved)) end

return World
