#include "base/text.h"
#include "editor/commands/arrange.h"
#include "editor/document/qt_values.h"
#include "editor/inspector/field.h"
#include "editor/style/icons.h"
#include "scene/value_text.h"

#include "editor/style/widgets.h"
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace duskline::editor {

namespace {

/// How the game's own properties are listed.
struct GameData {
    using Map = CustomProperties;
    static constexpr const char* newName = "name";

    static QString addLabel() { return Field::tr("Add property"); }
    static QString placeholder() { return Field::tr("text, 12, true"); }
    static CustomValue initial(const Workspace& /*workspace*/) { return std::string(); }
    static std::optional<CustomValue> read(const QString& text) {
        return parseCustomValue(text.toStdString());
    }
    // Text shows bare, unless it would then read back as a number or the like.
    static QString show(const CustomValue& value) {
        const auto* text = std::get_if<std::string>(&value);
        return toQt(text != nullptr && parseCustomValue(*text) == value ? *text
                                                                        : formatCustomValue(value));
    }
};

struct NamedHours {
    using Map = Moments;
    static constexpr const char* newName = "moment";

    static QString addLabel() { return Field::tr("Add this hour"); }
    static QString placeholder() { return "19:30"; }
    static double initial(const Workspace& workspace) {
        return rounded(workspace.clock.hour(), 1000);
    }
    static std::optional<double> read(const QString& text) {
        return parseClock(text.trimmed().toStdString());
    }
    static QString show(double hour) { return clockText(hour); }
};

/// A line of name and value for each entry. Those in the property's default cannot go.
template <class Style>
class NamedValuesField : public Field {
    using Map = typename Style::Map;

public:
    explicit NamedValuesField(Binding& bound) : Field(bound) {
        auto* add = new QPushButton(icon("add"), Style::addLabel());
        row().setDirection(QBoxLayout::TopToBottom);
        row().addLayout(lines_);
        addPart(add, 0);
        connect(add, &QPushButton::clicked, this, [this] { addEntry(); });
    }

    void refresh() override {
        const Map properties = current();
        // Lines are reused, so that one which is sending a signal is never deleted.
        while (widgets_.size() < properties.size())
            addLine();
        auto property = properties.begin();
        for (Line& line : widgets_) {
            const bool used = property != properties.end();
            for (QWidget* part :
                 std::initializer_list<QWidget*>{line.name, line.value, line.remove})
                part->setVisible(used);
            if (used && (line.key != property->first || line.shown != property->second)) {
                line.key = property->first;
                line.shown = property->second;
                const bool fixed =
                    std::get<Map>(binding().property().defaultValue).contains(line.key);
                line.name->setReadOnly(fixed);
                line.remove->setEnabled(!fixed);
                line.name->setText(toQt(line.key));
                if (Style::read(line.value->text()) != property->second)
                    line.value->setText(Style::show(property->second));
            }
            if (used)
                ++property;
        }
    }

private:
    struct Line {
        QLineEdit* name = new QLineEdit;
        QLineEdit* value = new QLineEdit;
        QToolButton* remove = iconButton("close", Field::tr("Remove"));
        std::string key;
        typename Map::mapped_type shown{};
    };

    [[nodiscard]] Map current() const { return std::get<Map>(binding().value()); }

    template <class Change>
    void edit(Change change) {
        binding().change([&](const Value& old) {
            auto properties = std::get<Map>(old);
            change(properties);
            return properties;
        });
    }

    void addLine() {
        const std::size_t index = widgets_.size();
        const Line& line = widgets_.emplace_back();
        line.name->setAccessibleName(Field::tr("Name"));
        line.value->setAccessibleName(Field::tr("Value"));
        line.value->setPlaceholderText(Style::placeholder());
        lines_->addWidget(line.name, int(index), 0);
        lines_->addWidget(line.value, int(index), 1);
        lines_->addWidget(line.remove, int(index), 2);
        connect(line.name, &QLineEdit::editingFinished, this,
                [=, this] { rename(widgets_[index]); });
        connect(line.value, &QLineEdit::textEdited, this, [=, this](const QString& text) {
            if (const auto value = Style::read(text))
                edit([&](Map& all) { all[widgets_[index].key] = *value; });
        });
        connect(line.value, &QLineEdit::editingFinished, this, [=, this] {
            binding().endGesture();
            widgets_[index].value->setText(Style::show(widgets_[index].shown));
        });
        connect(line.remove, &QToolButton::clicked, this, [=, this] {
            const std::string key = widgets_[index].key;
            binding().endGesture();
            if constexpr (std::is_same_v<Map, Moments>)
                replaceMomentInSchedules(binding().workspace(), key, current().at(key),
                                         binding().gesture());
            edit([&](Map& all) { all.erase(key); });
            binding().endGesture();
        });
    }

    void rename(const Line& line) {
        const std::string name = line.name->text().trimmed().toStdString();
        if (name.empty() || current().contains(name)) {
            line.name->setText(toQt(line.key));
            return;
        }
        if constexpr (std::is_same_v<Map, Moments>)
            replaceMomentInSchedules(binding().workspace(), line.key, name, binding().gesture());
        edit([&](Map& all) {
            if (auto entry = all.extract(line.key)) {
                entry.key() = name;
                all.insert(std::move(entry));
            }
        });
        binding().endGesture();
        focusOn(name, &Line::value);
    }

    void addEntry() {
        std::string name = Style::newName;
        for (int number = 2; current().contains(name); ++number)
            name = Style::newName + std::to_string(number);
        edit([&](Map& all) { all.emplace(name, Style::initial(binding().workspace())); });
        binding().endGesture();
        focusOn(name, &Line::name);
    }

    void focusOn(const std::string& key, QLineEdit* Line::*part) {
        for (const Line& line : widgets_) {
            if (line.key == key && line.name->isVisibleTo(this)) {
                (line.*part)->setFocus();
                (line.*part)->selectAll();
            }
        }
    }

    QGridLayout* lines_ = new QGridLayout;
    std::vector<Line> widgets_;
};

} // namespace

Field* makeCustomField(Binding& binding) {
    return new NamedValuesField<GameData>(binding);
}

Field* makeMomentsField(Binding& binding) {
    return new NamedValuesField<NamedHours>(binding);
}

} // namespace duskline::editor
