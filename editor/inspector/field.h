#pragma once

#include "editor/commands/binding.h"

#include <QWidget>

class QBoxLayout;

namespace duskline::editor {

/// The widget that edits one property. Its object name is the property's key.
class Field : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(Inspector)

public:
    explicit Field(Binding& bound);

    /// Shows the document's value, leaving alone text that is being typed and already means it.
    virtual void refresh() = 0;
    /// Called after refresh() where the selection differs in the property.
    virtual void showMixed() {}

protected:
    /// Lays out a part, and keeps it from taking the document's undo keys or a passing wheel.
    void addPart(QWidget* part, int stretch = 1);
    bool eventFilter(QObject* watched, QEvent* event) override;

    [[nodiscard]] Binding& binding() const { return binding_; }
    [[nodiscard]] QBoxLayout& row() const { return *row_; }

private:
    Binding& binding_;
    QBoxLayout* row_;
};

/// Takes the focus from a part of a field, so that letters mean tools again.
void handFocusToPanel(const QWidget& part);

/// The binding must outlive the field.
Field* makeField(Binding& binding);
Field* makeNumberField(Binding& binding);
Field* makeClockField(Binding& binding);
Field* makePointField(Binding& binding);
Field* makeColorField(Binding& binding);
Field* makeCustomField(Binding& binding);
Field* makeMomentsField(Binding& binding);
Field* makeDayTimeField(Binding& binding);
Field* makeChannelsField(Binding& binding);
Field* makeShapeField(Binding& binding);
Field* makeFileField(Binding& binding);
Field* makeFrameField(Binding& binding);
Field* makeSelectorField(Binding& binding);

} // namespace duskline::editor
