#include "editor/dialogs/frame_picker.h"

#include "editor/dialogs/dialogs.h"
#include "editor/document/qt_values.h"
#include "editor/style/thumbnail.h"

#include "editor/style/widgets.h"
#include <QAbstractListModel>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QVBoxLayout>

namespace duskline::editor {

namespace {

constexpr int thumbnailSide = 64;

/// The frames of one sheet whose names hold a text, animations first.
class FrameModel : public QAbstractListModel {
    Q_DECLARE_TR_FUNCTIONS(FramePicker)

public:
    void show(std::shared_ptr<const SheetArt> art, const QString& text) {
        beginResetModel();
        if (std::exchange(art_, std::move(art)) != art_)
            thumbnails_.clear();
        const Sheet& sheet = art_->sheet();
        ids = sheet.ids();
        std::erase_if(ids, [&](TileId id) {
            return !toQt(sheet.frameOf(id) + ' ' + sheet.tile(id).className)
                        .contains(text, Qt::CaseInsensitive);
        });
        std::stable_partition(ids.begin(), ids.end(),
                              [&](TileId id) { return !sheet.tile(id).animation.empty(); });
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : int(ids.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const TileId id = ids[std::size_t(index.row())];
        const Sheet& sheet = art_->sheet();
        const QString name = toQt(sheet.frameOf(id));
        const std::size_t steps = sheet.tile(id).animation.size();
        const Vec2 size = sheet.sizeOf(sheet.shownAt(id, 0));
        if (role == Qt::DisplayRole)
            return steps > 0 ? "▶ " + name : name;
        if (role == Qt::ToolTipRole)
            return plainToolTip(
                steps > 0 ? tr("%1: an animation of %2 frames").arg(name, QString::number(steps))
                          : QString("%1: %2 × %3")
                                .arg(name, QString::number(size.x), QString::number(size.y)));
        if (role != Qt::DecorationRole)
            return {};
        // An animation often begins with next to nothing, so its middle stands for it.
        const TileId shown = steps > 0 ? sheet.tile(id).animation[steps / 2].tile : id;
        if (const Picture* picture =
                thumbnails_.contains(id) ? nullptr : art_->surfaceOf(shown).image)
            thumbnails_[id] = thumbnailOf(*picture, thumbnailSide);
        return thumbnails_.value(id);
    }

    std::vector<TileId> ids;

private:
    std::shared_ptr<const SheetArt> art_;
    mutable QHash<TileId, QPixmap> thumbnails_;
};

class FramePicker : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(FramePicker)

public:
    FramePicker(QWidget* parent, Shared<SheetArts> arts, const FrameChoice& current, bool several)
        : QDialog(parent), arts_(std::move(arts)),
          chosen_(current.tiles.begin(), current.tiles.end()) {
        setObjectName("framePicker");
        sheets_->setAccessibleName(tr("Sheet"));
        for (const auto& [name, art] : *arts_)
            sheets_->addItem(toQt(name));
        sheets_->setCurrentText(toQt(current.sheet));
        search_->setPlaceholderText(tr("Search by name"));
        search_->setClearButtonEnabled(true);
        list_->setAccessibleName(tr("Frames"));
        list_->setModel(&model_);
        list_->setViewMode(QListView::IconMode);
        list_->setMovement(QListView::Static);
        list_->setResizeMode(QListView::Adjust);
        list_->setUniformItemSizes(true);
        list_->setTextElideMode(Qt::ElideLeft);
        list_->setGridSize({thumbnailSide + 40, thumbnailSide + fontMetrics().height() + 14});
        list_->setSelectionMode(several ? QListView::ExtendedSelection
                                        : QListView::SingleSelection);

        auto* top = new QHBoxLayout;
        top->addWidget(sheets_, 1);
        top->addWidget(search_, 1);
        auto* column = new QVBoxLayout(this);
        column->addLayout(top);
        column->addWidget(list_);
        column->addWidget(buttons_);
        resize(690, 520);

        connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(list_, &QListView::doubleClicked, this, &QDialog::accept);
        connect(search_, &QLineEdit::textChanged, this, [this] { refill(); });
        connect(sheets_, &QComboBox::activated, this, [this] {
            chosen_.clear();
            refill();
        });
        connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
                [this] { takeSelection(); });
        refill();
        list_->setFocus();
    }

    ~FramePicker() override { delete list_; }

    [[nodiscard]] FrameChoice choice() const {
        return {sheets_->currentText().toStdString(), {chosen_.begin(), chosen_.end()}};
    }

private:
    void refill() {
        const std::set<TileId> chosen = chosen_;
        model_.show(arts_->at(sheets_->currentText().toStdString()), search_->text());
        QItemSelection selection;
        for (std::size_t row = 0; row < model_.ids.size(); ++row)
            if (chosen.contains(model_.ids[row]))
                selection.select(model_.index(int(row)), model_.index(int(row)));
        if (selection.isEmpty() && !model_.ids.empty())
            selection.select(model_.index(0), model_.index(0));
        list_->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
        if (!selection.isEmpty())
            list_->selectionModel()->setCurrentIndex(selection.front().topLeft(),
                                                     QItemSelectionModel::NoUpdate);
        takeSelection();
    }

    void takeSelection() {
        chosen_.clear();
        for (const QModelIndex& index : list_->selectionModel()->selectedIndexes())
            chosen_.insert(model_.ids[std::size_t(index.row())]);
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(!chosen_.empty());
    }

    Shared<SheetArts> arts_;
    std::set<TileId> chosen_;
    FrameModel model_;
    QComboBox* sheets_ = new QComboBox;
    QLineEdit* search_ = new QLineEdit;
    QListView* list_ = new QListView;
    QDialogButtonBox* buttons_ =
        new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

} // namespace

std::optional<FrameChoice> askForFrames(QWidget* parent, const QString& title, const Assets& assets,
                                        const FrameChoice& current, bool several) {
    if (!assets.sheetArts() || assets.sheetArts()->empty())
        return std::nullopt;
    FramePicker picker(parent, assets.sheetArts(), current, several);
    picker.setWindowTitle(title);
    return picker.exec() == QDialog::Accepted ? std::optional(picker.choice()) : std::nullopt;
}

} // namespace duskline::editor
