#include "fileprompts.h"

#include "document/document.h"
#include "files/recentfiles.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QPointer>
#include <QPushButton>

namespace lifewright {
namespace {

class FilePrompts
{
    Q_DECLARE_TR_FUNCTIONS(FilePrompts)
};

QString wildcardsOf(const FormatInfo &info, const QString &ending = {})
{
    QStringList wildcards;
    for (const QString &extension : info.extensions)
        wildcards += QStringLiteral("*.") + extension + ending;
    return wildcards.join(u' ');
}

QString saveFilterOf(const FormatInfo &info, bool gzip)
{
    return gzip ? FilePrompts::tr("%1, gzipped (%2)")
                      .arg(info.name, wildcardsOf(info, QStringLiteral(".gz")))
                : QStringLiteral("%1 (%2)").arg(info.name, wildcardsOf(info));
}

QFileDialog *newSaveDialog(QWidget &parent, const QString &title, const QString &suggestion,
                           const QStringList &filters)
{
    auto *dialog = new QFileDialog(&parent, title, QFileInfo(suggestion).absolutePath());
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    // It would ask about the name as typed, before any extension is added.
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->setNameFilters(filters);
    return dialog;
}

void confirmReplacing(QWidget &parent, const QString &path, QObject &context,
                      const std::function<void()> &proceed)
{
    setRecentFolder(QFileInfo(path).absolutePath());
    if (!QFileInfo::exists(path)) {
        proceed();
        return;
    }
    askUser(parent, FilePrompts::tr("Replace File"),
            FilePrompts::tr("“%1” already exists. Replace it?").arg(shownFileName(path)),
            {{QMessageBox::Cancel},
             {QMessageBox::Yes, FilePrompts::tr("&Replace"), [alive = QPointer(&context), proceed] {
                  if (alive)
                      proceed();
              }}});
}

} // namespace

void askUser(QWidget &parent, const QString &title, const QString &text,
             std::vector<Answer> answers)
{
    auto *box = new QMessageBox(QMessageBox::Warning, title, text, QMessageBox::Cancel, &parent);
    box->setTextFormat(Qt::PlainText);
    for (const Answer &answer : answers) {
        if (answer.button != QMessageBox::Cancel)
            box->addButton(answer.button);
        if (!answer.label.isEmpty())
            box->button(answer.button)->setText(answer.label);
    }
    box->setDefaultButton(answers.front().button);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(box, &QDialog::finished, &parent, [box, answers = std::move(answers)] {
        for (const Answer &answer : answers) {
            if (answer.chosen && box->clickedButton() == box->button(answer.button))
                answer.chosen();
        }
    });
    box->open();
}

void openDialog(QDialog *dialog, QObject &context, std::function<void()> accepted)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QDialog::accepted, &context, std::move(accepted));
    dialog->open();
}

void choosePatternFiles(QWidget &parent, const QString &title, bool allowsSeveral, QObject &context,
                        std::function<void(const QStringList &)> chosen)
{
    QStringList wildcards;
    for (const FormatInfo &info : patternFormats())
        wildcards += wildcardsOf(info).split(u' ');
    wildcards.removeDuplicates();
    auto *dialog = new QFileDialog(&parent, title, recentFolder());
    dialog->setFileMode(allowsSeveral ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    dialog->setNameFilters(
        {FilePrompts::tr("Life patterns (%1 *.mcl *.gz *.zip)").arg(wildcards.join(u' ')),
         FilePrompts::tr("Rule files (*.rule)"), FilePrompts::tr("All files (*)")});
    openDialog(dialog, context, [dialog, chosen = std::move(chosen)] {
        const QStringList paths = dialog->selectedFiles();
        if (!paths.isEmpty())
            setRecentFolder(QFileInfo(paths.first()).absolutePath());
        chosen(paths);
    });
}

void chooseSaveTarget(QWidget &parent, const QString &title, const SaveTarget &suggestion,
                      QObject &context, std::function<void(const SaveTarget &)> chosen)
{
    const std::vector<FormatInfo> formats = patternFormats();
    QStringList filters;
    for (const bool gzip : {false, true}) {
        for (const FormatInfo &info : formats)
            filters += saveFilterOf(info, gzip);
    }
    QFileDialog *dialog = newSaveDialog(parent, title, suggestion.path, filters);
    dialog->selectNameFilter(saveFilterOf(formatInfo(suggestion.format), suggestion.isGzipped));
    // With no extension, so that the kind of file that is chosen can supply one.
    dialog->selectFile(shownFileName(suggestion.path));
    openDialog(dialog, context, [=, &parent, &context, chosen = std::move(chosen)] {
        const auto filter = static_cast<std::size_t>(
            std::max<qsizetype>(0, filters.indexOf(dialog->selectedNameFilter())));
        const SaveTarget target =
            SaveTarget::named(dialog->selectedFiles().value(0),
                              formats[filter % formats.size()].format, filter >= formats.size());
        confirmReplacing(parent, target.path, context, [chosen, target] { chosen(target); });
    });
}

void choosePicturePath(QWidget &parent, const QString &suggestion, const QString &extension,
                       std::function<void(const QString &)> chosen)
{
    const QString ending = u'.' + extension;
    QFileDialog *dialog =
        newSaveDialog(parent, FilePrompts::tr("Export Picture"), suggestion,
                      {FilePrompts::tr("%1 pictures (*%2)").arg(extension.toUpper(), ending)});
    dialog->selectFile(shownFileName(suggestion) + ending);
    openDialog(dialog, parent, [dialog, ending, &parent, chosen = std::move(chosen)] {
        QString path = dialog->selectedFiles().value(0);
        if (!path.endsWith(ending, Qt::CaseInsensitive))
            path += ending;
        confirmReplacing(parent, path, parent, [chosen, path] { chosen(path); });
    });
}

QString suggestedPath(const Document &document)
{
    if (document.filePath().isEmpty()) {
        QString name = document.title().left(60);
        for (QChar &c : name) {
            if (!c.isPrint() || QStringLiteral("/\\:*?\"<>|.$~").contains(c))
                c = u'-';
        }
        return QDir(recentFolder()).filePath(name);
    }
    return withoutFormatExtension(document.filePath());
}

QString withoutFormatExtension(QString path)
{
    if (isGzipFileName(path))
        path.chop(3);
    if (formatForFileName(path))
        path.truncate(path.lastIndexOf(u'.'));
    return path;
}

QString shownFileName(const QString &path)
{
    return QFileInfo(path).fileName();
}

} // namespace lifewright
