#include "session.h"

#include "displaytext.h"
#include "document/workspace.h"
#include "files/documentfile.h"

#include <QCborArray>
#include <QStandardPaths>

#include <algorithm>

namespace lifewright {

using namespace Qt::StringLiterals;

namespace {

/// The records go in the header, and their universes are the attachments.
void addLabResults(const LabResults::Records &records, Project &project)
{
    QCborMap stored;
    for (const auto &[key, record] : records.asKeyValueRange()) {
        stored[key] = QCborArray{record.fields, qint64(project.attachments.size()),
                                 qint64(record.universes.size())};
        project.attachments.insert(project.attachments.end(), record.universes.begin(),
                                   record.universes.end());
    }
    project.header["lab"_L1] = stored;
}

LabResults::Records labResultsIn(const Project &project)
{
    LabResults::Records records;
    const QCborMap stored = project.header["lab"_L1].toMap();
    const qint64 count = std::ssize(project.attachments);
    for (const auto &[key, value] : stored) {
        const QCborArray parts = value.toArray();
        const qint64 first = std::clamp<qint64>(parts[1].toInteger(), 0, count);
        const auto begin = project.attachments.begin() + first;
        records[key.toString()] = {
            parts[0].toMap(),
            {begin, begin + std::clamp<qint64>(parts[2].toInteger(), 0, count - first)}};
    }
    return records;
}

} // namespace

Session::Session(Workspace &workspace, Autosave &autosave, QObject *parent)
    : QObject(parent), m_workspace(workspace), m_autosave(autosave), m_job(workspace.jobs())
{
    m_job.setTitle(tr("Restoring tabs"));
    m_delay.setSingleShot(true);
    m_delay.setInterval(100);
    connect(&m_delay, &QTimer::timeout, this, &Session::write);
    connect(&workspace, &Workspace::currentChanged, this, &Session::noteChange);
    connect(&workspace, &Workspace::orderChanged, this, &Session::noteChange);
    connect(&workspace.labResults(), &LabResults::changed, this, &Session::noteChange);
    connect(&autosave, &Autosave::pathsChanged, this, &Session::noteChange);
    connect(&workspace, &Workspace::keepsTabsChanged, this, [this] {
        m_autosave.setKeepsEveryTab(isKeeping());
        noteChange();
        if (m_hasStarted && !isKeeping()) {
            m_writer.add([path = filePath()](Progress &) { return Result(QFile::remove(path)); },
                         [](const Result<bool> &) {});
        }
    });
}

QString Session::filePath()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/session"_L1;
}

void Session::start()
{
    m_hasStarted = true;
    m_autosave.setKeepsEveryTab(isKeeping());
    const bool isAnyStored =
        QFile::exists(filePath()) || !QDir(m_autosave.store().folder()).isEmpty();
    if (!isKeeping() || !isAnyStored) {
        emit started();
        return;
    }
    m_job.start([folder = m_autosave.store().folder()](
                    Progress &progress) { return Result(readStored(folder, progress)); },
                [this](const Result<Stored> &stored) {
                    if (stored)
                        beginRestoring(*stored);
                    restoreNext();
                });
}

bool Session::isKeeping() const
{
    return m_hasStarted && m_workspace.keepsTabs();
}

bool Session::isUpToDate() const
{
    return !m_job.isRunning() && !m_delay.isActive() && m_writer.isIdle()
           && m_autosave.isUpToDate();
}

void Session::flush(const std::function<void(bool)> &done)
{
    m_autosave.flush([this, done](bool isKept) {
        write();
        done(isKept);
    });
}

Session::Stored Session::readStored(const QString &folder, Progress &progress)
{
    Stored stored{std::make_shared<RecoveryStore>(folder), {}, {}, {}};
    for (const QString &path : stored.locks->claimAbandoned()) {
        // The others are offered to the user, who can also discard them.
        const Result<RecoverySummary> summary = readRecoverySummary(path);
        if (summary && !summary->isFromFirstRelease)
            stored.paths += path;
        else
            stored.locks->release(path);
    }
    // Without this file the tabs still come back, in the order in which they last changed.
    const Result<Project> project = readPrivateProject(filePath(), progress);
    if (!project)
        return stored;
    const QCborArray names = project->header["tabs"_L1].toArray();
    qsizetype placed = 0;
    for (const QCborValue name : names) {
        const qsizetype index = stored.paths.indexOf(QDir(folder).filePath(name.toString()));
        if (index >= placed)
            stored.paths.move(index, placed++);
    }
    stored.currentPath = QDir(folder).filePath(project->header["current"_L1].toString());
    stored.results = labResultsIn(*project);
    return stored;
}

