local start = require("levels.start")

---@param t table
function love.conf(t)
    t.window.title = "Space plays the day. The arrows move the camera."
    t.window.width = math.min(start.width, 1920)
    t.window.height = math.min(start.height, 1080)
    t.window.resizable = true
    t.modules.audio = false
end
