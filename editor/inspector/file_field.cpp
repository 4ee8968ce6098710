#include "editor/commands/create.h"
#include "editor/dialogs/dialogs.h"
#include "editor/document/qt_values.h"
#include "editor/inspector/field.h"

#include "editor/style/widgets.h"
#include <QFileInfo>
#include <QLineEdit>
#include <QPointer>
#include <QToolButton>

namespace duskline::editor {

namespace {

class FileField : public Field {
public:
    explicit FileField(Binding& bound) : Field(bound) {
        QToolButton* browse = iconButton("open", Field::tr("Choose a file"));
        name_->setReadOnly(true);
        addPart(name_);
        addPart(clear_, 0);
        addPart(browse, 0);
        connect(browse, &QToolButton::clicked, this, [this] { choose(); });
        connect(clear_, &QToolButton::clicked, this, [this] { binding().commit(std::string()); });
    }

    void refresh() override {
        name_->setText(QFileInfo(path()).fileName());
        name_->setCursorPosition(0);
        name_->setToolTip(plainToolTip(path()));
        const Picture* found = foundByName();
        name_->setPlaceholderText(found != nullptr ? QFileInfo(toQt(found->file)).fileName()
                                                   : tableText(binding().property().whenEmpty));
        const bool isOptional =
            binding().property().key != "image" && binding().property().kind == Kind::ImagePath;
        clear_->setVisible(isOptional && !path().isEmpty());
    }

private:
    [[nodiscard]] QString path() const { return toQt(std::get<std::string>(binding().value())); }

    [[nodiscard]] const Picture* foundByName() const {
        const Workspace& workspace = binding().workspace();
        const auto* sprite = workspace.content().find<Sprite>(binding().targets().front().id);
        const Surface surface =
            sprite != nullptr ? workspace.document.assets().surfaceOf(*sprite) : Surface();
        const std::string_view section = binding().property().section();
        return section == "normal" ? surface.normalMap
               : section == "glow" ? surface.emissiveMap
                                   : nullptr;
    }

    void choose() {
        const Kind kind = binding().property().kind;
        Document& document = binding().workspace().document;
        const QString folder =
            QFileInfo(QFileInfo::exists(path()) ? path() : document.filePath()).path();
        // A file that is saved while the dialog is open can rebuild the inspector.
        const QPointer<FileField> self(this);
        const QString file = kind == Kind::ImagePath
                                 ? askForImages(window(), folder, false).value(0)
                                 : askForEffect(window(), folder);
        if (self && !file.isEmpty())
            attempt(window(), Field::tr("The file cannot be used."),
                    [&] { binding().commit(loadAsset(document, kind, file)); });
    }

    QLineEdit* name_ = new QLineEdit;
    QToolButton* clear_ = iconButton("close", Field::tr("Clear"));
};

} // namespace

Field* makeFileField(Binding& binding) {
    return new FileField(binding);
}

} // namespace duskline::editor
