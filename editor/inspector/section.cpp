#include "editor/inspector/section.h"

#include "editor/commands/project.h"
#include "editor/document/qt_values.h"
#include "editor/inspector/field.h"
#include "editor/inspector/key_button.h"
#include "editor/style/icons.h"
#include "editor/style/metrics.h"

#include "editor/style/widgets.h"
#include <QGridLayout>
#include <QLabel>
#include <QMenu>

namespace duskline::editor {

namespace {

constexpr int revertSide = 18;

/// Going back to the default would only undo what the object is.
bool isRevertible(const Property& property) {
    constexpr std::array<std::string_view, 7> own{"name",   "position", "image", "frame",
                                                  "source", "points",   "size"};
    return std::ranges::count(own, property.key) == 0;
}

bool isKeyed(const Binding& binding) {
    bool keyed = false;
    if (binding.property().keyable)
        visitAnimated(binding.value(), [&](const auto& value) { keyed = value.isKeyed(); });
    return keyed;
}

} // namespace

Section::Section(const QString& title, bool expanded)
    : title_(title), expanded_(expanded), heading_(new QHBoxLayout), body_(new QWidget(this)),
      grid_(new QGridLayout(body_)) {
    auto* fold = new QToolButton;
    QFont bold = font();
    bold.setBold(true);
    fold->setFont(bold);
    fold->setText(asMenuText(title));
    fold->setAutoRaise(true);
    fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fold->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    const auto expand = [=, this](bool on) {
        fold->setIcon(icon(on ? "expanded" : "collapsed"));
        expanded_ = on;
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
    grid_->setColumnStretch(2, 1);
    grid_->setColumnMinimumWidth(0, letterWidth(*this) * 13);
    grid_->setColumnMinimumWidth(1, revertSide);
    grid_->setColumnMinimumWidth(3, 24);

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
    row.field->setToolTip(plainToolTip(tableText(property.help)));
    if (property.kind == Kind::Custom || property.kind == Kind::MomentList) {
        grid_->addWidget(row.field, line, 0, 1, 3);
        return;
    }
    row.label = new QLabel(tableText(property.label));
    row.label->setTextFormat(Qt::PlainText);
    row.label->setToolTip(row.field->toolTip());
    grid_->addWidget(row.label, line, 0);
    grid_->addWidget(row.field, line, 2);
    if (isRevertible(property)) {
        row.revert = iconButton("revert", tr("Revert %1").arg(row.label->text()));
        row.revert->setObjectName(toQt(property.key) + ".revert");
        row.revert->setFixedSize(revertSide, revertSide);
        row.revert->setIconSize({13, 13});
        connect(row.revert, &QToolButton::clicked, this, [&row] { revert(row); });
        grid_->addWidget(row.revert, line, 1);
    }
    if (property.keyable) {
        row.key = new KeyButton(row.binding);
        grid_->addWidget(row.key, line, 3);
    }
}

void Section::retarget(const std::vector<Address>& targets) {
    for (Row& row : rows_)
        row.binding.retarget(targets);
}

void Section::addToHeading(QWidget* widget) {
    heading_->addWidget(widget);
}

void Section::setFilter(const QString& words) {
    filter_ = words.trimmed();
    body_->setHidden(filter_.isEmpty() && !expanded_);
    refresh(false);
}

bool Section::passesFilter(const Property& property) const {
    return filter_.isEmpty() ||
           (title_ + ' ' + tableText(property.label) + ' ' + toQt(property.key))
               .contains(filter_, Qt::CaseInsensitive);
}

void Section::revert(Row& row) {
    const std::optional<OwnParts> own = row.binding.projectOverrides();
    if (!own || own->empty())
        return row.binding.revert();
    Workspace& workspace = row.binding.workspace();
    auto* menu = new QMenu(row.revert->window());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Back to the project’s value"), &workspace.document,
                    [&workspace, parts = *own] { revertToProject(workspace, parts); });
    menu->addAction(tr("Push this value up to the project"), &workspace.document,
                    [&workspace, parts = *own] { pushUp(workspace, parts); });
    menu->popup(row.revert->mapToGlobal(row.revert->rect().bottomLeft()));
}

bool Section::markOrigin(const Row& row) {
    const std::optional<OwnParts> own = row.binding.projectOverrides();
    const QString help = row.field->toolTip();
    const bool isOverride = own && !own->empty();
    const bool isFromPreset =
        row.binding.overridesPreset() == false && !row.binding.workspace().document.editsPresets();
    if (own && !isOverride && !isFromPreset) {
        QPalette colors;
        colors.setColor(
            QPalette::WindowText,
            projectColor().darker(colors.window().color().lightness() > 128 ? 170 : 92));
        row.label->setPalette(colors);
    }
    row.label->setToolTip(isOverride ? plainToolTip(tr("This level overrides the project here."))
                          : own && !isFromPreset
                              ? plainToolTip(tr("This value comes from the project."))
                              : help);
    if (!isOverride)
        return own && row.binding.targets().front().id == sceneId;
    QFont bold = row.label->font();
    bold.setBold(true);
    row.label->setFont(bold);
    if (const QString tip =
            tr("Overrides the project. Click to follow it again, or to push this up.");
        row.revert != nullptr && tip != row.revert->toolTip()) {
        row.revert->setToolTip(tip);
        row.revert->setIcon(icon("revert", projectColor()));
    }
    return true;
}

void Section::markRow(const Row& row, bool isMixed) {
    const std::optional<bool> overrides = row.binding.overridesPreset();
    QFont font = row.label->font();
    font.setBold(overrides.value_or(false));
    font.setItalic(isMixed);
    const bool editsState = row.binding.editsState();
    const bool isInState = row.binding.stateChange() != nullptr;
    font.setBold(editsState ? isInState : font.bold());
    row.label->setFont(font);
    QPalette colors;
    if (isInState)
        colors.setColor(QPalette::WindowText,
                        stateColor().darker(colors.window().color().lightness() > 128 ? 170 : 100));
    row.label->setPalette(colors);
    const bool isMarked = markOrigin(row);
    if (row.revert == nullptr)
        return;
    if (isMarked) {
        row.revert->setVisible(row.label->font().bold());
        return;
    }
    if (editsState) {
        row.revert->setVisible(isInState);
        if (const QString help = tr("The state changes this. Click to take the change out.");
            help != row.revert->toolTip()) {
            row.revert->setToolTip(help);
            row.revert->setIcon(icon("revert", stateColor()));
        }
        return;
    }
    row.revert->setVisible(
        overrides.value_or(isMixed || row.binding.value() != row.binding.property().defaultValue));
    if (const QString help = overrides ? tr("Overrides the preset. Click to follow it again.")
                                       : tr("Back to the default");
        help != row.revert->toolTip()) {
        row.revert->setToolTip(help);
        row.revert->setIcon(
            icon("revert", overrides ? accentColor()
                                     : row.label->palette().color(QPalette::PlaceholderText)));
    }
}

void Section::refresh(bool keyedOnly) {
    bool showsAny = false;
    for (const Row& row : rows_) {
        if (keyedOnly && !isKeyed(row.binding))
            continue;
        const bool isShown = row.binding.matters() && passesFilter(row.binding.property());
        showsAny = showsAny || isShown;
        for (QWidget* part : std::initializer_list<QWidget*>{row.label, row.field, row.key})
            if (part != nullptr)
                part->setVisible(isShown);
        if (!isShown) {
            if (row.revert != nullptr)
                row.revert->hide();
            continue;
        }
        const bool isMixed = row.binding.isMixed();
        row.field->refresh();
        if (isMixed)
            row.field->showMixed();
        if (row.label != nullptr)
            markRow(row, isMixed);
        if (row.key != nullptr)
            row.key->refresh();
    }
    if (!keyedOnly)
        setHidden(!showsAny && (!rows_.empty() || !filter_.isEmpty()));
}

} // namespace duskline::editor
