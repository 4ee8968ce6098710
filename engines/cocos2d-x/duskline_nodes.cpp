#include "duskline_nodes.h"

#include <renderer/backend/opengl/TextureGL.h>

#include <cmath>

namespace duskline {

using cocos2d::Director;
using cocos2d::Mat4;
using cocos2d::Vec2;

namespace {

void* glFunction(const char* name) {
    return reinterpret_cast<void*>(glfwGetProcAddress(name));
}

bool readFile(void* /*user*/, const char* path, DusklineFile* file) {
    cocos2d::FileUtils& files = *cocos2d::FileUtils::getInstance();
    // Most of the names that are asked for are maps that an image might have had.
    const bool notifies = files.isPopupNotify();
    files.setPopupNotify(false);
    const cocos2d::Data bytes =
        files.isFileExist(path) ? files.getDataFromFile(path) : cocos2d::Data();
    files.setPopupNotify(notifies);
    return !bytes.isNull() &&
           dusklineFileAppend(file, bytes.getBytes(), size_t(bytes.getSize())) == DusklineOk;
}

unsigned nameOf(const cocos2d::Texture2D* texture) {
    return static_cast<cocos2d::backend::Texture2DGL*>(texture->getBackendTexture())->getHandler();
}

/// As the engine's own create() functions do.
template <class Type, class Start>
Type* started(Type* node, Start start) {
    node->autorelease();
    return start(*node) ? node : nullptr;
}

/// The engine works in floats, so what is nearly round is rounded.
double tidy(double number, double steps) {
    return std::round(number * steps) / steps;
}

} // namespace

GlNode::GlNode() : renderer_(dusklineRendererCreate(glFunction), dusklineRendererDestroy) {}

GlNode::~GlNode() {
    if (Director::getInstance()->getOpenGLView() == nullptr) // The window has gone first.
        dusklineForgetContext(renderer());
    else
        glDeleteFramebuffers(1, &framebuffer_);
}

DusklineTarget GlNode::targetOf(const cocos2d::Texture2D* texture) {
    if (texture == nullptr)
        return {0, 0, 0, 0, 0};
    // The engine binds its own only as it draws.
    GLint bound = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &bound);
    if (framebuffer_ == 0)
        glGenFramebuffers(1, &framebuffer_);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_);
    glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                           nameOf(texture), 0);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, GLuint(bound));
    return {texture->getPixelsWide(), texture->getPixelsHigh(), framebuffer_, 0, 0};
}

void GlNode::report(DusklineStatus status) {
    if (status != DusklineOk && status != reported_)
        cocos2d::log("Duskline: %s", dusklineRendererMessage(renderer()));
    reported_ = status;
}

void GlNode::draw(cocos2d::Renderer* engine, const Mat4& transform, uint32_t /*flags*/) {
    const Mat4 toClip =
        Director::getInstance()->getMatrix(cocos2d::MATRIX_STACK_TYPE::MATRIX_STACK_PROJECTION) *
        transform;
    command_.init(getGlobalZOrder());
    command_.func = [this, engine, toClip] {
        // With a design resolution of another shape, this is less than the window, or more.
        const cocos2d::Viewport& view = engine->getViewport();
        drawNow(toClip, {int(view.w), int(view.h),
                         targetOf(engine->getColorAttachment()).framebuffer, view.x, view.y});
    };
    engine->addCommand(&command_);
}

SceneNode::SceneNode() : world_(dusklineWorldCreate(), dusklineWorldDestroy) {}

SceneNode* SceneNode::create(const std::string& file) {
    return started(new SceneNode, [&](SceneNode& node) { return node.load(file, ""); });
}

bool SceneNode::load(const std::string& file, const std::string& text) {
    const DusklineSource source{text.empty() ? nullptr : text.c_str(), text.size(), readFile,
                                nullptr, false};
    DusklineValue size;
    if (!init() || dusklineLoad(getWorld(), file.c_str(), &source) != DusklineOk ||
        dusklineGet(getWorld(), 0, "size", &size) != DusklineOk) {
        cocos2d::log("Duskline: %s", dusklineWorldMessage(getWorld()));
        return false;
    }
    height_ = size.point.y;
    setContentSize(cocos2d::Size(toNode({size.point.x, 0})));
    scheduleUpdate();
    return true;
}

