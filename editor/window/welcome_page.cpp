#include "editor/window/welcome_page.h"

#include "editor/app/settings.h"
#include "editor/dialogs/dialogs.h"
#include "editor/document/qt_values.h"
#include "editor/files/file_flows.h"
#include "editor/jobs/offscreen.h"
#include "editor/style/icons.h"
#include "editor/style/metrics.h"
#include "editor/viewport/viewport.h"

#include "editor/style/widgets.h"
#include <QBoxLayout>
#include <QDir>
#include <QDropEvent>
#include <QGridLayout>
#include <QLabel>
#include <QPointer>
#include <QPushButton>
#include <QToolButton>

namespace duskline::editor {

namespace {

constexpr QSize cardSize(216, 122);

QLabel* label(const QString& text, double size, bool faint = false) {
    auto* made = new QLabel(text);
    made->setFont(scaledFont(made->font(), size));
    made->setForegroundRole(faint ? QPalette::PlaceholderText : QPalette::WindowText);
    return made;
}

QImage pictureOfSample(const Offscreen& offscreen, const QString& file, int width) {
    constexpr double evening = 20.25;
    QImage picture;
    const Opened sample = readAsScene(file);
    const Scene& scene = sample.scene;
    const Vec2 card{double(cardSize.width()), double(cardSize.height())};
    const Vec2 room = scene.bounds().size() / card;
    const Vec2 half = card * (std::min(room.x, room.y) / 2);
    const View view = viewOf(Rect{half * -1, half}.moved(scene.bounds().centre()), width);
    offscreen.drawWith(scene, sample.assets, [&](const DrawFrame& draw) {
        picture = toQt(flattened(draw({view, scene.map ? scene.startHour() : evening, 0, {}})));
    });
    return picture;
}

} // namespace

WelcomePage::WelcomePage(Workspace& workspace, FileFlows& files, const QString& samples,
                         QWidget* editor)
    : QWidget(editor), workspace_(workspace), files_(files) {
    setObjectName("welcome");
    setAutoFillBackground(true);
    setAcceptDrops(true);
    auto* open = new QPushButton(icon("open"), tr("Open a map or a scene…"));
    auto* blank = new QPushButton(icon("new"), tr("Start with an empty scene"));
    blank->setObjectName("startEmpty");
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {open, blank}) {
        button->setMinimumSize(220, 40);
        buttons->addWidget(button);
    }
    buttons->addStretch();

    auto* column = new QVBoxLayout;
    column->addStretch(2);
    column->addWidget(label("Duskline", 2.8));
    column->addWidget(label(tr("Drop a map, a world, a folder of maps or a picture here, and light "
                               "it for a whole day."),
                            1.1, true));
    column->addSpacing(14);
    column->addLayout(buttons);
    addSamples(*column, samples);
    addRecentFiles(*column);
    column->addStretch(3);
    auto* centred = new QHBoxLayout(this);
    centred->addStretch();
    centred->addLayout(column);
    centred->addStretch();

    connect(
        open, &QPushButton::clicked, files.context.dialogParent(),
        [&files] { files.opening.open(); }, Qt::QueuedConnection);
    connect(blank, &QPushButton::clicked, this, &WelcomePage::dismiss);
    connect(&workspace.document, &Document::changed, this, &WelcomePage::dismiss);
    editor->installEventFilter(this);
    setGeometry(editor->rect());
    setFocusProxy(open);
    show();
    setFocus();
}

void WelcomePage::dismiss() {
    parentWidget()->setFocus();
    hide();
    deleteLater();
}

void WelcomePage::addSamples(QBoxLayout& column, const QString& folder) {
    constexpr int perRow = 3;
    auto* cards = new QGridLayout;
    for (const QString& name :
         QDir(folder).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name | QDir::Reversed)) {
        const QString stem = QDir(folder).filePath(name + '/' + name);
        const bool isMap = !QFileInfo::exists(stem + ".dusk");
        const QString file = stem + (isMap ? ".tmx" : ".dusk");
        if (!QFileInfo::exists(file))
            continue;
        auto* card = new QToolButton;
        card->setObjectName(name);
        const QString title = asMenuText(asLabel(name.toStdString()));
        card->setText(isMap ? tr("%1: a Tiled map to light").arg(title) : title);
        QPixmap blank(cardSize);
        blank.fill(palette().color(QPalette::Base));
        card->setIcon(blank);
        card->setIconSize(cardSize);
        card->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        card->setAutoRaise(true);
        cards->addWidget(card, cards->count() / perRow, cards->count() % perRow);
        connect(
            card, &QToolButton::clicked, files_.context.dialogParent(),
            [&files = files_, file] { files.opening.openSample(file); }, Qt::QueuedConnection);
        const double density = devicePixelRatioF();
        // The document outlives the workers, and the card may not.
        workspace_.workers.start([=, document = &workspace_.document, shown = QPointer(card),
                                  offscreen = Offscreen()] {
            try {
                QImage picture = pictureOfSample(offscreen, file, int(cardSize.width() * density));
                picture.setDevicePixelRatio(density);
                QMetaObject::invokeMethod(document, [=] {
                    if (shown)
                        shown->setIcon(QPixmap::fromImage(picture));
                });
            } catch (const std::exception&) {
                return; // Opening it says why.
            }
        });
    }
    cards->setColumnStretch(perRow, 1);
    column.addSpacing(22);
    if (cards->count() > 0)
        column.addWidget(label(tr("Samples"), 1.25));
    column.addLayout(cards);
}

void WelcomePage::addRecentFiles(QBoxLayout& column) {
    const QStringList recent = recentFiles().mid(0, 5);
    if (recent.isEmpty())
        return;
    column.addSpacing(16);
    column.addWidget(label(tr("Recent"), 1.25));
    for (const QString& file : recent) {
        auto* button = new QToolButton;
        const QFileInfo info(file);
        button->setText(asMenuText(
            info.fileName() + "   –   " +
            fontMetrics().elidedText(QDir::toNativeSeparators(info.path()), Qt::ElideLeft, 480)));
        button->setToolTip(plainToolTip(file));
        button->setAutoRaise(true);
        connect(
            button, &QToolButton::clicked, files_.context.dialogParent(),
            [&files = files_, file] { files.opening.openFile(file); }, Qt::QueuedConnection);
        column.addWidget(button);
    }
}

bool WelcomePage::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        setGeometry(parentWidget()->rect());
        raise();
    }
    return false;
}

void WelcomePage::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!localFilesIn(*event->mimeData()).isEmpty());
}

void WelcomePage::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    QTimer::singleShot(
        0, files_.context.dialogParent(),
        [&files = files_, dropped = localFilesIn(*event->mimeData()),
         point = workspace_.view.bounds().centre()] { files.importing.takeFiles(dropped, point); });
}

} // namespace duskline::editor
