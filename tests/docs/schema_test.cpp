#include "base/files.h"
#include "scene/scene_file.h"
#include "scene/value_text.h"
#include "scene/walk.h"
#include "tests/package/commands.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

using namespace duskline;
using namespace duskline::test;

namespace {

constexpr auto schemaFile = DUSKLINE_SOURCE_DIR "/docs/duskline.schema.json";

QJsonValue json(std::string_view text) {
    return QJsonDocument::fromJson('[' + QByteArray(text.data(), qsizetype(text.size())) + ']')
        .array()
        .at(0);
}

QJsonObject named(const QString& definition) {
    return {{"$ref", "#/$defs/" + definition}};
}

QJsonObject listOf(const QJsonObject& item) {
    return {{"type", "array"}, {"items", item}};
}

QJsonObject anyOf(const QJsonArray& choices) {
    return {{"anyOf", choices}};
}

/// What the tables do not describe.
constexpr auto fixedDefinitions = R"({
    "hour": {"anyOf": [{"type": "number", "minimum": 0, "maximum": 24}, {"type": "string", "pattern": "^[0-9]{1,2}([:.][0-9]+)?$"}]},
    "color": {"type": "string", "pattern": "^#[0-9a-fA-F]{6}([0-9a-fA-F]{2})?$"},
    "point": {"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2},
    "outline": {"type": "array", "items": {"$ref": "#/$defs/point"}},
    "shape": {"anyOf": [{"$ref": "#/$defs/outline"}, {"type": "array", "items": {"$ref": "#/$defs/outline"}}]},
    "keys": {"type": "object", "required": ["keys"], "properties": {"keys": {"type": "array", "minItems": 1, "items": {
        "type": "object", "required": ["hour", "value"], "properties": {"hour": {"$ref": "#/$defs/hour"}, "ease": {"enum": ["linear", "smooth", "step"]}}}}}},
    "selector": {"type": ["object", "null"], "additionalProperties": false, "properties": {"layer": {"type": ["integer", "string"]},
        "sheet": {"type": "string"}, "tiles": {"type": "array", "items": {"type": "integer"}}, "class": {"type": "string"},
        "image": {"type": "string"}, "things": {"type": "boolean"}}},
    "grid": {"type": ["object", "null"], "additionalProperties": false, "required": ["reach", "count", "data"], "properties": {
        "cell": {"$ref": "#/$defs/outline"}, "reach": {"type": "array"}, "overlaps": {"type": "boolean"}, "clip": {"type": "array"}, "sheets": {"type": "array"},
        "stamps": {"type": "array"}, "count": {"type": "integer"}, "data": {"type": "string"}}},
    "sheet": {"type": "object", "additionalProperties": false, "properties": {"source": {"type": "string"}, "map_id": {"type": "string"},
        "images": {"type": "array", "items": {"type": "object", "propertyNames": {"enum": ["file", "normal_map", "glow_map", "color_key", "premultiplied", "scale", "data"]}}},
        "tile_size": {"$ref": "#/$defs/point"}, "margin": {"type": "number"}, "spacing": {"type": "number"}, "columns": {"type": "number"}, "count": {"type": "number"},
        "tiles": {"type": "array", "items": {"type": "object", "propertyNames": {"enum": ["id", "name", "class", "image", "area", "rotated", "size", "offset",
            "pivot", "mask", "color", "animation", "solids", "walls", "properties"]}}}}},
    "state": {"type": "object", "required": ["name"], "properties": {"name": {"type": "string"}, "length": {"type": "number"},
        "fade_in": {"type": "number"}, "fade_out": {"type": "number"}, "holds": {"type": "boolean"},
        "events": {"type": "object", "additionalProperties": {"type": "number"}},
        "changes": {"type": "array", "items": {"type": "object", "oneOf": [{"required": ["set", "to"]}, {"required": ["scale", "by"]}],
            "propertyNames": {"enum": ["object", "effect", "tag", "preset", "all_lights", "set", "to", "scale", "by"]}}}}},
    "project": {"type": "object", "additionalProperties": false, "required": ["file"], "properties": {"file": {"type": "string"}, "day": {"type": "string"},
        "overrides": {"type": "array", "items": {"type": "object", "required": ["set", "to"], "propertyNames": {"enum": ["preset", "light", "occluder", "thing", "water", "set", "to"]}}}}},
    "map": {"type": "object", "additionalProperties": false, "required": ["file"], "properties": {"file": {"type": "string"}, "level": {"type": "string"},
        "level_id": {"type": "string"}, "origin": {"$ref": "#/$defs/point"}, "imported": {"type": "object"},
        "departed": {"type": "array", "items": {"type": "object", "propertyNames": {"enum": ["id", "visible", "locked", "shelved", "layer", "behind"]}}}}}})";

