#pragma once

#include "editor/commands/binding.h"

#include <QToolButton>

namespace duskline::editor {

/// Shows whether a property is keyed over the day, and sets or removes the key at the preview's
/// hour. Its menu holds that key's easing.
class KeyButton : public QToolButton {
    Q_DECLARE_TR_FUNCTIONS(Inspector)

public:
    explicit KeyButton(Binding& binding);

    void refresh();

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    enum class State { Constant, BetweenKeys, OnKey };

    Binding& binding_;
    std::optional<State> state_;
    bool isInCue_ = false;
};

} // namespace duskline::editor
