#include "editor/inspector/section.h"

#include "editor/document/qt_values.h"
#include "editor/inspector/field.h"
#include "editor/inspector/key_button.h"
#include "editor/style/icons.h"
#include "editor/window/dialogs.h"

#include <QGridLayout>
#include <QLabel>

namespace duskline::editor {

namespace {

bool isKeyed(const Binding& binding) {
    bool keyed = false;
    if (binding.property().keyable)
        visitAnimated(binding.value(), [&](const auto& value) { keyed = value.isKeyed(); });
    return keyed;
}

} // namespace

Section::Section(const QString& title, bool expanded)
    : heading_(new QHBoxLayout), body_(new QWidget(this)), grid_(new QGridLayout(body_)) {
    auto* fold = new QToolButton;
    QFont bold = font();
    bold.setBold(true);
    fold->setFont(bold);
    fold->setText(QString(title).replace("&", "&&"));
    fold->setAutoRaise(true);
    fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fold->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto expand = [=, this](bool on) {
        fold->setIcon(icon(on ? "expanded" : "collapsed"));
        body_->setHidden(!on);
    };
    expand(expanded);
    connect(fold, &QToolButton::clicked, this, [=, this] {
        expand(body_->isHidden());
        emit folded(!body_->isHidden());
    });

    auto* bar = new QWidget;
    bar->setAutoFillBackground(true);
    bar->setBackgroundRole(QPalette::AlternateBase);
    bar->setLayout(heading_);
    heading_->setContentsMargins(2, 1, 2, 1);
    heading_->setSpacing(0);
    heading_->addWidget(fold, 1);

    grid_->setContentsMargins(10, 6, 2, 8);
    grid_->setHorizontalSpacing(2);
    grid_->setVerticalSpacing(4);
    grid_->setColumnStretch(1, 1);
    grid_->setColumnMinimumWidth(0, fontMetrics().averageCharWidth() * 14);
    grid_->setColumnMinimumWidth(2, 24);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(body_);
}

// Fields may still speak as they lose the focus, so they go before their bindings.
Section::~Section() {
    delete body_;
}

void Section::addRow(Workspace& workspace, const std::vector<Address>& targets,
                     const Property& property, std::shared_ptr<const EffectDefinition> definition) {
    const int line = int(rows_.size());
    Row& row =
        rows_.emplace_back(Row{Binding(workspace, targets, property, std::move(definition))});
    row.field = makeField(row.binding);
    row.field->setToolTip(plainToolTip(toQt(property.help)));
    if (property.kind == Kind::Custom || property.kind == Kind::MomentList) {
        grid_->addWidget(row.field, line, 0, 1, 2);
        return;
    }
    row.label = new QLabel(toQt(property.label));
    row.label->setTextFormat(Qt::PlainText);
    row.label->setToolTip(row.field->toolTip());
    row.label->setContextMenuPolicy(Qt::ActionsContextMenu);
    row.label->addAction(tr("Reset to default"), this,
                         [&row, &property] { row.binding.commit(property.defaultValue); });
    grid_->addWidget(row.label, line, 0);
    grid_->addWidget(row.field, line, 1);
    if (property.keyable) {
        row.key = new KeyButton(row.binding);
        grid_->addWidget(row.key, line, 2);
    }
}

void Section::addToHeading(QWidget* widget) {
    heading_->addWidget(widget);
}

void Section::refresh(bool keyedOnly) {
    for (const Row& row : rows_) {
        if (!keyedOnly) {
            const bool matters = row.binding.matters();
            for (QWidget* part : std::initializer_list<QWidget*>{row.label, row.field, row.key})
                if (part != nullptr)
                    part->setVisible(matters);
        } else if (!isKeyed(row.binding)) {
            continue;
        }
        row.field->refresh();
        if (row.key != nullptr)
            row.key->refresh();
    }
}

} // namespace duskline::editor
