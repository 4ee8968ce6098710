#pragma once

#include "exchange/export/output_folder.h"

#include <QStringList>

#include <cstdint>
#include <functional>

class QWidget;

// Qt guesses whether a text is HTML. These never let it, since the texts hold users' names.
namespace duskline::editor {

/// Runs `work`. If that throws, it shows `failure` with the cause and returns false.
bool attempt(QWidget* parent, const QString& failure, const std::function<void()>& work);

/// The same for an export or a bake. If that would replace another scene's, it asks, and may run
/// `work` again.
bool attemptOutput(QWidget* parent, const QString& failure,
                   const std::function<void(Replace)>& work);

void tell(QWidget* parent, const QString& text);

/// Nothing if there are none.
void tellOfFailures(QWidget* parent, const QString& heading, const QStringList& failures);

enum class SaveAnswer : std::uint8_t { Save, Discard, Cancel };
SaveAnswer askToSave(QWidget* parent, const QString& sceneName);

bool askToOverwrite(QWidget* parent, const QString& sceneName);

// These return nothing when cancelled.
QStringList askForImages(QWidget* parent, const QString& folder, bool several);
QString askForEffect(QWidget* parent, const QString& folder);
QString askForSceneToOpen(QWidget* parent, const QString& folder);
QString askForScene(QWidget* parent, const QString& title, const QString& folder);
QString askForName(QWidget* parent, const QString& label, const QString& start);
/// Of the suggestion's type.
QString askWhereToSavePicture(QWidget* parent, const QString& suggestion,
                              const QString& title = {});
QString askForMap(QWidget* parent, const QString& folder);
/// A Tiled world or project, an LDtk project or a map.
QString askForWorld(QWidget* parent, const QString& folder);
QString askForMapFolder(QWidget* parent, const QString& folder);
/// One that is there, or a new one.
QString askForProject(QWidget* parent, const QString& suggestion);
QString askForChoice(QWidget* parent, const QString& title, const QString& question,
                     const QStringList& choices);
QString askForLevel(QWidget* parent, const QStringList& levels);
QString askWhereToSave(QWidget* parent, const QString& suggestion);
QString askForExportFolder(QWidget* parent, const QString& folder);

} // namespace duskline::editor
