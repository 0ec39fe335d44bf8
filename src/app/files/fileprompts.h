#pragma once

#include "files/documentfile.h"

#include <QMessageBox>

#include <functional>
#include <vector>

// Dialogs that return at once and answer later, so that no event loop is ever nested.

namespace lifewright {

class Document;

struct Answer
{
    QMessageBox::StandardButton button = QMessageBox::Cancel;
    /// Replaces the button's own text.
    QString label;
    std::function<void()> chosen;
};

/// `text` is plain. The first answer is the default, and Cancel is always offered.
void askUser(QWidget &parent, const QString &title, const QString &text,
             std::vector<Answer> answers);

/// Shows `dialog` over its parent window and deletes it afterwards. `accepted` is dropped if
/// `context` has gone by then.
void openDialog(QDialog *dialog, QObject &context, std::function<void()> accepted);

void choosePatternFiles(QWidget &parent, const QString &title, bool allowsSeveral, QObject &context,
                        std::function<void(const QStringList &)> chosen);
/// These two ask before they choose a file that exists.
void chooseSaveTarget(QWidget &parent, const QString &title, const SaveTarget &suggestion,
                      QObject &context, std::function<void(const SaveTarget &)> chosen);
void choosePicturePath(QWidget &parent, const QString &suggestion, const QString &extension,
                       std::function<void(const QString &)> chosen);

/// Beside the document's file, or named after its pattern; with no extension.
[[nodiscard]] QString suggestedPath(const Document &document);
[[nodiscard]] QString withoutFormatExtension(QString path);
/// Its last part, for a message.
[[nodiscard]] QString shownFileName(const QString &path);

} // namespace lifewright
