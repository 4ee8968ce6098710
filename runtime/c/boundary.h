#pragma once

#include <duskline/duskline.h>
#include <duskline/duskline_c.h>

#include <algorithm>
#include <array>

// What the two halves of the C interface share.
namespace duskline::c {

struct NotFound : Error {
    using Error::Error;
};

/// Turns exceptions into statuses, and keeps their words.
class Boundary {
public:
    /// `otherwise` is for an exception that says no more of its kind.
    template <class Work>
    DusklineStatus guard(DusklineStatus otherwise, Work work) noexcept {
        try {
            work();
            return DusklineOk;
        } catch (...) {
            return explain(otherwise);
        }
    }
    [[nodiscard]] const char* message() const { return message_.data(); }

private:
    DusklineStatus explain(DusklineStatus otherwise) noexcept;

    std::array<char, 2048> message_{}; ///< Fixed, since the cause may be that memory has run out.
};

template <class T>
T& required(T* pointer) {
    if (pointer == nullptr)
        throw BadArgument("an argument that is needed is null");
    return *pointer;
}

/// A C caller's list, which may be null if it is empty.
template <class T>
std::span<T> listOf(T* first, std::size_t count) {
    return {count > 0 ? &required(first) : first, count};
}

inline DusklinePoint toC(Vec2 point) {
    return {point.x, point.y};
}
inline DusklineColor toC(Color color) {
    return {color.r, color.g, color.b, color.a};
}
inline Vec2 fromC(DusklinePoint point) {
    return {point.x, point.y};
}

/// Keeps texts for a C caller to read.
class TextList {
public:
    DusklineTexts keep(std::vector<std::string> texts) {
        owned_ = std::move(texts);
        return pointAt(owned_);
    }
    /// Each must end in a zero.
    template <class Texts>
    DusklineTexts pointAt(const Texts& texts) {
        pointers_.reserve(usual);
        pointers_.clear();
        for (const auto& text : texts)
            pointers_.push_back(text.data());
        return {pointers_.data(), pointers_.size()};
    }

private:
    static constexpr std::size_t usual = 16;

    std::vector<std::string> owned_;
    std::vector<const char*> pointers_;
};

/// Empty for the disk.
FileReader readerOf(const DusklineSource& source);

} // namespace duskline::c

struct DusklineFile {
    std::string bytes;
    bool isCutShort = false;
};

struct DusklineWorld : duskline::c::Boundary {
    void requireScene() const {
        if (!world)
            throw duskline::BadArgument("the world has no scene yet: call dusklineLoad() first");
    }

    std::optional<duskline::World> world;
    duskline::PropertyValue value;
    std::vector<DusklineHandle> handles;
    std::vector<duskline::Vec2> points;
    std::vector<duskline::Color> colors;
    std::string saved;
    std::vector<DusklineKey> keys;
    std::vector<DusklineLamp> lamps;
    duskline::Snapshot snapshot;
    std::vector<DusklineLight> lights;
    std::vector<DusklineOccluder> occluders;
    std::vector<DusklineZone> zones;
    std::vector<DusklinePoint> corners;
    duskline::c::TextList texts;
    duskline::c::TextList
        events; ///< Apart, since a game reads them beside the moments of the same step.
};
