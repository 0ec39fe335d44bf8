#include "filesaver.h"

#include "displaytext.h"
#include "document/selectionjob.h"
#include "fileprompts.h"
#include "files/recentfiles.h"
#include "gollywarnings.h"
#include "run/playback.h"
#include "shell/shell.h"

namespace lifewright {

FileSaver::FileSaver(Shell &shell)
    : m_shell(shell), m_writeJob(shell.workspace().jobs()), m_selectionJob(shell.workspace().jobs())
{}

void FileSaver::save(Document &document, bool asksWhere, const Then &then)
{
    beginSaving(document, then, [this, asksWhere](const Request &request) {
        if (asksWhere || request.target.path.isEmpty())
            chooseTarget(request);
        else
            confirmOverwritingOriginal(request);
    });
}

void FileSaver::beginSaving(Document &document, const Then &then,
                            const std::function<void(Request)> &next)
{
    document.model().read(&document, [=, &document](const Universe &universe) {
        const FileState &state = document.file().state;
        next({.document = &document,
              .universe = universe,
              .contents = document.contents(),
              .target = {document.filePath(), state.format, state.isGzipped},
              .then = then});
    });
}

void FileSaver::exportPattern(Document &document, bool selectionOnly)
{
    startOnSelection(
        m_selectionJob, document,
        [selectionOnly](const Universe &universe, const Selection &selection, Progress &) {
            return Result(selectionOnly ? selectedPart(universe, selection) : universe);
        },
        [this, source = QPointer(&document)](const Universe &, const Result<Universe> &part) {
            if (part)
                chooseTarget({.document = source, .universe = *part, .isExport = true});
            else
                m_shell.workspace().warn(part.error());
        });
}

void FileSaver::confirmClosing(QList<QPointer<Document>> documents, const Then &proceed)
{
    if (m_writeJob.isRunning()) {
        m_shell.workspace().inform(tr("Closing as soon as the file is written."));
        m_whenWritten = [=, this] { confirmClosing(documents, proceed); };
        return;
    }
    const auto isUnsaved = [](const Document *document) {
        return document && document->holdsUnsavedEdits();
    };
    const auto unsaved = std::ranges::find_if(documents, isUnsaved);
    if (unsaved == documents.end()) {
        proceed();
        return;
    }
    const QPointer<Document> document = *unsaved;
    QList<QPointer<Document>> others = documents;
    others.removeAll(document);
    std::vector<Answer> answers{
        {QMessageBox::Discard, tr("&Don't Save"), [=, this] { confirmClosing(others, proceed); }}};
    if (std::ranges::any_of(others, isUnsaved))
        answers.push_back({QMessageBox::NoToAll, tr("Don't Save &Any"), proceed});
    // It is asked about again after the save, in case it was edited meanwhile.
    askAboutClosing(document, std::move(answers),
                    [=, this] { confirmClosing(documents, proceed); });
}

void FileSaver::askAboutClosing(const QPointer<Document> &document,
                                std::vector<Answer> otherAnswers, const Then &whenSaved)
{
    const bool isInHistory = !document->isModified() && !document->model().isEditing();
    const bool needsProject =
        isInHistory && document->file().state.format != PatternFormat::Project;
    const auto saveFirst = [=, this] {
        if (!document)
            return;
        document->model().playback().stop();
        if (!needsProject) {
            save(*document, false, whenSaved);
            return;
        }
        beginSaving(*document, whenSaved, [this](Request request) {
            request.target = {{}, PatternFormat::Project, false};
            chooseTarget(request);
        });
    };
    otherAnswers.insert(
        otherAnswers.begin(),
        {QMessageBox::Save, needsProject ? tr("&Save as Project…") : tr("&Save"), saveFirst});
    m_shell.workspace().setCurrent(*document);
    askUser(m_shell, tr("Unsaved Changes"),
            (isInHistory
                 ? tr("The history of “%1” holds work that was never saved, such as bookmarks "
                      "or edits that you undid. A project file keeps it.")
                 : tr("Save the changes to “%1” before closing it?"))
                .arg(document->title()),
            std::move(otherAnswers));
}

void FileSaver::chooseTarget(Request request)
{
    if (!request.document)
        return;
    // Whoever is sent back to choose again finds the name that they typed.
    request.target.path = request.target.path.isEmpty()
                              ? suggestedPath(*request.document)
                              : withoutFormatExtension(request.target.path);
    request.replacesAnything = true;
    chooseSaveTarget(m_shell, request.isExport ? tr("Export") : tr("Save As"), request.target,
                     *request.document, [this, request](const SaveTarget &target) mutable {
                         request.target = target;
                         chooseGeneration(request);
                     });
}

void FileSaver::confirmOverwritingOriginal(const Request &request)
{
    const std::vector<Error> &warnings = request.document->file().readWarnings;
    if (warnings.empty()) {
        chooseGeneration(request);
        return;
    }
    askUser(
        m_shell, tr("Overwrite the Original"),
        tr("“%1” was opened with a warning, so saving over it may lose part of the original.\n\n%2")
            .arg(shownFileName(request.target.path), errorSentence(warnings.front())),
        {{QMessageBox::Retry, tr("Save &As…"), [=, this] { chooseTarget(request); }},
         {QMessageBox::Save, tr("&Overwrite"), [=, this] { chooseGeneration(request); }}});
}

void FileSaver::chooseGeneration(Request request)
{
    if (!request.document)
        return;
    request.isAsShown = false;
    if (!request.contents || request.target.format == PatternFormat::Project
        || isSameSnapshot(request.written(), request.universe)) {
        if (request.replacesAnything && !request.isExport)
            request.document->file().savesAsShown.reset();
        confirmLosses(request);
        return;
    }
    const auto choose = [this, request](bool isAsShown) {
        Request chosen = request;
        chosen.isAsShown = isAsShown;
        if (chosen.document)
            chosen.document->file().savesAsShown = isAsShown;
        confirmLosses(chosen);
    };
    // An earlier answer does not cover a generation that lacks the last edit.
    const std::optional<bool> answer = request.document->file().savesAsShown;
    if (answer && !request.replacesAnything
        && (!*answer || request.contents->history.current().followsDesign())) {
        choose(*answer);
        return;
    }
    askUser(
        m_shell, tr("Which Generation?"),
        tr("Save the pattern as it was last drawn, at generation %1, or as it is shown, at "
           "generation %2?\n\nLater saves of this file do the same. Save As asks again.")
            .arg(countText(request.written().generation), countText(request.universe.generation)),
        {{QMessageBox::Save, tr("As &Drawn"), [choose] { choose(false); }},
         {QMessageBox::Yes, tr("As &Shown"), [choose] { choose(true); }}});
}

void FileSaver::confirmLosses(const Request &request)
{
    if (!request.document)
        return;
    const QList<Detail> accepted =
        request.replacesAnything ? QList<Detail>() : request.document->file().acceptedLosses;
    QStringList losses;
    for (const DroppedDetail &dropped : droppedDetails(request.written(), request.target.format)) {
        if (!accepted.contains(dropped.detail))
            losses += QStringLiteral("•  ") + QString::fromStdString(dropped.text);
    }
    if (losses.isEmpty()) {
        enqueue(request);
        return;
    }
    Request asRle = request;
    asRle.target.format = PatternFormat::Rle;
    askUser(
        m_shell, tr("Some Details Would Be Lost"),
        tr("The %1 format cannot hold:\n\n%2")
            .arg(formatInfo(request.target.format).name, losses.join(u'\n')),
        {{QMessageBox::Retry, tr("Choose &Another Format…"), [=, this] { chooseTarget(asRle); }},
         {QMessageBox::Save, tr("&Save Anyway"), [=, this] { enqueue(request); }}});
}

void FileSaver::enqueue(const Request &request)
{
    m_queue.push_back(request);
    writeNext();
}

void FileSaver::writeNext()
{
    if (m_writeJob.isRunning())
        return;
    if (m_queue.empty()) {
        if (const Then waiting = std::exchange(m_whenWritten, {}))
            waiting();
        return;
    }
    const Request request = m_queue.front();
    m_queue.pop_front();
    std::optional<QByteArray> expected;
    if (!request.replacesAnything && request.document)
        expected = request.document->file().state.digest;

    /// Empty if another program has changed the file, which was then left alone.
    using Written = std::optional<FileState>;
    m_writeJob.setTitle(tr("Saving %1").arg(shownFileName(request.target.path)));
    m_writeJob.start(
        [universe = request.written(), shown = request.universe, contents = request.contents,
         target = request.target, expected](Progress &progress) mutable -> Result<Written> {
            const QByteArray found = expected ? fileDigest(target.path, progress) : QByteArray();
            if (progress.isCancelled())
                return Error::cancelled();
            if (!found.isEmpty() && found != expected)
                return Written();
            const bool isWhole = contents && target.format == PatternFormat::Project;
            if (isWhole)
                contents->runTo(shown);
            const Result<FileState> state = isWhole ? saveProjectFile(*contents, target, progress)
                                                    : savePatternFile(universe, target, progress);
            return state ? Result<Written>(*state) : state.error();
        },
        [this, request](const Result<Written> &written) {
            const Written state = written ? *written : std::nullopt;
            if (!state)
                m_whenWritten = {};
            if (state)
                finish(request, *state);
            else if (written)
                askAboutOutsideChange(request);
            else
                offerOtherPlace(request, written.error());
            writeNext();
        });
}

void FileSaver::finish(const Request &request, const FileState &state)
{
    const QString &path = request.target.path;
    m_shell.workspace().inform(
        (request.isExport ? tr("Exported %1") : tr("Saved %1")).arg(shownFileName(path)));
    if (const auto warning = gollyWarning(request.written(), state.format)) {
        m_shell.workspace().warn(
            tr("%1 was saved, but %2.").arg(shownFileName(path), QString::fromStdString(*warning)));
    }
    addRecentFile(path);
    if (!request.contents || !request.document)
        return;
    DocumentFile &file = request.document->file();
    file.state = state;
    file.readWarnings.clear();
    if (request.replacesAnything)
        file.acceptedLosses.clear();
    for (const DroppedDetail &dropped : droppedDetails(request.written(), state.format)) {
        if (!file.acceptedLosses.contains(dropped.detail))
            file.acceptedLosses.append(dropped.detail);
    }
    request.document->setFilePath(path);
    const UndoHistory &history = request.contents->history;
    if (state.format == PatternFormat::Project)
        request.document->setSavedState(SavedState::ofProject(history));
    else
        request.document->markSaved(history.current().design());
    if (request.then)
        request.then();
}

void FileSaver::askAboutOutsideChange(Request request)
{
    request.replacesAnything = true;
    askUser(m_shell, tr("File Changed on Disk"),
            tr("Another program has changed “%1” since it was opened or saved here. Overwriting "
               "it loses those changes.")
                .arg(shownFileName(request.target.path)),
            {{QMessageBox::Retry, tr("Save &As…"), [=, this] { chooseTarget(request); }},
             {QMessageBox::Save, tr("&Overwrite"), [=, this] { enqueue(request); }}});
}

void FileSaver::offerOtherPlace(const Request &request, const Error &error)
{
    const QString name = shownFileName(request.target.path);
    if (error.isCancellation()) {
        m_shell.workspace().inform(tr("Cancelled: %1 was not written.").arg(name));
        return;
    }
    askUser(m_shell, tr("Not Saved"),
            tr("“%1” was not saved. %2\n\nNothing on disk has changed.")
                .arg(name, errorSentence(error)),
            {{QMessageBox::Retry, tr("Save &As…"), [=, this] { chooseTarget(request); }}});
}

} // namespace lifewright