DusklinePoint SceneNode::toScene(const Vec2& point) const {
    const double density = CC_CONTENT_SCALE_FACTOR();
    return {point.x * density, height_ - point.y * density};
}

Vec2 SceneNode::toNode(DusklinePoint point) const {
    return Vec2(float(point.x), float(height_ - point.y)) / CC_CONTENT_SCALE_FACTOR();
}

void SceneNode::setHour(float hour) {
    dusklineSetHour(getWorld(), hour);
}

float SceneNode::getHour() const {
    DusklineClock clock{};
    dusklineClock(getWorld(), &clock);
    return float(clock.hour);
}

void SceneNode::setDayLength(float seconds) {
    dusklineSetDayLength(getWorld(), seconds);
}

void SceneNode::setState(const std::string& name, float weight) {
    if (dusklineSetState(getWorld(), name.c_str(), weight, -1) != DusklineOk)
        cocos2d::log("Duskline: %s", dusklineWorldMessage(getWorld()));
}

float SceneNode::getBrightness(const Vec2& point) const {
    double brightness = 0;
    dusklineBrightness(getWorld(), toScene(point).x, toScene(point).y, 0, &brightness);
    return float(brightness);
}

DusklineHandle SceneNode::attach(cocos2d::Node* carrier, DusklineStatus status,
                                 DusklineHandle light) {
    if (status == DusklineOk)
        carried_.emplace_back(carrier, light);
    else
        cocos2d::log("Duskline: %s", dusklineWorldMessage(getWorld()));
    return light;
}

DusklineHandle SceneNode::attachLight(cocos2d::Node* carrier, const std::string& preset) {
    DusklineHandle light = 0;
    const DusklineStatus status = dusklineAddLight(getWorld(), 0, 0, preset.c_str(), 0, &light);
    return attach(carrier, status, light);
}

DusklineHandle SceneNode::attachLight(cocos2d::Node* carrier, float glare, float fade) {
    DusklineHandle light = 0;
    const DusklineStatus status =
        dusklineAdd(getWorld(), R"({"type": "light", "falloff": "linear"})", 0, &light);
    if (status == DusklineOk) {
        dusklineSetNumber(getWorld(), light, "glare", glare * CC_CONTENT_SCALE_FACTOR());
        dusklineSetNumber(getWorld(), light, "fade", fade * CC_CONTENT_SCALE_FACTOR());
    }
    return attach(carrier, status, light);
}

void SceneNode::update(float seconds) {
    DusklineTexts moments{};
    DusklineTexts events{};
    dusklineAdvance(getWorld(), seconds, &moments);
    dusklineEvents(getWorld(), &events);
    // A listener may call the world, which ends those lists.
    std::vector<std::string> heard(moments.items, moments.items + moments.count);
    heard.insert(heard.end(), events.items, events.items + events.count);
    for (const std::string& name : heard)
        if (onEvent)
            onEvent(name);
}

void SceneNode::followCarriers() {
    for (auto entry = carried_.begin(); entry != carried_.end();) {
        const cocos2d::Node* parent = entry->first->getParent();
        if (parent == nullptr) {
            dusklineRemove(getWorld(), entry->second);
            entry = carried_.erase(entry);
            continue;
        }
        const DusklinePoint point =
            toScene(convertToNodeSpace(parent->convertToWorldSpace(entry->first->getPosition())));
        dusklineSetPosition(getWorld(), entry->second, point.x, point.y);
        ++entry;
    }
}

