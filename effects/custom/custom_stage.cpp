#include "effects/custom/custom_stage.h"

#include "base/overloaded.h"
#include "render/scene_texture.h"

#include "render/messages.h"
#include <charconv>
#include <set>

namespace duskline {

namespace {

// Drivers number source texts differently, but all count lines. The studio's file is given line
// numbers that nothing else in the shader reaches.
constexpr int firstLine = 10000;

bool isNamePart(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

/// The text with comments blanked, keeping its lines. GLES refuses other alphabets even there.
std::string withoutComments(std::string text) {
    if (text.starts_with("\xef\xbb\xbf"))
        text.erase(0, 3);
    for (std::size_t at = text.find('/'); at != std::string::npos; at = text.find('/', at + 1)) {
        std::size_t end = at;
        if (text.compare(at, 2, "//") == 0)
            end = std::min(text.find('\n', at), text.size());
        else if (text.compare(at, 2, "/*") == 0)
            end = std::min(text.find("*/", at + 2), text.size() - 2) + 2;
        std::replace_if(
            &text[at], &text[end], [](char c) { return c != '\n'; }, ' ');
    }
    return text;
}

struct Declared {
    std::set<std::string> names; ///< Functions, structs and variables outside any brackets.
    std::set<std::string> macros;
};

// A name that comes straight after another, as in "float wave(", is being declared.
Declared declaredIn(std::string_view text) {
    Declared declared;
    std::string_view previous;
    int depth = 0;
    bool inDirective = false;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t start = at;
        while (at < text.size() && isNamePart(text[at]))
            ++at;
        const std::string_view word = text.substr(start, at - start);
        if (word.empty()) {
            const char mark = text[at++];
            depth += (mark == '(' || mark == '{' ? 1 : 0) - (mark == ')' || mark == '}' ? 1 : 0);
            if (std::string_view(" \t\r\n").find(mark) == std::string_view::npos ||
                (inDirective && mark == '\n'))
                previous = {};
            inDirective = mark == '#' || (inDirective && mark != '\n');
            continue;
        }
        const std::size_t next = std::min(text.find_first_not_of(" \t\r\n", at), text.size() - 1);
        const bool isQualifier = previous == "highp" || previous == "mediump" ||
                                 previous == "lowp" || previous == "const";
        if (inDirective && previous == "define")
            declared.macros.emplace(word);
        else if (!inDirective && depth == 0 && !previous.empty() && !isQualifier &&
                 !isNamePart(text[next]))
            declared.names.emplace(word);
        previous = word;
    }
    return declared;
}

/// Where a whole word ends, or npos.
std::size_t endOfWord(std::string_view text, std::string_view word, std::size_t from = 0) {
    for (std::size_t at = text.find(word, from); at != std::string_view::npos;
         at = text.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || !isNamePart(text[at - 1])) &&
            (end == text.size() || !isNamePart(text[end])))
            return end;
    }
    return std::string_view::npos;
}

std::string_view afterSpace(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
}

/// The body of the function effect().
std::string_view mainFunctionIn(std::string_view text) {
    for (std::size_t at = 0; (at = endOfWord(text, "effect", at)) != std::string_view::npos;) {
        const std::string_view head = afterSpace(text.substr(at));
        const std::size_t close =
            head.starts_with('(') ? head.find_first_of("(){};", 1) : head.size();
        if (close >= head.size() || head[close] != ')' ||
            !afterSpace(head.substr(close + 1)).starts_with('{'))
            continue;
        const std::string_view body = afterSpace(head.substr(close + 1)).substr(1);
        int depth = 1;
        return {body.begin(), std::ranges::find_if(body, [&](char c) {
                    depth += (c == '{' ? 1 : 0) - (c == '}' ? 1 : 0);
                    return depth == 0;
                })};
    }
    return {};
}

