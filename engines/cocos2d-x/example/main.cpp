// Run it in a folder that `duskline export village.dusk -o levels` has filled, beside a ground.png.
// Space changes between a whole scene and a night over the game's own nodes.
#include "duskline_nodes.h"

using namespace cocos2d;

namespace {

Scene* villageScene() {
    Scene* scene = Scene::create();
    auto* level = duskline::SceneNode::create("levels/village.dusk");
    if (level == nullptr)
        return scene;
    level->setDayLength(120);
    level->onEvent = [level](const std::string& name) {
        if (name == "dusk" || name == "dawn")
            level->setState("rain", name == "dusk" ? 1 : 0);
    };
    scene->addChild(level);
    return scene;
}

Scene* nightScene() {
    Scene* scene = Scene::create();
    Sprite* ground = Sprite::create("ground.png");
    if (ground == nullptr)
        return scene;
    ground->setAnchorPoint(Vec2::ZERO);
    scene->addChild(ground);

    auto* pond =
        duskline::VortexNode::create(Sprite::create("ground.png", Rect(880, 440, 256, 200)));
    pond->setPosition(1008, 180);
    pond->radius = 0.5F;
    pond->speed = 90;
    scene->addChild(pond);

    Node* hero = Node::create();
    hero->setPosition(300, 300);
    hero->runAction(RepeatForever::create(Sequence::create(
        MoveBy::create(4, Vec2(700, -100)), MoveBy::create(4, Vec2(-700, 100)), nullptr)));
    scene->addChild(hero);

    auto* night = duskline::NightLayer::create(Color4B(10, 16, 48, 217));
    night->attachLight(hero, 60, 140);
    scene->addChild(night, 10);
    return scene;
}

class Game : public Application {
    bool applicationDidFinishLaunching() override {
        Director* director = Director::getInstance();
        director->setOpenGLView(GLViewImpl::createWithRect("Duskline", Rect(0, 0, 1024, 640)));
        director->getOpenGLView()->setDesignResolutionSize(1280, 720, ResolutionPolicy::SHOW_ALL);
        FileUtils::getInstance()->addSearchPath(getenv("PWD"));
        auto* keys = EventListenerKeyboard::create();
        keys->onKeyPressed = [this, director](EventKeyboard::KeyCode key, Event*) {
            if (key == EventKeyboard::KeyCode::KEY_SPACE)
                director->replaceScene((isNight_ = !isNight_) ? nightScene() : villageScene());
            else if (key == EventKeyboard::KeyCode::KEY_ESCAPE)
                director->end();
        };
        director->getEventDispatcher()->addEventListenerWithFixedPriority(keys, 1);
        director->runWithScene(villageScene());
        return true;
    }
    void applicationDidEnterBackground() override {}
    void applicationWillEnterForeground() override {}

    bool isNight_ = false;
};

} // namespace

int main() {
    return Game().run();
}
