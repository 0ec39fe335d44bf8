#pragma once

#include "files/documentfile.h"
#include "job.h"

#include <QStringList>

namespace lifewright {

class Document;
class Shell;
struct InstalledRule;

/// Brings files into the window: from the menus, the command line and drops. A file that cannot
/// be read changes nothing.
class FileOpener : public QObject
{
    Q_OBJECT

public:
    explicit FileOpener(Shell &shell);

    /// Each in a tab, in order. A source is a path, `lib:NAME` or an apgcode. A rule file is
    /// installed, and its tab is empty.
    void open(const QStringList &sources);
    /// The same for the contents of a file. Any error names them as `name`.
    void openText(const QByteArray &bytes, const QString &name);
    /// As a floating piece.
    void import(Document &document, const QString &path);
    /// Reads the document's file again, as an undo entry.
    void revert(Document &document);
    /// Calls `open`, which adds a tab, and closes the empty, untouched tab that this replaces.
    void inPlaceOfBlankTab(const std::function<void()> &open);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Opening;

    void openNext();
    /// Asks which of an archive's patterns is wanted, and gives a path that leads to it.
    void chooseEntry(const QString &archive, const QStringList &entries,
                     const std::function<void(const QString &)> &chosen);
    void openInstalled(const InstalledRule &installed);
    void finishOpening(const QString &source, const Result<OpenedFile> &opened);
    void replaceContents(Document &document, const OpenedFile &opened);
    /// Tells of any error or warning, and returns whether there is a pattern.
    bool report(const QString &name, const Result<OpenedFile> &opened);
    [[nodiscard]] ReadOptions readOptions() const;

    Shell &m_shell;
    QStringList m_waiting;
    /// Of all the files opened together, as the banner shows one text at a time.
    QStringList m_problems;
    Job m_openJob;
    /// Imports, reverts and dropped text: each new one replaces the last.
    Job m_readJob;
};

} // namespace lifewright
