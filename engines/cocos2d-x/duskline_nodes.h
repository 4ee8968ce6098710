#pragma once

// Duskline for cocos2d-x 4, on its OpenGL back end. docs/cocos2d-x.md is its guide. It needs only
// C++11, since it calls the C API.
#include <cocos2d.h>
#include <duskline/duskline_c.h>

#include <memory>

namespace duskline {

/// A node that draws with GL calls of its own, in its turn among the engine's.
class GlNode : public cocos2d::Node {
public:
    void draw(cocos2d::Renderer* engine, const cocos2d::Mat4& transform, uint32_t flags) override;

protected:
    GlNode();
    ~GlNode() override;

    /// `toClip` takes the node's own points to clip space.
    virtual void drawNow(const cocos2d::Mat4& toClip, const DusklineTarget& target) = 0;
    /// All of a texture, or for null the window.
    DusklineTarget targetOf(const cocos2d::Texture2D* texture);
    /// Logs a failure, once for as long as it lasts.
    void report(DusklineStatus status);
    DusklineRenderer* renderer() const { return renderer_.get(); }

private:
    std::unique_ptr<DusklineRenderer, void (*)(DusklineRenderer*)> renderer_;
    cocos2d::CallbackCommand command_;
    unsigned framebuffer_ = 0;
    DusklineStatus reported_ = DusklineOk;
};

/// Draws a scene, and plays it while the node runs. Its content size is the scene's, with (0, 0) at
/// the bottom left. Moving, scaling or turning it, a parent or the camera moves the picture.
class SceneNode : public GlNode {
public:
    /// Takes an exported .dusk file by way of FileUtils. Null, with the cause in the log, if it
    /// fails.
    static SceneNode* create(const std::string& file);

    void setHour(float hour);
    float getHour() const;
    void setDayLength(float seconds);
    void setState(const std::string& name, float weight = 1);
    /// From 0 to 1, at a point of this node.
    float getBrightness(const cocos2d::Vec2& point) const;

    /// A light of a preset, such as "Torch", that follows a node until that leaves its parent.
    DusklineHandle attachLight(cocos2d::Node* carrier, const std::string& preset);
    /// The same for a plain one, which is clear out to `glare` and fades over a further `fade`.
    DusklineHandle attachLight(cocos2d::Node* carrier, float glare, float fade);

    /// For the rest of the C API, which takes the scene's own points: in pixels, with y down.
    DusklineWorld* getWorld() const { return world_.get(); }
    DusklinePoint toScene(const cocos2d::Vec2& point) const;
    cocos2d::Vec2 toNode(DusklinePoint point) const;

    /// Hears moments such as "dusk", and cues' events.
    std::function<void(const std::string&)> onEvent;

    void update(float seconds) override;

protected:
    SceneNode();
    /// With no `text`, it reads the file.
    bool load(const std::string& file, const std::string& text);
    void drawNow(const cocos2d::Mat4& toClip, const DusklineTarget& target) override;
    virtual DusklineStatus drawShot(const DusklineShot& shot);

private:
    DusklineHandle attach(cocos2d::Node* carrier, DusklineStatus status, DusklineHandle light);
    void followCarriers();

    std::unique_ptr<DusklineWorld, void (*)(DusklineWorld*)> world_;
    std::vector<std::pair<cocos2d::RefPtr<cocos2d::Node>, DusklineHandle>> carried_;
    double height_ = 0; ///< Of the scene, in its pixels.
};

/// Lights whatever is drawn before it, and draws none of its scene's art.
class NightLayer : public SceneNode {
public:
    /// With the day, the lights and the shadows of a scene.
    static NightLayer* create(const std::string& file);
    /// A plain veil of the design resolution's size, in which attached lights cut holes.
    static NightLayer* create(const cocos2d::Color4B& night);

private:
    DusklineStatus drawShot(const DusklineShot& shot) override;
};

/// Shows a sprite, twisted. That may be a frame of an atlas, and may be animated.
class VortexNode : public GlNode {
public:
    /// The sprite must have no parent. It is anchored at its middle, as a sprite is.
    static VortexNode* create(cocos2d::Sprite* sprite);

    float angle = 360;                ///< In degrees.
    float speed = 0;                  ///< Added to that each second.
    float radius = 1;                 ///< As a share of the sprite,
    cocos2d::Vec2 centre{0.5F, 0.5F}; ///< as this is, from its bottom left.

    void update(float seconds) override { angle += speed * seconds; }
    void draw(cocos2d::Renderer* engine, const cocos2d::Mat4& transform, uint32_t flags) override;

private:
    bool initWithSprite(cocos2d::Sprite* sprite);
    void drawNow(const cocos2d::Mat4& toClip, const DusklineTarget& target) override;

    cocos2d::Sprite* sprite_ = nullptr;
    cocos2d::RefPtr<cocos2d::RenderTexture> plain_;
    cocos2d::RefPtr<cocos2d::RenderTexture> twisted_;
};

} // namespace duskline
