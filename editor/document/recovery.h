#pragma once

#include "editor/document/scene_copier.h"

#include <QLockFile>

namespace duskline::editor {

/// Unsaved work that an editor left behind. While this lives, no other editor is offered it.
class LostWork {
public:
    /// All that is in `folder` and has no living editor, the oldest first.
    static std::vector<LostWork> findIn(const QString& folder);

    /// Its scene's file, or the one that Save would have offered, or nothing.
    [[nodiscard]] QString likelyFile() const { return file_.isEmpty() ? suggestedFile_ : file_; }
    [[nodiscard]] QDateTime written() const;
    /// As a modified scene. Throws an Error.
    [[nodiscard]] Opened read() const;
    void discard() const;

private:
    LostWork() = default;

    QString base_;
    QString file_;
    QString suggestedFile_;
    FileStamp stamp_;
    std::shared_ptr<QLockFile> lock_;
};

/// Keeps a copy of a document's unsaved work in a folder, never over its own file. The copy goes
/// once the work is saved or the user has chosen to drop it, and stays in every other case.
class Recovery : public QObject {
    Q_OBJECT

public:
    Recovery(Document& document, QString folder);
    ~Recovery() override;

    /// The user has chosen to drop the work as it stands, when the editor goes.
    void allowLoss() { isLossAllowed_ = true; }
    /// Throws an Error.
    void keepNow();

private:
    void follow();
    /// Writes what is known of the document besides its scene. Throws an Error.
    void describe();

    Document& document_;
    QString folder_;
    QString base_;
    QLockFile lock_;
    QByteArray description_; ///< As last written. Empty while there is no copy.
    bool isLossAllowed_ = false;
    QTimer retry_;
    SceneCopier copier_;
};

} // namespace duskline::editor
