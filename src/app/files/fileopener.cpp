#include "fileopener.h"

#include "catalogue/builtinpatterns.h"
#include "disk/filebytes.h"
#include "disk/nativepath.h"
#include "displaytext.h"
#include "fileprompts.h"
#include "files/recentfiles.h"
#include "piece.h"
#include "rules/rulefiles.h"
#include "shell/shell.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QInputDialog>
#include <QMimeData>
#include <QPointer>
#include <QRegularExpression>

namespace lifewright {
namespace {

constexpr qsizetype mostProblemsShown = 4;

/// Whether `source` is a library name or an apgcode. A file of that name comes first.
bool namesPatternItself(const QString &source)
{
    static const QRegularExpression form(QStringLiteral("^(lib:.*|x[spq]\\d+_[0-9a-z]+)$"));
    return form.match(source).hasMatch() && !QFileInfo::exists(source);
}

Result<OpenedFile> withNoFile(const Result<LoadedPattern> &pattern)
{
    if (!pattern)
        return pattern.error();
    return OpenedFile{*pattern, {}};
}

Result<OpenedFile> openNamedPattern(const QString &source)
{
    if (!source.startsWith(u"lib:"))
        return withNoFile(readPattern(source.toStdString()));
    const Result<Universe> universe = builtinPattern(source.mid(4).toStdString());
    if (!universe)
        return universe.error();
    return OpenedFile{{*universe}, {}};
}

void noteOpenedFile(Document &document, const OpenedFile &opened)
{
    document.file().state = opened.state;
    document.file().readWarnings = opened.pattern.warnings;
    document.file().savesAsShown.reset();
}

QStringList droppedPaths(const QMimeData &mime)
{
    QStringList paths;
    for (const QUrl &url : mime.urls()) {
        if (url.isLocalFile())
            paths += url.toLocalFile();
    }
    return paths;
}

bool isRuleFile(const QString &path)
{
    QFile file;
    return QFileInfo(path).isFile() && openForReading(file, path)
           && looksLikeRuleFile(bytesOf(file.read(1024)));
}

} // namespace

/// What a file or a dropped text turns out to be.
struct FileOpener::Opening
{
    /// A pattern, the patterns of an archive that has several, or a rule that is now installed.
    std::variant<OpenedFile, QStringList, InstalledRule> found;

    static Result<Opening> ofRule(const Result<QByteArray> &bytes, const ReadOptions &options)
    {
        const Result<InstalledRule> installed =
            bytes ? installRule(bytesOf(*bytes), FileLimits(options.memoryBudget)) : bytes.error();
        return installed ? Result<Opening>({*installed}) : installed.error();
    }
    static Result<Opening> ofPattern(const Result<OpenedFile> &opened)
    {
        return opened ? Result<Opening>({*opened}) : opened.error();
    }
    static Result<Opening> ofPatternFile(const QString &path, Progress &progress,
                                         const ReadOptions &options)
    {
        if (const QStringList entries = patternsInArchive(path, progress, options);
            entries.size() > 1)
            return Opening{entries};
        return ofPattern(openPatternFile(path, progress, options));
    }