/// Whether every way through an effect plainly calls source(): before any branch, or in each
/// return.
bool alwaysReadsSource(std::string_view text) {
    constexpr std::size_t none = std::string_view::npos;
    const std::string_view body = mainFunctionIn(text);
    const std::size_t firstRead = body.find("source(");
    if (firstRead == none || (firstRead > 0 && isNamePart(body[firstRead - 1])) ||
        text.find('#') != none || text.find("discard") != none)
        return false;
    const std::string_view before = body.substr(0, firstRead);
    const bool branches =
        std::ranges::any_of(std::array{"if", "for", "while", "switch"},
                            [&](const char* word) { return endOfWord(before, word) != none; }) ||
        std::ranges::any_of(std::array{"?", "&&", "||"},
                            [&](const char* mark) { return before.find(mark) != none; });
    for (std::size_t at = 0; branches && (at = endOfWord(body, "return", at)) != none;)
        if (!afterSpace(body.substr(at)).starts_with("source("))
            return false;
    return true;
}

// The compiler inlines every call, so a second call of the stage before would double the size of
// the shader with each stage. Where it can, a fading stage runs its effect again instead, and turns
// that effect's own call of source() to the plain look-up.
constexpr std::string_view redirectedSource = R"(
vec2 NAME_plainUv;
vec4 NAME_plain = vec4(0.0);
float NAME_plainWeight = 0.0;
bool NAME_isPlain = false;
vec4 NAME_read(vec2 uv) {
    float weight = sampleWeight;
    sampleWeight += NAME_plainWeight;
    NAME_plainWeight = 0.0;
    NAME_plain = SOURCE(NAME_isPlain ? NAME_plainUv : uv);
    sampleWeight = weight;
    return NAME_plain;
}
)";
constexpr std::string_view fadeByRedirecting = R"(
float weight = sampleWeight;
vec4 changed = vec4(0.0);
NAME_plainUv = uv;
for (float run = 0.0; run < 2.0 - floor(LEVEL); ++run) {
    NAME_isPlain = run > 0.0;
    sampleWeight = NAME_isPlain ? 0.0 : weight * LEVEL;
    NAME_plainWeight = NAME_isPlain ? weight * (1.0 - LEVEL) : 0.0;
    vec4 color = NAME_effect(uv);
    changed = NAME_isPlain ? changed : color;
}
sampleWeight = weight;
return mix(NAME_plain, changed, LEVEL);
)";
constexpr std::string_view fadeByReadingTwice = R"(
float weight = sampleWeight;
sampleWeight = weight * (1.0 - LEVEL);
vec4 plain = SOURCE(uv);
sampleWeight = weight * LEVEL;
vec4 changed = NAME_effect(uv);
sampleWeight = weight;
return mix(plain, changed, LEVEL);
)";

std::string replaced(std::string text, std::string_view mark, const std::string& by) {
    for (std::size_t at = text.find(mark); at != std::string::npos;
         at = text.find(mark, at + by.size()))
        text.replace(at, mark.size(), by);
    return text;
}

struct GlslForm {
    const char* type;
    const char* fromVector;
};

GlslForm formOf(Kind kind) {
    if (kind == Kind::Toggle)
        return {"bool", ".x > 0.5"};
    if (kind == Kind::Number)
        return {"float", ".x"};
    return kind == Kind::Point ? GlslForm{"vec2", ".xy"} : GlslForm{"vec4", ""};
}

} // namespace

