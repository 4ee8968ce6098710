#pragma once

#include "scene/property.h"

// Values as the JSON text that a scene file holds.
namespace duskline {

/// The parts of a JSON object or list, joined on one line or with a line each.
class JsonParts {
public:
    static constexpr int oneLine = -1;

    /// `depth` is the indentation level of the line that opens the brackets, or oneLine.
    explicit JsonParts(int depth = oneLine) : depth_(depth) {}

    void add(std::string_view element);
    void add(std::string_view key, std::string_view value);
    // These three leave out what is empty or 0.
    void addText(std::string_view key, std::string_view text);
    void addNumber(std::string_view key, double number);
    void addList(std::string_view key, const JsonParts& elements);
    void addUnknown(const UnknownKeys& unknown, std::string_view section = {});

    [[nodiscard]] bool empty() const { return text_.empty(); }
    [[nodiscard]] int innerDepth() const { return depth_ == oneLine ? oneLine : depth_ + 1; }
    [[nodiscard]] std::string asObject() const { return enclosed('{', '}'); }
    [[nodiscard]] std::string asList() const { return enclosed('[', ']'); }

private:
    [[nodiscard]] std::string enclosed(char open, char close) const;

    int depth_;
    std::string text_;
};

std::string formatText(std::string_view text);
std::string formatPlain(double number);
std::string formatPlain(Vec2 point);
std::string formatPlain(Color color);
std::string formatNumbers(const std::vector<double>& numbers);
std::string formatRings(const Rings& rings);
std::string formatCustomProperties(const CustomProperties& properties,
                                   int depth = JsonParts::oneLine);
std::string formatCustomValue(const CustomValue& value);
/// What a person means by typing `text`: a JSON value if it is one, or else the text itself.
CustomValue parseCustomValue(std::string_view text);
std::string formatValue(const Property& property, const Value& value,
                        int depth = JsonParts::oneLine, std::string_view keyTime = "hour");

} // namespace duskline