void SceneNode::drawNow(const Mat4& toClip, const DusklineTarget& target) {
    followCarriers();
    // From the target's middle, in its pixels, with y down.
    const auto pixelOf = [&](double x, double y) {
        const Vec2 own = toNode({x, y});
        const cocos2d::Vec4 clip = toClip * cocos2d::Vec4(own.x, own.y, 0, 1);
        return DusklinePoint{0.5 * target.width * clip.x / clip.w,
                             -0.5 * target.height * clip.y / clip.w};
    };
    const double step = 1024;
    const DusklinePoint origin = pixelOf(0, 0);
    const DusklinePoint right = pixelOf(step, 0);
    const DusklinePoint down = pixelOf(0, step);
    const double a = (right.x - origin.x) / step;
    const double b = (right.y - origin.y) / step;
    const double c = (down.x - origin.x) / step;
    const double d = (down.y - origin.y) / step;
    const double area = a * d - b * c;
    if (area <= 0) // It has no size, or is mirrored.
        return;
    DusklineShot shot{};
    shot.centre = {tidy((c * origin.y - d * origin.x) / area, 256),
                   tidy((b * origin.x - a * origin.y) / area, 256)};
    shot.zoom = tidy(area / std::hypot(d, b), 1e5);
    shot.target = target;
    dusklineSetRotation(renderer(), tidy(std::atan2(-b, d) * 180 / M_PI, 1e3));
    dusklineSetStretch(renderer(), tidy(std::hypot(d, b) / std::hypot(c, a), 1e4));
    report(drawShot(shot));
}

DusklineStatus SceneNode::drawShot(const DusklineShot& shot) {
    return dusklineDraw(renderer(), getWorld(), &shot);
}

NightLayer* NightLayer::create(const std::string& file) {
    return started(new NightLayer, [&](NightLayer& layer) { return layer.load(file, ""); });
}

NightLayer* NightLayer::create(const cocos2d::Color4B& night) {
    const cocos2d::Size size = Director::getInstance()->getWinSizeInPixels();
    const std::string text = cocos2d::StringUtils::format(
        R"({"format": "duskline", "size": [%d, %d], "sky": {"night": "#%02x%02x%02x%02x", "combine": "brightest"}})",
        int(size.width), int(size.height), night.r, night.g, night.b, night.a);
    return started(new NightLayer,
                   [&](NightLayer& layer) { return layer.load("night.dusk", text); });
}

DusklineStatus NightLayer::drawShot(const DusklineShot& shot) {
    return dusklineDrawLightOver(renderer(), getWorld(), &shot, 0);
}

VortexNode* VortexNode::create(cocos2d::Sprite* sprite) {
    return started(new VortexNode, [&](VortexNode& node) { return node.initWithSprite(sprite); });
}

bool VortexNode::initWithSprite(cocos2d::Sprite* sprite) {
    if (sprite == nullptr || !init())
        return false;
    const cocos2d::Size size = sprite->getContentSize();
    plain_ = cocos2d::RenderTexture::create(int(size.width), int(size.height));
    twisted_ = cocos2d::RenderTexture::create(int(size.width), int(size.height));
    // A hidden child, so that its actions run, and only draw() below shows it.
    sprite_ = sprite;
    sprite->setPosition(size / 2);
    sprite->setVisible(false);
    addChild(sprite);

    cocos2d::Sprite* shown =
        cocos2d::Sprite::createWithTexture(twisted_->getSprite()->getTexture());
    shown->getTexture()->setAntiAliasTexParameters();
    shown->setFlippedY(true);
    shown->setBlendFunc(cocos2d::BlendFunc::ALPHA_PREMULTIPLIED);
    shown->setOpacityModifyRGB(true);
    shown->setPosition(size / 2);
    addChild(shown);
    setContentSize(size);
    setAnchorPoint(Vec2::ANCHOR_MIDDLE);
    setCascadeOpacityEnabled(true);
    scheduleUpdate();
    return true;
}

void VortexNode::draw(cocos2d::Renderer* engine, const Mat4& transform, uint32_t flags) {
    plain_->beginWithClear(0, 0, 0, 0);
    sprite_->setVisible(true);
    sprite_->visit(engine, Mat4::IDENTITY, 0);
    sprite_->setVisible(false);
    plain_->end();
    twisted_->clear(0, 0, 0, 0);
    GlNode::draw(engine, transform, flags);
}

void VortexNode::drawNow(const Mat4& /*toClip*/, const DusklineTarget& /*target*/) {
    const DusklineTexture texture{nameOf(plain_->getSprite()->getTexture()), false, true};
    const DusklineTwist twist{angle, radius, {centre.x, 1 - centre.y}, false};
    const DusklineTarget target = targetOf(twisted_->getSprite()->getTexture());
    report(dusklineDrawVortex(renderer(), &texture, &twist, &target));
}

} // namespace duskline