    template<typename Kind>
    static const Kind *as(const Result<Opening> &opening)
    {
        return opening ? std::get_if<Kind>(&opening->found) : nullptr;
    }
    /// Of an opening that is nothing else.
    static Result<OpenedFile> pattern(const Result<Opening> &opening)
    {
        return opening ? Result<OpenedFile>(std::get<OpenedFile>(opening->found)) : opening.error();
    }
};

FileOpener::FileOpener(Shell &shell)
    : m_shell(shell), m_openJob(shell.workspace().jobs()), m_readJob(shell.workspace().jobs())
{
    shell.setAcceptDrops(true);
    shell.installEventFilter(this);
}

void FileOpener::open(const QStringList &sources)
{
    for (const QString &source : sources)
        m_waiting += namesPatternItself(source) ? source : QFileInfo(source).absoluteFilePath();
    if (!m_openJob.isRunning()) {
        m_problems.clear();
        openNext();
    }
}

void FileOpener::import(Document &document, const QString &path)
{
    using Imported = std::pair<Opening, Piece>;
    m_problems.clear();
    m_readJob.setTitle(tr("Importing %1").arg(shownFileName(path)));
    m_readJob.start(
        [path, options = readOptions()](Progress &progress) -> Result<Imported> {
            const Result<Opening> opening = Opening::ofPatternFile(path, progress, options);
            if (!opening)
                return opening.error();
            const auto *opened = Opening::as<OpenedFile>(opening);
            if (!opened)
                return Imported(*opening, {});
            const Universe &universe = opened->pattern.universe;
            if (universe.cells.isEmpty())
                return Error{ErrorKind::BadInput, message("it has no live cells")};
            if (!editableArea.contains(boundsWithAnnotations(universe)))
                return Error{ErrorKind::LimitReached, message("it is too wide to be placed")};
            Piece piece = pieceOf(universe);
            if (piece.name.isEmpty())
                piece.name = shownFileName(path);
            return Imported(*opening, std::move(piece));
        },
        [this, path, target = QPointer(&document)](const Result<Imported> &imported) {
            const Result<Opening> opening =
                imported ? Result<Opening>(imported->first) : imported.error();
            if (const auto *entries = Opening::as<QStringList>(opening)) {
                chooseEntry(path, *entries, [this, target](const QString &chosen) {
                    if (target)
                        import(*target, chosen);
                });
                return;
            }
            const Result<OpenedFile> opened = Opening::pattern(opening);
            if (!report(shownFileName(path), opened) || !target)
                return;
            target->floatPiece(imported->second);
            if (const Rule &rule = opened->pattern.universe.rule; rule != target->universe().rule) {
                m_shell.workspace().warn(
                    tr("“%1” was made for the rule %2, but this tab runs %3.")
                        .arg(shownFileName(path), QString::fromStdString(rule.toString()),
                             QString::fromStdString(target->universe().rule.toString())));
                m_shell.workspace().offerRule(*target, rule);
            }
        });
}

void FileOpener::revert(Document &document)
{
    const QString path = document.filePath();
    m_problems.clear();
    m_readJob.setTitle(tr("Opening %1").arg(shownFileName(path)));
    m_readJob.start([path, options = readOptions()](
                        Progress &progress) { return openPatternFile(path, progress, options); },
                    [this, path, target = QPointer(&document)](const Result<OpenedFile> &opened) {
                        if (report(shownFileName(path), opened) && target)
                            replaceContents(*target, *opened);
                    });
}

void FileOpener::inPlaceOfBlankTab(const std::function<void()> &open)
{
    Document &previous = m_shell.document();
    open();
    if (previous.isBlank())
        m_shell.workspace().close(previous);
}

bool FileOpener::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return QObject::eventFilter(watched, event);
    auto *drop = static_cast<QDropEvent *>(event);
    const QMimeData &mime = *drop->mimeData();
    const QStringList paths = droppedPaths(mime);
    // A pattern dragged within the window is meant for the canvas.
    if (paths.isEmpty() && (!mime.hasText() || mime.hasUrls() || drop->source()))
        return false;
    // Never a move, after which the source would delete what was dragged.
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() == QEvent::Drop && paths.isEmpty())
        openText(mime.text().toUtf8(), tr("dropped text"));
    else if (event->type() == QEvent::Drop)
        open(paths);
    return true;
}

void FileOpener::openNext()
{
    if (m_waiting.isEmpty())
        return;
    const QString source = m_waiting.takeFirst();
    m_openJob.setTitle(tr("Opening %1").arg(shownFileName(source)));
    m_openJob.start(
        [source, options = readOptions()](Progress &progress) {
            if (namesPatternItself(source))
                return Opening::ofPattern(openNamedPattern(source));
            if (!isRuleFile(source))
                return Opening::ofPatternFile(source, progress, options);
            return Opening::ofRule(
                readFileBytes(source, FileLimits(options.memoryBudget), progress), options);
        },
        [this, source](const Result<Opening> &opening) {
            if (const auto *entries = Opening::as<QStringList>(opening)) {
                addRecentFile(source);
                chooseEntry(source, *entries, [this](const QString &chosen) { open({chosen}); });
            } else if (const auto *installed = Opening::as<InstalledRule>(opening)) {
                openInstalled(*installed);
            } else {
                finishOpening(source, Opening::pattern(opening));
            }
            openNext();
        });
}

void FileOpener::chooseEntry(const QString &archive, const QStringList &entries,
                             const std::function<void(const QString &)> &chosen)
{
    auto *dialog = new QInputDialog(&m_shell);
    dialog->setWindowTitle(shownFileName(archive));
    dialog->setLabelText(tr("The archive holds several &patterns:"));
    dialog->setOkButtonText(tr("&Open"));
    dialog->setOption(QInputDialog::UseListViewForComboBoxItems);
    dialog->setComboBoxItems(entries);
    dialog->setTextValue(entries.first());
    dialog->resize(dialog->sizeHint().expandedTo({440, 320}));
    openDialog(dialog, *this, [=] { chosen(archive + u'/' + dialog->textValue()); });
}

