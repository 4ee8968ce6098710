#include "editor/app/translation.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace duskline::editor {

void installTranslation(QObject* owner) {
    auto* translator = new QTranslator(owner);
    if (translator->load(":/duskline/translations/duskline_" + QLocale().name()))
        QCoreApplication::installTranslator(translator);
}

} // namespace duskline::editor
