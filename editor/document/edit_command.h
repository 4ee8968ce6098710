#pragma once

#include "editor/document/document.h"

#include <QUndoCommand>

namespace duskline::editor {

/// The one undo command. It holds whichever edits lead to the other side of it.
class EditCommand : public QUndoCommand {
public:
    EditCommand(Document& document, const QString& label, Edits edits, Gesture gesture)
        : QUndoCommand(label), document_(document), edits_(std::move(edits)), gesture_(gesture) {}

    void redo() override { edits_ = document_.apply(edits_); }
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
};

} // namespace duskline::editor
