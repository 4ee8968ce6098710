#include "editor/dialogs/film_dialog.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>

namespace duskline::editor {

namespace {

struct FilmText {
    Q_DECLARE_TR_FUNCTIONS(FilmText)
};

} // namespace

std::optional<FilmChoice> askAboutFilm(QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(FilmText::tr("A film of the day"));
    auto* format = new QComboBox;
    format->setObjectName("filmFormat");
    format->addItems(
        {FilmText::tr("WebM: small and smooth"), FilmText::tr("GIF: large, but loops anywhere")});
    auto* side = new QSpinBox;
    side->setRange(16, 2048);
    side->setSingleStep(160);
    side->setValue(640);
    side->setSuffix(" px");
    auto* length = new QSpinBox;
    length->setRange(int(FilmOptions::lengths.min), int(FilmOptions::lengths.max));
    length->setValue(10);
    length->setSuffix(" s");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* form = new QFormLayout(&dialog);
    form->addRow(FilmText::tr("&Format"), format);
    form->addRow(FilmText::tr("Longer &side"), side);
    form->addRow(FilmText::tr("&Length"), length);
    form->addRow(buttons);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return FilmChoice{{FilmOptions::Format(format->currentIndex()), length->value()},
                      side->value()};
}

} // namespace duskline::editor