void FileOpener::openInstalled(const InstalledRule &installed)
{
    inPlaceOfBlankTab([&] { m_shell.workspace().open({{}, installed.rule}); });
    QString text = tr("Installed the rule %1 as “%2”.")
                       .arg(QString::fromStdString(installed.rule.toString()), installed.path);
    if (!installed.replacedPath.isEmpty())
        text += u' '
                + tr("The file that it replaces is now “%1”.")
                      .arg(shownFileName(installed.replacedPath));
    m_shell.workspace().inform(text);
}

void FileOpener::openText(const QByteArray &bytes, const QString &name)
{
    m_problems.clear();
    m_readJob.setTitle(tr("Reading the text"));
    m_readJob.start(
        [bytes, options = readOptions()](Progress &progress) {
            if (looksLikeRuleFile(bytesOf(bytes)))
                return Opening::ofRule(bytes, options);
            return Opening::ofPattern(withNoFile(readPattern(bytesOf(bytes), progress, options)));
        },
        [this, name](const Result<Opening> &opening) {
            if (const auto *installed = Opening::as<InstalledRule>(opening))
                openInstalled(*installed);
            else if (const Result<OpenedFile> opened = Opening::pattern(opening);
                     report(name, opened))
                inPlaceOfBlankTab([&] { m_shell.workspace().open(opened->pattern.universe); });
        });
}

void FileOpener::finishOpening(const QString &source, const Result<OpenedFile> &opened)
{
    Workspace &workspace = m_shell.workspace();
    const QFileInfo file(source);
    if (!report(file.fileName(), opened)) {
        if (opened.error().isCancellation())
            m_waiting.clear();
        if (!file.exists())
            removeRecentFile(source);
        return;
    }
    if (file.isFile())
        addRecentFile(source);
    if (const QString &entry = opened->pattern.archiveEntry; !entry.isEmpty()) {
        // The tab has no file, so that saving it can never replace the archive.
        Universe universe = opened->pattern.universe;
        Description description = *universe.description;
        if (description.name.empty())
            description.name = QFileInfo(entry).baseName().simplified().toStdString();
        universe.setDescription(std::move(description));
        inPlaceOfBlankTab([&] { workspace.open(universe); });
        return;
    }
    for (Document *document : workspace.documents()) {
        if (!file.isFile() || QFileInfo(document->filePath()) != file)
            continue;
        workspace.setCurrent(*document);
        if (document->isModified())
            workspace.inform(tr("This file is already open, with changes. Revert discards them."));
        else if (document->file().state != opened->state)
            replaceContents(*document, *opened);
        return;
    }
    inPlaceOfBlankTab([&] {
        auto fresh = std::make_unique<Document>(workspace.jobs(), opened->pattern.universe);
        if (const std::optional<DocumentContents> &project = opened->contents) {
            fresh->setContents(*project);
            fresh->setSavedState(SavedState::ofProject(project->history));
        }
        Document &document = workspace.insert(std::move(fresh), workspace.documents().size());
        workspace.setCurrent(document);
        if (file.isFile()) {
            noteOpenedFile(document, *opened);
            document.setFilePath(source);
        }
    });
}

void FileOpener::replaceContents(Document &document, const OpenedFile &opened)
{
    const Universe &universe = opened.pattern.universe;
    // A project brings its own history, which takes the tab's place only where nothing is lost.
    if (opened.contents && !document.holdsUnsavedEdits()) {
        document.setContents(*opened.contents);
        noteOpenedFile(document, opened);
        document.setSavedState(SavedState::ofProject(opened.contents->history));
        return;
    }
    document.model().restore(tr("Revert"), {universe, Timeline(universe)}, true);
    noteOpenedFile(document, opened);
    document.markSaved(universe);
}

bool FileOpener::report(const QString &name, const Result<OpenedFile> &opened)
{
    const qsizetype known = m_problems.size();
    if (opened) {
        for (const Error &warning : opened->pattern.warnings)
            m_problems += tr("In “%1”: %2").arg(name, errorSentence(warning));
    } else if (!opened.error().isCancellation()) {
        m_problems += tr("Cannot open “%1”. %2").arg(name, errorSentence(opened.error()));
    }
    if (m_problems.size() > known) {
        QStringList lines = m_problems.mid(0, mostProblemsShown);
        if (lines.size() < m_problems.size())
            lines += tr("And %1 more.").arg(m_problems.size() - lines.size());
        m_shell.workspace().warn(lines.join(u'\n'));
    }
    return static_cast<bool>(opened);
}

ReadOptions FileOpener::readOptions() const
{
    // The text and the cells may each take this much.
    return {m_shell.workspace().engineOptions().memoryBudget / 2};
}

} // namespace lifewright
