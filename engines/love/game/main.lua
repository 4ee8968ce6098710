-- A place to start from. No later export replaces this file.
local duskline = require("duskline")

local world = duskline.newWorld("levels/" .. require("levels.start").scene)
local cameraX, cameraY = 0, 0
local isPlaying = false

function love.load()
    world:setDayLength(120)
end

---@param key string
function love.keypressed(key)
    if key == "space" then
        isPlaying = not isPlaying
    elseif key == "escape" then
        love.event.quit()
    end
end

---@param dt number
function love.update(dt)
    local function step(key)
        return love.keyboard.isDown(key) and 300 * dt or 0
    end
    cameraX = cameraX + step("right") - step("left")
    cameraY = cameraY + step("down") - step("up")
    if isPlaying then
        world:update(dt)
    end
end

function love.draw()
    love.graphics.translate(-math.floor(cameraX), -math.floor(cameraY))
    world:draw()
end
