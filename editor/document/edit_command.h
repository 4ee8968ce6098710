#pragma once

#include "editor/document/document.h"

#include <QUndoCommand>

namespace duskline::editor {

/// The one undo command. It holds whichever edits lead to the other side of it.
class EditCommand : public QUndoCommand {
public:
    EditCommand(Document& document, const QString& label, Edits edits, Gesture gesture)
        : QUndoCommand(label), document_(document), edits_(std::move(edits)), gesture_(gesture),
          commons_(document.commons()), first_(commons_) {}

    void redo() override { edits_ = document_.apply(edits_, commons_); }
    void undo() override {
        emit document_.interrupted();
        redo();
    }
    [[nodiscard]] int id() const override { return int(gesture_); }
    bool mergeWith(const QUndoCommand* next) override;

private:
    Document& document_;
    Edits edits_;
    Gesture gesture_;
    Shared<Commons> commons_; ///< The project's, as those edits expect them,
    Shared<Commons> first_;   ///< and as they were before it was first done.
};

} // namespace duskline::editor
