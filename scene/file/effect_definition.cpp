#include "scene/effect_definition.h"

#include "base/files.h"
#include "base/text.h"
#include "scene/file/json_cursor.h"
#include "scene/messages.h"

namespace duskline {

namespace {

// A key becomes a name in the shader, so it must be one, and must not capture a swizzle or one of
// the names that the shader is given.
bool isUsableName(std::string_view key) {
    constexpr std::array<std::string_view, 7> given{"effect", "source", "time", "hour",
                                                    "size",   "noise",  "uv"};
    const auto consistsOf = [&](std::string_view letters) {
        return key.find_first_not_of(letters) == std::string_view::npos;
    };
    const bool isSwizzle =
        key.size() <= 4 && (consistsOf("xyzw") || consistsOf("rgba") || consistsOf("stpq"));
    return !isSwizzle && key.front() >= 'a' && key.front() <= 'z' &&
           consistsOf("abcdefghijklmnopqrstuvwxyz0123456789_") &&
           key.find("__") == std::string_view::npos && !key.starts_with("gl_") &&
           std::find(given.begin(), given.end(), key) == given.end();
}

Value readDefault(Kind kind, const std::optional<JsonCursor>& at, Range valid) {
    if (kind == Kind::Toggle)
        return at && at->toBool();
    if (kind == Kind::Number)
        return Animated(at ? at->toNumber(valid) : valid.clamp(0));
    if (kind == Kind::Point)
        return Animated(at ? at->toPoint(valid) : Vec2{1, 1} * valid.clamp(0));
    return Animated(at ? at->toColor() : Color());
}

void bindToParameter(Property& row) {
    const std::string name(row.keyInSection());
    row.get = [name, fallback = row.defaultValue](const Fields& fields) {
        const Parameters& all = static_cast<const CustomEffect&>(fields).parameters;
        const auto found = all.find(name);
        const Value value = found == all.end() ? fallback : toValue(found->second);
        return value.index() == fallback.index() ? value : fallback;
    };
    row.set = [name, fallback = row.defaultValue](Fields& fields, const Value& value) {
        Parameters& all = static_cast<CustomEffect&>(fields).parameters;
        if (value == fallback)
            all.erase(name);
        else
            all.insert_or_assign(name, toParameter(value));
    };
}

const std::string& readKey(const JsonCursor& at, const EffectDefinition& effect) {
    const JsonCursor keyAt = at.require("key");
    const std::string& key = keyAt.toText();
    if (!isUsableName(key) || effect.table.find("parameters", key) != nullptr ||
        std::ranges::count(effect.phases, key, &EffectDefinition::Phase::key) > 0)
        keyAt.fail(msg::badParameterKey(inQuotes(key)));
    return key;
}

void addPhase(const JsonCursor& at, EffectDefinition& effect) {
    std::vector<Property>& rows = effect.table.rows;
    const auto rowNamedBy = [&](const JsonCursor& name) {
        const auto row = std::ranges::find(rows, name.toText(), &Property::keyInSection);
        if (row == rows.end() || row->kind != Kind::Number)
            name.failExpecting(msg::aNumberParameter());
        row->isRate = true;
        return std::size_t(row - rows.begin());
    };
    if (effect.phases.size() == limits::phasesPerEffect)
        at.fail(msg::tooManyPhases(std::to_string(effect.phases.size())));
    const std::optional<JsonCursor> per = at.given("per");
    effect.phases.push_back({readKey(at, effect), rowNamedBy(at.require("speed")),
                             per ? std::optional(rowNamedBy(*per)) : std::nullopt});
}

} // namespace

EffectDefinition::EffectDefinition(const std::filesystem::path& manifestFile,
                                   std::string manifestText, std::string shaderText)
    : manifest(std::move(manifestText)), shader(std::move(shaderText)),
      shaderFile(toUtf8(shaderBeside(manifestFile))) {
    const JsonCursor::Source source{manifest, manifestFile};
    const Json json = parseJson(manifest, manifestFile);
    const JsonCursor root(json, source);
    root.requireFormat("duskline-effect", 1, msg::anEffect());
    if (shader.find("effect") == std::string::npos)
        failAt(shaderBeside(manifestFile), msg::noEffectFunction());

    const auto keep = [this](std::string text) -> std::string_view {
        return texts_.emplace_back(std::move(text));
    };
    const auto textOr = [&](const JsonCursor& at, std::string_view key,
                            const std::string& fallback) {
        const std::optional<JsonCursor> text = at.find(key);
        return keep(text ? text->toText() : fallback);
    };
    table.label = textOr(root, "name", toUtf8(manifestFile.stem()));

    root.forEachIn("parameters", [&](const JsonCursor& at) {
        const std::string& key = readKey(at, *this);
        if (table.rows.size() == limits::parametersPerEffect)
            at.fail(msg::tooManyParameters(std::to_string(table.rows.size())));

        constexpr std::array<std::string_view, 4> typeNames{"number", "point", "color", "toggle"};
        constexpr std::array kinds{Kind::Number, Kind::Point, Kind::Color, Kind::Toggle};
        constexpr Range widest{-1e9, 1e9};
        const std::optional<JsonCursor> type = at.find("type");
        const std::optional<JsonCursor> min = at.find("min");
        const std::optional<JsonCursor> max = at.find("max");
        Property& row = table.rows.emplace_back();
        row.key = keep("parameters." + key);
        row.label = textOr(at, "label", key);
        row.help = textOr(at, "help", {});
        row.unit = textOr(at, "unit", {});
        row.kind = type ? kinds[std::size_t(type->toChoice(typeNames))] : Kind::Number;
        row.valid.min = min ? min->toNumber(widest) : widest.min;
        row.valid.max = max ? max->toNumber({row.valid.min, widest.max}) : widest.max;
        row.slider = min && max ? row.valid : Range();
        row.keyable = row.kind != Kind::Toggle;
        row.translucent = true;
        const Value initial = readDefault(row.kind, at.find("default"), row.valid);
        row.defaultValue = initial;
        bindToParameter(row);
    });
    root.forEachIn("phases", [&](const JsonCursor& at) { addPhase(at, *this); });
}

std::pair<Animated<double>, Animated<double>>
EffectDefinition::rateOf(std::size_t phase, const CustomEffect& effect) const {
    const auto valueOf = [&](std::size_t index) {
        const Property& row = table.rows[index];
        const auto value = std::get<Animated<double>>(row.get(effect));
        const auto isValid = [&](const Key<double>& key) { return row.valid.contains(key.value); };
        // A change to keys allocates, which a frame should not.
        return value.isKeyed() && std::ranges::all_of(value.keys(), isValid)
                   ? value
                   : value.transformed([&](double number) { return row.valid.clamp(number); });
    };
    const std::optional<std::size_t> per = phases[phase].perRow;
    return {valueOf(phases[phase].speedRow), per ? valueOf(*per) : 1.0};
}

} // namespace duskline
