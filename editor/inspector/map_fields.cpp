#include "editor/dialogs/frame_picker.h"
#include "editor/document/qt_values.h"
#include "editor/inspector/field.h"
#include "editor/style/thumbnail.h"
#include "scene/picks.h"
#include "scene/walk.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPointer>
#include <QPushButton>

namespace duskline::editor {

namespace {

QPushButton* pickerButton() {
    auto* button = new QPushButton;
    button->setIconSize({24, 24});
    button->setStyleSheet("text-align: left; padding: 2px 6px");
    return button;
}

void display(QPushButton& button, const Picture* picture, const QString& text) {
    button.setIcon(picture != nullptr ? thumbnailOf(*picture, 48) : QIcon());
    button.setText(asMenuText(text));
}

/// A sprite's sheet and frame together.
class FrameField : public Field {
public:
    explicit FrameField(Binding& bound) : Field(bound) {
        addPart(button_);
        connect(button_, &QPushButton::clicked, this, [this] { choose(); });
    }

    void refresh() override {
        const Workspace& workspace = binding().workspace();
        const Sprite* shown = sprite();
        const Picture* picture =
            shown ? workspace.document.assets().surfaceOf(*shown).image : nullptr;
        const QString text =
            shown ? Field::tr("%1 of %2").arg(toQt(shown->frame), toQt(shown->sheet)) : QString();
        if (std::exchange(picture_, picture) != picture || button_->text() != text)
            display(*button_, picture, text);
    }

private:
    [[nodiscard]] const Sprite* sprite() const {
        return binding().workspace().content().find<Sprite>(binding().targets().front().id);
    }

    void choose() {
        Document& document = binding().workspace().document;
        FrameChoice current{sprite()->sheet};
        if (const Sheet* sheet = findSheet(document.scene().sheets, current.sheet))
            if (const std::optional<TileId> id = sheet->find(sprite()->frame))
                current.tiles = {*id};
        const std::vector<Address> targets = binding().targets(); // This field may go meanwhile.
        const auto choice =
            askForFrames(window(), Field::tr("Choose a frame"), document.assets(), current, false);
        const Sheet* sheet = choice ? findSheet(document.scene().sheets, choice->sheet) : nullptr;
        Edits edits;
        for (const Address& target : targets) {
            const auto* old = document.content().find<Sprite>(target.id);
            if (sheet == nullptr || old == nullptr)
                continue;
            Sprite changed = *old;
            showFrame(changed, document.scene().sheets, choice->sheet,
                      sheet->frameOf(choice->tiles.front()));
            edits.insert(edits.end(), {SetValue{target, "sheet", changed.sheet},
                                       SetValue{target, "frame", changed.frame},
                                       SetValue{target, "origin", changed.origin}});
        }
        document.edit(Field::tr("Change frame"), std::move(edits));
    }

    QPushButton* button_ = pickerButton();
    const Picture* picture_ = nullptr;
};

/// What a light or an occluder is repeated on.
class SelectorField : public Field {
public:
    explicit SelectorField(Binding& bound) : Field(bound) {
        row().setDirection(QBoxLayout::TopToBottom);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        what_->setAccessibleName(Field::tr("What it stands on"));
        where_->setAccessibleName(Field::tr("In which layer"));
        count_->setForegroundRole(QPalette::PlaceholderText);
        for (QWidget* part : std::initializer_list<QWidget*>{what_, tiles_, where_, whole_, count_})
            addPart(part);
        connect(what_, &QComboBox::activated, this, [this](int index) {
            Selector chosen = kinds_[std::size_t(index)];
            chosen.layer = chosen.active ? current().layer : sceneId;
            chosen.wholeThings = chosen.active && current().wholeThings;
            if (chosen.sheet == current().sheet)
                chosen.tiles = current().tiles;
            take(chosen);
        });
        connect(where_, &QComboBox::activated, this, [this] {
            Selector chosen = current();
            chosen.layer = where_->currentData().toUInt();
            chosen.layerName.clear();
            take(chosen);
        });
        connect(whole_, &QCheckBox::clicked, this, [this](bool on) {
            Selector chosen = current();
            chosen.wholeThings = on;
            take(chosen);
        });
        connect(tiles_, &QPushButton::clicked, this, [this] { chooseTiles(); });
        connect(&bound.workspace().document, &Document::restructured, this,
                [this] { shown_.reset(); });
    }

