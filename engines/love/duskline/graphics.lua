-- The one renderer, and what it must know of LÖVE's canvas, transform and textures.
local ffi = require("ffi")
local library = require((...):match("^(.*)%.graphics$") .. ".library")
local C = library.C

ffi.cdef("void* SDL_GL_GetProcAddress(const char* name);")
local sdl = ffi.os == "Windows" and ffi.load("SDL2") or ffi.C

---@param name string
---@param signature string
---@return any
local function glFunction(name, signature)
    return ffi.cast(signature, sdl.SDL_GL_GetProcAddress(name))
end

local glGetIntegerv = glFunction("glGetIntegerv", "void (*)(unsigned, int*)")
local glActiveTexture = glFunction("glActiveTexture", "void (*)(unsigned)")
local glGenSamplers = glFunction("glGenSamplers", "void (*)(int, int*)")
local glIsSampler = glFunction("glIsSampler", "bool (*)(unsigned)")
local viewportName, framebufferName, textureName, unitName, firstUnit = 0x0BA2, 0x8CA6, 0x8069, 0x84E0, 0x84C0

---@type any
local numbers = ffi.new("int[4]")
---@type any
local shot = ffi.new("DusklineShot")
local renderer = C.dusklineRendererCreate(sdl.SDL_GL_GetProcAddress)
local textures, revisions, witness = {}, 0, 0
---@type any
local characters, room = nil, 0

---@param name integer
---@return integer
local function glInteger(name)
    glGetIntegerv(name, numbers)
    return numbers[0]
end

--- Has LÖVE draw what it holds back. A new window mode may have brought a new context, in which a
--- name of ours from the old one means nothing.
local function takeOver()
    love.graphics.flushBatch()
    if not glIsSampler(witness) then
        C.dusklineForgetContext(renderer)
        textures = setmetatable({}, { __mode = "k" })
        glGenSamplers(1, numbers)
        witness = numbers[0]
    end
end

--- Points the shot at the present canvas, with the present transform for its camera.
local function aim()
    local canvas = love.graphics.getCanvas()
    local width, height = (canvas or love.graphics):getDimensions()
    local target = shot.target
    target.framebuffer = glInteger(framebufferName)
    glGetIntegerv(viewportName, numbers)
    target.x, target.y, target.width, target.height = numbers[0], numbers[1], numbers[2], numbers[3]

    -- LÖVE works in floats, so the steps are long, and what is nearly round is rounded.
    local function tidy(number)
        return math.floor(number * 1e4 + 0.5) / 1e4
    end
    local x, y = love.graphics.inverseTransformPoint(width / 2, height / 2)
    local rightX, rightY = love.graphics.inverseTransformPoint(width / 2 + 4096, height / 2)
    local downX, downY = love.graphics.inverseTransformPoint(width / 2, height / 2 + 4096)
    local across = math.sqrt((rightX - x) ^ 2 + (rightY - y) ^ 2)
    shot.centre.x, shot.centre.y = tidy(x), tidy(y)
    shot.zoom = tidy(4096 / across * target.width / width)
    C.dusklineSetStretch(renderer, tidy(across / math.sqrt((downX - x) ^ 2 + (downY - y) ^ 2)))
    C.dusklineSetRotation(renderer, tidy(math.deg(math.atan2(rightY - y, rightX - x))))
    C.dusklineSetTopRowFirst(renderer, canvas ~= nil)
end

--- LÖVE tells no texture's name, but binds it to draw it.
---@param texture love.Texture
---@return { name: integer, revision: integer }
local function identify(texture)
    if not textures[texture] then
        love.graphics.push("all")
        love.graphics.setShader()
        love.graphics.draw(texture, 0, 0, 0, 0)
        love.graphics.flushBatch()
        local unit = glInteger(unitName)
        glActiveTexture(firstUnit)
        revisions = revisions + 1 -- A released texture's name is given again.
        textures[texture] = { name = glInteger(textureName), revision = revisions }
        glActiveTexture(unit)
        love.graphics.pop()
    end
    return textures[texture]
end

local graphics = {}

---@class duskline.Character
---@field texture love.Texture A canvas is read again at each call, which is slow.
---@field quad? love.Quad
---@field normalMap? love.Texture Laid out like the texture.
---@field x number Where its foot is.
---@field y number
---@field ox? number The point of its frame that lies on the foot: at first, the middle of the bottom.
---@field oy? number
---@field r? number In radians.
---@field sx? number
---@field sy? number
---@field color? number[]
---@field revision? integer Raise it after Image:replacePixels.

---@param own any A DusklineCharacter.
---@param character duskline.Character
---@param call integer Differs from one list to the next.
local function fill(own, character, call)
    local texture, color = character.texture, character.color or {}
    local x, y, width, height = 0, 0, texture:getDimensions()
    if character.quad then
        x, y, width, height = character.quad:getViewport()
    end
    local known, isCanvas, density = identify(texture), texture:typeOf("Canvas"), texture:getDPIScale()
    local normals = character.normalMap and identify(character.normalMap) or { name = 0, revision = 0 }
    own.texture.name, own.texture.normalMap = known.name, normals.name
    own.texture.revision = isCanvas and call
        or (math.max(known.revision, normals.revision) + (character.revision or 0) * 65536)
    own.texture.premultiplied = isCanvas
    own.texture.srgb = love.graphics.isGammaCorrect()
    own.texture.smooth = select(2, texture:getFilter()) == "linear"
    own.corner.x, own.corner.y, own.size.x, own.size.y = x * density, y * density, width * density, height * density
    own.foot.x, own.foot.y = character.x, character.y
    own.pivot.x, own.pivot.y = (character.ox or width / 2) / width, (character.oy or height) / height
    own.scale.x, own.scale.y = (character.sx or 1) / density, (character.sy or math.abs(character.sx or 1)) / density
    own.rotation = math.deg(character.r or 0)
    own.tint.r, own.tint.g, own.tint.b, own.tint.a = color[1] or 1, color[2] or 1, color[3] or 1, color[4] or 1
end

--- The game's own sprites, in place of the last ones, for all that is drawn from now on.
---@param list duskline.Character[]
---@param layer? duskline.Handle
function graphics.setCharacters(list, layer)
    takeOver()
    if #list > room then
        room = 2 * #list
        characters = ffi.new("DusklineCharacter[?]", room)
    end
    revisions = revisions + 1
    local call = revisions
    for i, character in ipairs(list) do
        fill(characters[i - 1], character, call)
    end
    library.call(C.dusklineRendererMessage, "SetCharacters", renderer, characters, #list, layer or 0)
end

---@param quality "low"|"medium"|"high"
function graphics.setQuality(quality)
    local known = { low = C.DusklineLowQuality, medium = C.DusklineMediumQuality, high = C.DusklineHighQuality }
    shot.quality = assert(known[quality], "the quality is low, medium or high")
end

--- Whether the levels round a project's level are drawn too.
---@param shown boolean
function graphics.showNeighbours(shown)
    C.dusklineShowNeighbours(renderer, shown)
end

---@return ffi.cdata* shot Of the present canvas and transform.
function graphics.shot()
    takeOver()
    aim()
    return shot
end

---@param name string
function graphics.call(name, ...)
    library.call(C.dusklineRendererMessage, name, renderer, ...)
end

return graphics
