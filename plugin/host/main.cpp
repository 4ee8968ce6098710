#include "plugin/host/hand_over.h"
#include "plugin/host/host_window.h"
#include "plugin/host/theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QJsonObject>
#include <QLibraryInfo>
#include <QPluginLoader>
#include <QProcess>
#include <QSurfaceFormat>
#include <QTranslator>

namespace {

using duskline::EditorPlugin;
using namespace duskline::host;

/// Null, after saying why, if the plugin cannot be used.
EditorPlugin* loadPlugin() {
    const QString file =
        QDir::cleanPath(QCoreApplication::applicationDirPath() + "/" DUSKLINE_PLUGIN_FROM_BINDIR);
    QPluginLoader loader(file);
    // The metadata is read without running any of the plugin's code.
    const QString offered = loader.metaData().value("IID").toString();
    if (!offered.isEmpty() && offered != DUSKLINE_EDITOR_PLUGIN_IID) {
        showFailure(nullptr,
                    HostWindow::tr("%1 offers the interface %2, and this program needs %3.")
                        .arg(file, offered, DUSKLINE_EDITOR_PLUGIN_IID));
        return nullptr;
    }
    auto* plugin = qobject_cast<EditorPlugin*>(loader.instance());
    if (plugin == nullptr)
        showFailure(nullptr, HostWindow::tr("The editor plugin %1 cannot be loaded: %2")
                                 .arg(file, loader.errorString()));
    return plugin;
}

struct Arguments {
    QString file;
    bool detach = false;
};

/// Reads them before there is a QApplication, so that --help needs no display.
Arguments readArguments(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Edits the lighting of a 2D scene.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption(
        {"detach",
         "Return at once, and leave the file to an editor that is open, or to a new one."});
    parser.addPositionalArgument(
        "FILE", "A scene, a project, a map, a world or a folder of maps to open.", "[FILE]");
    parser.process(application);
    return {parser.positionalArguments().value(0), parser.isSet("detach")};
}

// A program that starts the editor may end its children when it quits, and unsaved work with them.
int startDetached(int argc, char** argv, const QString& file) {
    const QCoreApplication application(argc, argv);
    if (handOver(file.isEmpty() ? file : QFileInfo(file).absoluteFilePath()))
        return 0;
    QProcess editor;
    editor.setProgram(QCoreApplication::applicationFilePath());
    editor.setArguments({"--", file});
    editor.setStandardOutputFile(QProcess::nullDevice());
    editor.setStandardErrorFile(QProcess::nullDevice());
    return editor.startDetached() ? 0 : 1;
}

} // namespace

int main(int argc, char** argv) {
    QCoreApplication::setApplicationName("duskline-editor");
    QCoreApplication::setApplicationVersion(DUSKLINE_VERSION);
    const auto [scene, detach] = readArguments(argc, argv);
    if (detach)
        return startDetached(argc, argv, scene);

#ifdef Q_OS_MACOS
    // There, contexts share only within a profile, and the window's own is made first.
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
#endif
    const QApplication application(argc, argv);
    QApplication::setWindowIcon(QIcon(":/duskline.png"));
    applyDarkTheme();
    if (const QString language = hostSettings().value("language").toString(); !language.isEmpty())
        QLocale::setDefault(QLocale(language));
    QTranslator qtTexts;
    if (qtTexts.load("qtbase_" + QLocale().name(),
                     QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QApplication::installTranslator(&qtTexts);
    EditorPlugin* plugin = loadPlugin();
    if (plugin == nullptr)
        return 1;
    HostWindow window(*plugin);
    window.show();
    takeHandOvers(&window, [&window](const QString& file) { window.openAlso(file); });
    const bool hasRecovered = window.current()->offerRecovery();
    if (!scene.isEmpty() && hasRecovered)
        window.openAlso(scene); // A map must lead to its recovered scene.
    else if (!scene.isEmpty())
        window.open(scene);
    else if (!hasRecovered)
        window.showWelcome();
    return QApplication::exec();
}