    void refresh() override {
        const Selector selector = current();
        if (std::exchange(shown_, selector) == selector)
            return;
        listKinds(selector);
        listLayers(selector);
        where_->setVisible(selector.active);
        count_->setVisible(selector.active);
        const Object* owner =
            binding().workspace().content().object(binding().targets().front().id);
        whole_->setVisible(selector.active && owner != nullptr &&
                           std::holds_alternative<Light>(*owner) &&
                           hasDepth(binding().workspace().document.scene().perspective));
        whole_->setChecked(selector.wholeThings);
        tiles_->setVisible(!selector.sheet.empty());
        if (!selector.active)
            return;
        const Workspace& workspace = binding().workspace();
        const std::size_t count = workspace.copies.all(workspace.sceneView(), selector).size();
        count_->setText(count == 1 ? Field::tr("1 match") : Field::tr("%L1 matches").arg(count));
        const SheetArt* art = workspace.document.assets().artOf(selector.sheet);
        const bool hasTiles = art != nullptr && !selector.tiles.empty();
        QStringList names;
        for (const TileId id : selector.tiles)
            names << (art != nullptr ? toQt(art->sheet().frameOf(id)) : QString::number(id));
        display(*tiles_, hasTiles ? art->surfaceOf(*selector.tiles.begin()).image : nullptr,
                hasTiles ? names.join(", ") : Field::tr("All its tiles…"));
    }

private:
    [[nodiscard]] Selector current() const { return std::get<Selector>(binding().value()); }

    void listKinds(const Selector& selector) {
        const Scene& scene = binding().workspace().document.scene();
        std::set<std::string> classes{selector.className};
        forEachObject(scene, [&](const Object& object) {
            classes.insert(classOf(object));
            forEachTileUsedBy(object, scene.sheets, [&](const std::string& sheet, TileId id) {
                classes.insert(scene.sheets.at(sheet)->tile(id).className);
            });
        });
        classes.erase("");
        what_->clear();
        kinds_.clear();
        const auto add = [&](const QString& text, const Selector& kind, bool isCurrent) {
            what_->addItem(text);
            kinds_.push_back(kind);
            if (isCurrent)
                what_->setCurrentIndex(what_->count() - 1);
        };
        add(binding().property().key == "for_each" ? Field::tr("Not repeated") : Field::tr("None"),
            {}, true);
        add(Field::tr("Any tile or object"), {.active = true}, selector.active);
        if (!selector.image.empty())
            add(Field::tr("Sprites of %1").arg(toQt(selector.image)),
                {.active = true, .image = selector.image}, true);
        for (const std::string& name : classes)
            add(Field::tr("Class %1").arg(toQt(name)), {.active = true, .className = name},
                name == selector.className);
        for (const auto& [name, sheet] : scene.sheets)
            add(Field::tr("Tiles of %1").arg(toQt(name)), {.active = true, .sheet = name},
                name == selector.sheet);
    }

    void listLayers(const Selector& selector) {
        where_->clear();
        where_->addItem(Field::tr("In any shown layer"), sceneId);
        // Front ones first.
        for (const Layer& layer : binding().workspace().document.scene().layers)
            where_->insertItem(1, Field::tr("In %1").arg(toQt(layer.name)), layer.id);
        where_->setCurrentIndex(where_->findData(selector.layer));
    }

    void chooseTiles() {
        Selector selector = current();
        const QPointer<SelectorField> self(this);
        const auto choice =
            askForFrames(window(), Field::tr("Choose the tiles; Ctrl-click for several"),
                         binding().workspace().document.assets(),
                         {selector.sheet, {selector.tiles.begin(), selector.tiles.end()}}, true);
        if (!self || !choice)
            return;
        selector.sheet = choice->sheet;
        selector.tiles = {choice->tiles.begin(), choice->tiles.end()};
        take(selector);
    }

    // A position is a place in the scene for one that stands alone, and an offset for a copy.
    void take(const Selector& selector) {
        Workspace& workspace = binding().workspace();
        Edits edits;
        for (const Address& target : binding().targets()) {
            const Object& object = *workspace.content().object(target.id);
            if (!std::holds_alternative<Light>(object) &&
                !std::holds_alternative<Occluder>(object)) {
                edits.emplace_back(
                    SetValue{target, std::string(binding().property().key), selector});
                continue;
            }
            const Vec2 place = partOf<Placed>(object)->position.at(workspace.clock.hour()) +
                               workspace.shiftOf(target.id);
            if (selector.active != (selectorOf(object) != nullptr))
                edits.emplace_back(SetValue{target, "position",
                                            Animated(selector.active ? Vec2() : rounded(place))});
            if (const auto* occluder = std::get_if<Occluder>(&object);
                occluder && occluder->borrowsShape() && !selector.active)
                edits.emplace_back(SetValue{target, "shape", int(OccluderShape::Box)});
            edits.emplace_back(SetValue{target, "for_each", selector});
        }
        workspace.document.edit(Field::tr("Change what it is repeated on"), std::move(edits));
    }

    QComboBox* what_ = new QComboBox;
    QPushButton* tiles_ = pickerButton();
    QComboBox* where_ = new QComboBox;
    QCheckBox* whole_ = new QCheckBox(Field::tr("One for each thing"));
    QLabel* count_ = new QLabel;
    std::vector<Selector> kinds_;
    std::optional<Selector> shown_;
};

} // namespace

Field* makeFrameField(Binding& binding) {
    return new FrameField(binding);
}

Field* makeSelectorField(Binding& binding) {
    return new SelectorField(binding);
}

} // namespace duskline::editor