Result<Session::ReadTab> Session::readTab(const QString &path, Progress &progress)
{
    Result<RecoveredWork> work = readRecoveryFile(path, progress);
    if (!work)
        return work.error();
    const RecoverySummary &summary = work->summary;
    const bool hasFileChanged =
        !summary.fileState.digest.isEmpty()
        && fileDigest(summary.filePath, progress) != summary.fileState.digest;
    if (progress.isCancelled())
        return Error::cancelled();
    // The tab may now hold the only copy.
    if (hasFileChanged)
        work->saved = {};
    return ReadTab{*std::move(work), hasFileChanged};
}

void Session::beginRestoring(const Stored &stored)
{
    m_autosave.store().adopt(*stored.locks);
    m_results = stored.results;
    for (const QString &path : stored.paths) {
        m_unread.insert(path == stored.currentPath ? 0 : m_unread.size(), m_tabs.size());
        m_tabs.append({path, nullptr});
    }
}

void Session::restoreNext()
{
    if (m_unread.isEmpty()) {
        finishRestoring();
        return;
    }
    const qsizetype rank = m_unread.takeFirst();
    const QString path = m_tabs[rank].path;
    m_job.start([path](Progress &progress) { return readTab(path, progress); },
                [this, rank, path](const Result<ReadTab> &read) {
                    if (read) {
                        addTab(rank, *read);
                    } else if (read.error().isCancellation()) {
                        m_unread.clear();
                    } else {
                        m_problems +=
                            tr("A tab could not be restored. %1").arg(errorSentence(read.error()));
                    }
                    restoreNext();
                });
}

void Session::addTab(qsizetype rank, const ReadTab &read)
{
    const QList<Document *> open = m_workspace.documents();
    qsizetype index = 0;
    for (qsizetype earlier = 0; earlier < rank; ++earlier)
        index = std::max(index, open.indexOf(m_tabs[earlier].document.data()) + 1);
    Document &document = m_autosave.recover(m_tabs[rank].path, read.work, index);
    m_tabs[rank] = {{}, &document};

    // A user who has already begun to draw is left to it.
    if (Document &first = m_workspace.current(); first.isBlank() && !first.piece()) {
        m_workspace.setCurrent(document);
        m_workspace.close(first);
    }
    if (read.hasFileChanged) {
        m_problems += tr("“%1” has changed on disk, or has gone. Its tab is as you left it.")
                          .arg(document.title());
    }
}

void Session::finishRestoring()
{
    constexpr qsizetype mostProblemsShown = 4;
    for (const Tab &tab : std::exchange(m_tabs, {}))
        m_autosave.store().release(tab.path);
    m_workspace.renumber();
    if (!m_problems.isEmpty())
        m_workspace.warn(std::exchange(m_problems, {}).mid(0, mostProblemsShown).join(u'\n'));
    m_workspace.labResults().restore(std::exchange(m_results, {}));
    noteChange();
    emit started();
}

void Session::noteChange()
{
    if (isKeeping() && !m_delay.isActive())
        m_delay.start();
}

void Session::write()
{
    m_delay.stop();
    // Until all is back, the old file knows more than a new one would.
    if (!isKeeping() || m_job.isRunning())
        return;
    const auto nameOf = [this](Document &document) {
        return QFileInfo(m_autosave.pathOf(document)).fileName();
    };
    QCborArray names;
    for (Document *document : m_workspace.documents())
        names.append(nameOf(*document));
    Project project = Project::of({});
    project.header["tabs"_L1] = names;
    project.header["current"_L1] = nameOf(m_workspace.current());
    addLabResults(m_workspace.labResults().all(), project);
    m_writer.add(
        [project, path = filePath()](Progress &) {
            QDir().mkpath(QFileInfo(path).path());
            return writePrivateProject(path, project);
        },
        [this](const Status &status) {
            if (!status) {
                m_workspace.inform(
                    tr("The order of the tabs and the lab's results were not kept. %1")
                        .arg(errorSentence(status.error())));
            }
        });
}

} // namespace lifewright