QJsonObject plainSchemaOf(const Property& row) {
    QJsonObject number{{"type", "number"}, {"minimum", row.valid.min}, {"maximum", row.valid.max}};
    QJsonObject point{{"$ref", "#/$defs/point"}, {"items", number}};
    QJsonObject text{{"type", "string"}};
    QJsonArray choices;
    for (const std::string_view choice : row.choices)
        choices << QString::fromUtf8(choice);
    switch (row.kind) {
    case Kind::Toggle:
        return {{"type", "boolean"}};
    case Kind::Choice:
        return {{"enum", choices}};
    case Kind::Number:
        return row.isClock ? anyOf({number, named("hour")}) : number;
    case Kind::Point:
        return row.isFactor ? anyOf({point, number}) : point;
    case Kind::Color:
        return named("color");
    case Kind::MomentList:
        return {{"type", "object"}, {"additionalProperties", named("hour")}};
    case Kind::When:
        return anyOf({number, QJsonObject{{"type", QJsonArray{"string", "null"}}}});
    case Kind::ChannelSet:
        return listOf({{"type", "integer"}, {"minimum", 1}, {"maximum", Channels::count}});
    case Kind::Shape:
        return named("shape");
    case Kind::Picks:
        return named("selector");
    case Kind::Grid:
        return named("grid");
    case Kind::FrameName:
        return {{"type", QJsonArray{"string", "integer"}}};
    case Kind::TagList:
        return anyOf({listOf(text), text});
    case Kind::Custom:
    case Kind::ParameterList:
        return {{"type", "object"}};
    case Kind::Text:
    case Kind::ImagePath:
    case Kind::EffectPath:
        break;
    }
    return text;
}

QJsonObject schemaOf(const Table& table, QJsonObject properties) {
    for (const Property& row : table.rows) {
        QJsonObject schema = plainSchemaOf(row);
        if (row.keyable) {
            const QJsonObject key{{"properties", QJsonObject{{"value", schema}}}};
            schema = anyOf(
                {schema,
                 QJsonObject{{"$ref", "#/$defs/keys"},
                             {"properties", QJsonObject{{"keys", QJsonObject{{"items", key}}}}}}});
        }
        schema["description"] = QString::fromUtf8(row.help);
        schema["default"] = json(formatValue(row, row.defaultValue));
        const QString section = QString::fromUtf8(row.section());
        QJsonObject siblings = properties.value(section)["properties"].toObject();
        (section.isEmpty() ? properties : siblings)[QString::fromUtf8(row.keyInSection())] = schema;
        if (!section.isEmpty())
            properties[section] = QJsonObject{{"type", "object"}, {"properties", siblings}};
    }
    return {{"type", "object"}, {"properties", properties}};
}

/// Any type is allowed, since one that is unknown is kept.
template <class Variant>
QJsonObject schemaOfTypes(QJsonObject& definitions) {
    QJsonArray cases;
    QJsonArray names;
    for (const Variant& known : knownTypes<Variant>()) {
        const QString type = QString::fromUtf8(typeOf(known));
        definitions[type] = schemaOf(
            *recordOf(known).table,
            type == "sprite" ? QJsonObject{{"effects", listOf(named("effect"))}} : QJsonObject());
        cases << QJsonObject{
            {"if",
             QJsonObject{{"properties", QJsonObject{{"type", QJsonObject{{"const", type}}}}}}},
            {"then", named(type)}};
        names << type;
    }
    const QJsonObject properties{{"type", QJsonObject{{"type", "string"}, {"examples", names}}},
                                 {"id", QJsonObject{{"type", "integer"}}}};
    return {{"type", "object"},
            {"required", QJsonArray{"type"}},
            {"properties", properties},
            {"allOf", cases}};
}

