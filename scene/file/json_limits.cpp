#include "scene/file/json_limits.h"

#include "base/files.h"
#include "base/limits.h"

#include "scene/messages.h"
#include <array>

namespace duskline {

namespace {

class Census {
public:
    Census(std::string_view text, const std::filesystem::path& file, std::size_t mostObjects)
        : text_(text), file_(file), mostObjects_(mostObjects) {}

    void run() {
        for (; at_ < text_.size(); ++at_) {
            const char letter = text_[at_];
            if (letter == '"')
                skipText();
            else if (letter == ',')
                countValue();
            else if (letter == '[' || letter == '{')
                open(letter == '{');
            else if ((letter == ']' || letter == '}') && depth_ > 0)
                --depth_;
        }
    }

private:
    enum class Holds : std::uint8_t { Other, Layers, Objects, Points, GameData };

    void skipText() {
        const std::size_t start = ++at_;
        for (; at_ < text_.size() && text_[at_] != '"'; ++at_)
            at_ += text_[at_] == '\\' ? 1U : 0U;
        lastText_ = text_.substr(start, at_ - start);
    }

    void countValue() {
        lastText_ = {};
        refusePast(++values_, limits::jsonValues, msg::tooManyValues);
    }

    void open(bool isObject) {
        const Holds outer = open_[depth_];
        if (depth_ == 1) // A scene's copy of its map is counted by itself.
            objects_ = layers_ = 0;
        if (outer == Holds::Objects)
            refusePast(++objects_, mostObjects_, msg::tooManyObjects);
        if (outer == Holds::Layers)
            refusePast(++layers_, limits::layersPerScene, msg::tooManyLayers);
        // Each point is a bracket, and so is each outline. The reader counts exactly.
        points_ = outer == Holds::Points ? points_ + 1 : 0;
        refusePast(points_ / 2, limits::pointsPerShape, msg::tooManyPoints);
        refusePast(++depth_, limits::jsonNesting, msg::bracketsTooDeep);

        Holds& inner = open_[depth_] = Holds::Other;
        if (outer == Holds::Points || outer == Holds::GameData)
            inner = outer;
        else if (lastText_ == "properties")
            inner = Holds::GameData;
        else if (!isObject && lastText_ == "layers")
            inner = Holds::Layers;
        else if (!isObject && lastText_ == "objects")
            inner = Holds::Objects;
        else if (!isObject && (lastText_ == "points" || lastText_ == "outline" ||
                               lastText_ == "polygon" || lastText_ == "polyline"))
            inner = Holds::Points;
        countValue();
    }

    void refusePast(std::size_t count, std::size_t limit, const MessageKind<1>& refusal) const {
        if (count > limit)
            failAtOffset(text_, file_, at_, refusal(std::to_string(limit)));
    }

    std::string_view text_;
    const std::filesystem::path& file_;
    std::size_t mostObjects_;
    std::string_view lastText_;
    std::array<Holds, limits::jsonNesting + 1> open_{};
    std::size_t at_ = 0;
    std::size_t depth_ = 0;
    std::size_t values_ = 0;
    std::size_t layers_ = 0;
    std::size_t objects_ = 0;
    std::size_t points_ = 0;
};

} // namespace

void requireJsonWithinLimits(std::string_view text, const std::filesystem::path& file,
                             std::size_t mostObjects) {
    Census(text, file, mostObjects).run();
}

} // namespace duskline
