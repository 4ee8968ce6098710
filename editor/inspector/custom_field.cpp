#include "editor/document/qt_values.h"
#include "editor/inspector/field.h"
#include "editor/style/icons.h"
#include "scene/value_text.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace duskline::editor {

namespace {

// Text shows bare, unless it would then read back as a number or the like.
QString shownText(const CustomValue& value) {
    const auto* text = std::get_if<std::string>(&value);
    return toQt(text != nullptr && parseCustomValue(*text) == value ? *text
                                                                    : formatCustomValue(value));
}

/// The game's own properties: a line of name and value for each.
class CustomField : public Field {
public:
    explicit CustomField(Binding& bound) : Field(bound) {
        auto* add = new QPushButton(icon("add"), tr("Add property"));
        row().setDirection(QBoxLayout::TopToBottom);
        row().addLayout(lines_);
        addPart(add, 0);
        connect(add, &QPushButton::clicked, this, [this] { addProperty(); });
    }

    void refresh() override {
        const CustomProperties properties = current();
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
                line.name->setText(toQt(line.key));
                line.value->setText(shownText(property->second));
            }
            if (used)
                ++property;
        }
    }

private:
    struct Line {
        QLineEdit* name = new QLineEdit;
        QLineEdit* value = new QLineEdit;
        QToolButton* remove = iconButton("close", tr("Remove this property"));
        std::string key;
        std::optional<CustomValue> shown;
    };

    [[nodiscard]] CustomProperties current() const {
        return std::get<CustomProperties>(binding().value());
    }

    template <class Change>
    void edit(Change change) {
        binding().change([&](const Value& old) {
            auto properties = std::get<CustomProperties>(old);
            change(properties);
            return properties;
        });
        binding().endGesture();
    }

    void addLine() {
        const std::size_t index = widgets_.size();
        const Line& line = widgets_.emplace_back();
        line.name->setAccessibleName(tr("Property name"));
        line.value->setAccessibleName(tr("Property value"));
        line.value->setPlaceholderText(tr("text, 12, true"));
        lines_->addWidget(line.name, int(index), 0);
        lines_->addWidget(line.value, int(index), 1);
        lines_->addWidget(line.remove, int(index), 2);
        connect(line.name, &QLineEdit::editingFinished, this,
                [=, this] { rename(widgets_[index]); });
        connect(line.value, &QLineEdit::editingFinished, this, [=, this] {
            const Line& edited = widgets_[index];
            if (edited.value->isModified())
                edit([&](CustomProperties& all) {
                    all[edited.key] = parseCustomValue(edited.value->text().toStdString());
                });
        });
        connect(line.remove, &QToolButton::clicked, this, [=, this] {
            edit([&](CustomProperties& all) { all.erase(widgets_[index].key); });
        });
    }

    void rename(const Line& line) {
        const std::string name = line.name->text().trimmed().toStdString();
        if (name.empty() || current().contains(name)) {
            line.name->setText(toQt(line.key));
            return;
        }
        edit([&](CustomProperties& all) {
            if (auto entry = all.extract(line.key)) {
                entry.key() = name;
                all.insert(std::move(entry));
            }
        });
        focusOn(name, &Line::value);
    }

    void addProperty() {
        std::string name = "name";
        for (int number = 2; current().contains(name); ++number)
            name = "name" + std::to_string(number);
        edit([&](CustomProperties& all) { all.emplace(name, std::string()); });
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
    return new CustomField(binding);
}

} // namespace duskline::editor
