#pragma once

#include "editor/document/workspace.h"

#include <QHash>
#include <QScrollArea>

class QLabel;
class QVBoxLayout;

namespace duskline::editor {

class Section;

/// Shows the properties of the selection, or of the scene and its sky, as their tables list them.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(Workspace& workspace, QWidget* parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override;
    /// Shows only the rows that have these words.
    void setFilter(const QString& words);

private:
    /// What decides which rows there are. While it stays the same, they are only refreshed.
    struct Subject {
        std::vector<Address> targets;
        std::vector<const Table*> tables; ///< The targets', then one for each effect shown.
        std::vector<std::shared_ptr<const EffectDefinition>>
            definitions{}; ///< One for each effect.

        std::size_t selected = 0;
        std::string state{}; ///< That is being edited. It opens the sections that it changes.

        bool operator==(const Subject&) const = default;
    };

    /// What the pages of two single objects must share to be the same: their type, and what is in
    /// use.
    using PageKey = std::pair<const Table*, std::vector<bool>>;
    struct Page {
        std::unique_ptr<QWidget> widget;
        std::vector<Section*> sections;
    };

    [[nodiscard]] Subject currentSubject() const;
    /// Nothing for a page that serves one subject alone.
    [[nodiscard]] std::optional<PageKey> pageKeyOfSubject() const;
    void putPageAway();
    QWidget* buildPage();
    void follow();
    void rebuild();
    Section* addSection(const QString& title, bool expandedAtFirst = true);
    [[nodiscard]] bool isInUse(std::string_view group) const;
    void addEffects(Id sprite);

    Workspace& workspace_;
    QLabel* nothingFound_;
    Subject subject_;
    QString filter_;
    QVBoxLayout* column_ = nullptr;
    std::vector<Section*> sections_;
    QHash<QString, bool> expanded_;
    std::optional<PageKey> pageKey_;
    std::map<PageKey, Page> spares_; ///< Making a page takes several times as long as a pick.
};

} // namespace duskline::editor
