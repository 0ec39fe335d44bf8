#include "scriptsession.h"

#include "disk/filelimits.h"
#include "run/playback.h"
#include "scriptcanvas.h"
#include "scriptprocess.h"
#include "scriptquestions.h"
#include "shell/shell.h"
#include "tree/patternops.h"

#include <QClipboard>
#include <QDialog>
#include <QFile>
#include <QGuiApplication>

namespace lifewright {
namespace {

Result<ScriptTab> takeScriptTab(const QString &path, Progress &progress)
{
    Result<ScriptTab> tab = readScriptTab(path, progress);
    QFile::remove(path);
    return tab;
}

} // namespace

ScriptSession::ScriptSession(Shell &shell, ScriptProcess &process, QString name,
                             QJsonObject command)
    : m_shell(shell), m_process(&process), m_name(std::move(name)),
      m_fileJob(shell.workspace().jobs())
{
    const Workspace &workspace = shell.workspace();
    QJsonArray tabs;
    for (Document *document : workspace.documents()) {
        m_tabs.push_back({document, {}});
        tabs.append(QJsonObject{{"title", document->title()}, {"path", document->filePath()}});
    }
    command["tabs"] = tabs;
    command["current"] = workspace.documents().indexOf(&workspace.current());
    command["folder"] = process.folder();
    command["threads"] = workspace.engineOptions().threads;
    command["memory"] = qint64{inMegabytes(workspace.engineOptions().memoryBudget)};
    process.send(command);
}

ScriptSession::~ScriptSession()
{
    delete m_dialog;
    if (m_canvas) {
        const bool hadFocus = m_canvas->canvas().hasFocus();
        delete m_canvas;
        if (hadFocus)
            m_shell.focusCanvas();
    }
}

void ScriptSession::serve(const QJsonObject &request)
{
    const QString what = request["do"].toString();
    if (what == "tab") {
        sendTab(request["id"].toInt(), request["start"].toBool());
    } else if (what == "preview") {
        preview(request);
    } else if (what == "look") {
        reply(describeCanvas(m_canvas ? m_canvas->canvas() : *m_shell.canvas()));
    } else if (what == "event") {
        const bool listens = request["listens"].toBool();
        if (listens || m_canvas)
            scriptCanvas().setListening(listens);
        reply(m_canvas ? m_canvas->takeEvent() : QString());
    } else if (what == "clipboard") {
        if (request.contains("text"))
            QGuiApplication::clipboard()->setText(request["text"].toString());
        reply(request.contains("text") ? QString() : QGuiApplication::clipboard()->text());
    } else if (what == "ask") {
        QJsonObject question = request;
        if (question["title"].toString().isEmpty())
            question["title"] = m_name;
        m_dialog = askForScript(m_shell, question, *this,
                                [this](const QJsonValue &answer) { reply(answer); });
    }
}

void ScriptSession::sendTab(int id, bool atStart)
{
    const auto index = static_cast<std::size_t>(id);
    Document *document = index < m_tabs.size() ? m_tabs[index].document.data() : nullptr;
    if (!document) {
        replyWith({ErrorKind::BadInput, message("the tab has been closed")});
        return;
    }
    // If it is closed while it is busy, nothing is ever read.
    const auto onClosing = connect(
        document, &QObject::destroyed, this, [this, id] { sendTab(id, false); },
        Qt::QueuedConnection);
    document->model().playback().stopSoon();
    document->model().read(this, [=, this](const Universe &shown) {
        disconnect(onClosing);
        const Timeline &timeline = document->model().history().current().timeline;
        const Universe &start = timeline.keyframeOf(timeline.firstGeneration())->universe;
        if (!atStart)
            m_tabs[index].given = shown;
        const ScriptTab tab{atStart ? start : shown, document->selection().mask};
        const QString path = m_process ? m_process->newFilePath() : QString();
        const QJsonObject answer{{"file", path},
                                 {"view", viewJson(document->view().value_or(ViewPlace()))},
                                 {"start", QString::fromStdString(start.generation.toString())}};
        m_fileJob.start([=](Progress &progress) { return writeScriptTab(tab, path, progress); },
                        [this, answer](const Status &written) {
                            written ? reply(answer) : replyWith(written.error());
                        });
    });
}

void ScriptSession::preview(const QJsonObject &request)
{
    const auto showView = [this, view = request.value("view")] {
        applyView(scriptCanvas().canvas(), view);
        reply({});
    };
    if (!request.contains("file")) {
        showView();
        return;
    }
    m_fileJob.start([path = request["file"].toString()](
                        Progress &progress) { return takeScriptTab(path, progress); },
                    [this, showView](const Result<ScriptTab> &tab) {
                        if (!tab) {
                            replyWith(tab.error());
                            return;
                        }
                        scriptCanvas().showTab(*tab);
                        showView();
                    });
}

ScriptCanvas &ScriptSession::scriptCanvas()
{
    if (!m_canvas) {
        m_canvas = new ScriptCanvas(m_shell);
        emit canvasShown();
    }
    return *m_canvas;
}

bool ScriptSession::showMessage(const QString &text)
{
    if (m_canvas)
        m_canvas->canvas().setHint(text, {});
    return !m_canvas.isNull();
}

void ScriptSession::reply(const QJsonValue &value)
{
    if (m_process)
        m_process->send({{"value", value}});
}

void ScriptSession::replyWith(const Error &error)
{
    if (m_process)
        m_process->send({{"error", QString::fromStdString(error.text)}});
}

Result<ScriptSession::Contents> ScriptSession::Contents::take(const QJsonObject &change,
                                                              Progress &progress)
{
    const Result<ScriptTab> last = takeScriptTab(change["file"].toString(), progress);
    if (!last)
        return last.error();
    Contents contents{
        *last, {.endsInRun = change["ran"].toBool(), .startsAfresh = change["afresh"].toBool()}};
    for (const auto &path : change["earlier"].toArray()) {
        const Result<ScriptTab> earlier = takeScriptTab(path.toString(), progress);
        if (!earlier)
            return earlier.error();
        contents.past.earlierEdits.push_back(earlier->universe);
    }
    return contents;
}

void ScriptSession::finish(const QJsonObject &changes)
{
    using AllContents = std::vector<std::optional<Contents>>;
    const auto read = [tabs =
                           changes["tabs"].toArray()](Progress &progress) -> Result<AllContents> {
        AllContents all;
        for (const auto &tab : tabs) {
            all.emplace_back();
            if (!tab.toObject().contains("file"))
                continue;
            const Result<Contents> contents = Contents::take(tab.toObject(), progress);
            if (!contents)
                return contents.error();
            all.back() = *contents;
        }
        return all;
    };
    m_fileJob.start(read, [this, changes](const Result<AllContents> &contents) {
        if (contents)
            install(changes, *contents);
        else
            m_shell.workspace().warn(contents.error());
        emit ended();
    });
}

void ScriptSession::install(const QJsonObject &changes,
                            const std::vector<std::optional<Contents>> &contents)
{
    Workspace &workspace = m_shell.workspace();
    QPointer<Document> current = &workspace.current();
    QList<Document *> order;
    const QJsonArray tabs = changes["tabs"].toArray();
    for (qsizetype index = 0; index < tabs.size(); ++index) {
        const QJsonValue change = tabs[index];
        const auto id = static_cast<std::size_t>(change["id"].toInt(-1));
        Document *document = id < m_tabs.size() ? m_tabs[id].document.data() : nullptr;
        if (const std::optional<Contents> &tab = contents[static_cast<std::size_t>(index)]) {
            if (document)
                edit(m_tabs[id], *tab);
            else
                document = &openTab(*tab);
            // Or else Save would write a pattern that has nothing to do with the file over it.
            if (change["leftFile"].toBool()) {
                document->file() = {};
                document->setFilePath({});
            }
        }
        if (!document)
            continue;
        if (change["view"].isArray()) {
            workspace.setCurrent(*document);
            applyView(*m_shell.canvas(), change["view"]);
        }
        order.append(document);
        if (index == changes["current"].toInt(-1))
            current = document;
    }
    if (changes["reordered"].toBool()) {
        for (qsizetype index = 0; index < order.size(); ++index)
            m_shell.moveTab(*order[index], index);
    }
    workspace.setCurrent(*current);
    for (const auto &closed : changes["closed"].toArray()) {
        const auto id = static_cast<std::size_t>(closed.toInt(-1));
        if (id < m_tabs.size() && m_tabs[id].document)
            m_shell.requestClose(*m_tabs[id].document);
    }
}

Document &ScriptSession::openTab(const Contents &contents)
{
    const Universe &first = contents.past.earlierEdits.empty() ? contents.last.universe
                                                               : contents.past.earlierEdits.front();
    Document &document = m_shell.workspace().open(first);
    // It exists nowhere else, so it counts as unsaved.
    if (!first.cells.isEmpty())
        document.setSavedState({});
    if (contents.past.earlierEdits.empty())
        document.setSelection(Selection::of(contents.last.selection));
    else
        edit({&document, {}}, contents);
    return document;
}

void ScriptSession::edit(const Tab &tab, const Contents &contents)
{
    Document &document = *tab.document;
    const Selection selection = Selection::of(contents.last.selection);
    if (tab.given && *tab.given == contents.last.universe) {
        document.setSelection(selection);
        return;
    }
    if (tab.given && !tab.given->cells.isSameTree(document.universe().cells))
        m_shell.workspace().warn(
            tr("The pattern changed while %1 ran. Undo brings that change back.").arg(m_name));
    const auto change = [after = contents.last.universe](const Universe &before, Progress &) {
        return Result(sharingCells(after, before));
    };
    document.model().playback().stop();
    document.apply({.name = m_name.toStdString(), .change = change, .past = contents.past},
                   selection);
}

} // namespace lifewright
