#include "editor/panels/autolight_offer.h"

#include "editor/style/icons.h"
#include "editor/style/widgets.h"
#include "scene/walk.h"

#include <QAction>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

namespace duskline::editor {

namespace {

bool isUnlitMap(const Scene& scene) {
    bool hasLights = false;
    forEachObject(scene, [&](const Object& object) {
        hasLights = hasLights || std::holds_alternative<Light>(object);
    });
    return scene.map && !hasLights && scene.perspective == Perspective::TopDown &&
           !scene.environment.sun.enabled && !scene.environment.sky.isIndoors;
}

} // namespace

AutolightOffer::AutolightOffer(Workspace& workspace, QAction* light, QAction* lightAll) {
    setObjectName("autolightOffer");
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::AlternateBase);
    auto* words = new QLabel;
    words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* button = new QPushButton(icon("autolight", accentColor()), tr("Light this level"));
    button->setObjectName("takeAutolightOffer");
    button->setFocusPolicy(Qt::TabFocus);
    auto* all = new QPushButton(icon("project", accentColor()), tr("Light all levels"));
    all->setObjectName("takeAutolightAllOffer");
    all->setFocusPolicy(Qt::TabFocus);
    QToolButton* close = iconButton("close", tr("Not now"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 3, 4, 3);
    row->addWidget(all);
    row->addWidget(button);
    row->addWidget(words, 1);
    row->addWidget(close);
    hide();

    connect(button, &QPushButton::clicked, light, &QAction::trigger);
    connect(all, &QPushButton::clicked, lightAll, &QAction::trigger);
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    const Document& document = workspace.document;
    connect(&document, &Document::replaced, this, [this, all, words, &document] {
        words->setText(
            document.level() != nullptr
                ? tr("One step gives each level a day, shadows and lamps.")
                : tr("This map is not lit yet. One step gives it a day, shadows and lamps."));
        all->setVisible(document.level() != nullptr);
        setVisible(isUnlitMap(document.scene()));
    });
    connect(&document, &Document::changed, this, [this, &document] {
        if (!isHidden() && !isUnlitMap(document.scene()))
            hide();
    });
}

} // namespace duskline::editor