std::string customStageSource(const EffectDefinition& definition, const StageNames& names,
                              bool fades) {
    const std::string body = withoutComments(definition.shader);
    const auto vectorAt = [&](std::size_t i) {
        return "u_effectData[" + std::to_string(names.firstVector + i) + "]";
    };
    Declared own = declaredIn(body);
    own.names.insert("effect");
    std::string declarations;
    std::string assignments;
    for (std::size_t i = 0; i < definition.table.rows.size(); ++i) {
        const Property& row = definition.table.rows[i];
        const std::string key(row.keyInSection());
        own.names.insert(key);
        declarations.append(formOf(row.kind).type).append(" " + key + ";\n");
        assignments.append(names.name).append("_" + key + " = ").append(vectorAt(i + 1));
        assignments.append(formOf(row.kind).fromVector).append(";\n");
    }

    for (std::size_t i = 0; i < definition.phases.size(); ++i) {
        const std::string& key = definition.phases[i].key;
        own.names.insert(key);
        declarations.append("float " + key + ";\n");
        assignments.append(names.name).append("_" + key + " = ").append(vectorAt(0));
        assignments.append("[" + std::to_string(i + 1) + "];\n");
    }
    const auto filledIn = [&](std::string_view pattern) {
        // The prefix keeps the fade's names apart from the effect's.
        const std::string named =
            replaced(replaced(std::string(pattern), "NAME_effect", names.name + "_effect"), "NAME_",
                     "fade_" + names.name + '_');
        return replaced(replaced(named, "SOURCE", names.source), "LEVEL", vectorAt(0) + ".x");
    };
    const bool redirects = fades && alwaysReadsSource(body);

    // An effect that brings a noise() of its own keeps it.
    std::string text = (redirects ? filledIn(redirectedSource) : "") + "#define source " +
                       (redirects ? filledIn("NAME_read") : names.source) + "\n" +
                       (own.names.contains("noise") ? "" : "#define noise smoothNoise\n");
    for (const std::string& name : own.names)
        text.append("#define ")
            .append(name)
            .append(" ")
            .append(names.name)
            .append("_" + name + "\n");
    text += declarations + "#line " + std::to_string(firstLine + 1) + "\n" + body + "\n#line 1\n";
    own.macros.insert({"source", "noise"});
    own.macros.merge(own.names);
    for (const std::string& name : own.macros)
        text += "#undef " + name + "\n";

    return text + "vec4 " + names.name + "(vec2 uv) {\n" +
           "size = u_effectInputs.xy;\ntime = u_effectInputs.z;\nhour = u_effectInputs.w;\n" +
           assignments +
           filledIn(!fades      ? "return NAME_effect(uv);"
                    : redirects ? fadeByRedirecting
                                : fadeByReadingTwice) +
           "\n}\n";
}

void appendCustomData(const EffectState& effect, double hour, std::vector<gl::Vec4>& data) {
    const auto phase = [&](std::size_t i) {
        return std::remainder(effect.phases[i], EffectDefinition::Phase::period);
    };
    data.push_back(gl::vec4(effect.level, phase(0), phase(1), phase(2)));
    for (const Property& row : effect.definition->table.rows)
        data.push_back(
            std::visit(Overloaded{[](bool on) { return gl::vec4(on, 0, 0, 0); },
                                  [&](const Animated<double>& n) {
                                      return gl::vec4(row.valid.clamp(n.at(hour)), 0, 0, 0);
                                  },
                                  [&](const Animated<Vec2>& p) {
                                      return gl::vec4(row.valid.clamp(p.at(hour).x),
                                                      row.valid.clamp(p.at(hour).y), 0, 0);
                                  },
                                  [&](const Animated<Color>& c) { return toVec4(c.at(hour)); }},
                       toParameter(row.get(*effect.custom))));
}

Message explainShaderLog(const EffectDefinition& definition, const std::string& log) {
    // Warnings may come before the first error.
    const std::size_t error = std::min(log.find("error"), log.find("ERROR"));
    const std::size_t start = error == std::string::npos ? 0 : log.rfind('\n', error) + 1;
    const std::string first = log.substr(start, log.find('\n', start) - start);
    // Such as "0:10003(12): error: ..." or "0(10003) : error ..." or "ERROR: 0:10003: ...".
    for (const char* at = first.data(); at != first.data() + first.size(); ++at) {
        int line = 0;
        const char* end = std::from_chars(at, first.data() + first.size(), line).ptr;
        if (line > firstLine) {
            const std::size_t colon = first.find(": ", std::size_t(end - first.data()));
            return msg::atLine(definition.shaderFile, std::to_string(line - firstLine),
                               colon == std::string::npos ? first : first.substr(colon + 2));
        }
    }
    return msg::effectFunctionBroken(definition.shaderFile, first);
}

} // namespace duskline