/// With a line for each definition and each of the scene's own properties.
std::string wholeSchema() {
    QJsonObject definitions = json(fixedDefinitions).toObject();
    definitions.insert("object", schemaOfTypes<Object>(definitions));
    definitions.insert("effect", schemaOfTypes<Effect>(definitions));
    definitions.insert("layer",
                       schemaOf(tableOf(Layer()), {{"id", QJsonObject{{"type", "integer"}}},
                                                   {"objects", listOf(named("object"))}}));
    const auto mapOf = [](const char* definition) {
        return QJsonObject{{"type", "object"}, {"additionalProperties", named(definition)}};
    };
    const QJsonObject scene = schemaOf(
        tableOf(Scene()),
        {{"format", QJsonObject{{"const", "duskline"}}},
         {"version", QJsonObject{{"type", "integer"}, {"minimum", 1}, {"maximum", formatVersion}}},
         {"exported", QJsonObject{{"type", "boolean"}}},
         {"layers", listOf(named("layer"))},
         {"states", listOf(named("state"))},
         {"presets", mapOf("light")},
         {"sheets", mapOf("sheet")},
         {"project", named("project")},
         {"map", named("map")}});
    const auto lines = [](const QJsonObject& members) {
        JsonParts parts(1);
        for (const QString& key : members.keys())
            parts.add(key.toStdString(), QJsonDocument(members[key].toObject())
                                             .toJson(QJsonDocument::Compact)
                                             .toStdString());
        return parts.asObject();
    };
    JsonParts root(0);
    root.addText("$schema", "https://json-schema.org/draft/2020-12/schema");
    root.addText("title", "Duskline scene");
    root.addText(
        "$comment",
        "Generated from the property tables: DUSKLINE_WRITE_DOCS=1 scripts/test -R schema");
    root.addText("type", "object");
    root.add("required", R"(["format"])");
    root.add("properties", lines(scene["properties"].toObject()));
    root.add("$defs", lines(definitions));
    return root.asObject() + '\n';
}

QString faultsIn(const QStringList& scenes) {
    QStringList arguments{"-m", "jsonschema"};
    for (const QString& scene : scenes)
        arguments << "-i" << scene;
    return failureOf("/usr/bin/python3", arguments << schemaFile);
}

} // namespace

class SchemaTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

private slots:
    void itIsCurrent() {
        if (qEnvironmentVariableIsSet("DUSKLINE_WRITE_DOCS"))
            writeFileAtomically(schemaFile, wholeSchema());
        QVERIFY2(readFile(schemaFile, limits::sceneFileBytes) == wholeSchema(),
                 "run this test with DUSKLINE_WRITE_DOCS=1");
    }

    void anotherToolAcceptsWhatWeShipAndWhatWeSave() {
        QStringList scenes{DUSKLINE_SOURCE_DIR "/tests/scene/version1/everything.dusk",
                           DUSKLINE_SOURCE_DIR "/tests/scene/version2/everything.dusk",
                           DUSKLINE_SOURCE_DIR "/tests/scene/version2/level.dusk"};
        for (QDirIterator each(DUSKLINE_SOURCE_DIR "/resources", {"*.dusk"}, QDir::Files,
                               QDirIterator::Subdirectories);
             each.hasNext();)
            scenes << each.next();
        for (unsigned seed = 0; seed < 4; ++seed) {
            Dice dice(seed);
            Scene scene = sceneWithEveryType();
            forEachRecord(scene, [&](Id, Record record) {
                for (const Property& row : record.table->rows)
                    record.set(row, otherValue(row, dice, seed % 2 == 0, "/a.png"));
            });
            const std::string name = std::to_string(seed) + ".dusk";
            saveScene(scene, scratch_.write(name, ""));
            scenes << scratch_.qtPath(name);
        }
        QCOMPARE(faultsIn(scenes), "");
    }

    void itRefusesWhatWeRefuse() {
        for (const char* object :
             {R"({"type": "light", "glare": "20"})",
              R"({"type": "light", "fade": {"keys": [{"hour": 1, "value": -1}]}})",
              R"({"type": "sprite", "effects": [{"type": "vortex", "motion": "spin"}]})",
              R"({"name": "no type"})"}) {
            QVERIFY(!errorOf([&] {
                         loadScene(scratch_.write("bad.dusk", sceneText({}, object)));
                     }).isEmpty());
            QVERIFY2(faultsIn({scratch_.qtPath("bad.dusk")})
                         .contains(QRegularExpression("is not|required")),
                     object);
        }
    }
};

DUSKLINE_SUITE("schema", SchemaTest, QCoreApplication)
#include "schema_test.moc"
