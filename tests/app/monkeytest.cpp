#include "history/undohistory.h"
#include "pictures.h"
#include "randomfill.h"
#include "run/playback.h"
#include "testregistry.h"
#include "widgets/banner.h"
#include "windowfixture.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QRegularExpression>
#include <QTest>

using namespace lifewright;

namespace {

/// Gives a real window commands at random, mostly without waiting for the last to end.
///
/// The seed also decides when each job runs, and no timer ever fires, so a seed always plays out
/// in the same way. `MONKEY_THREADS` gives that up for real threads, which ThreadSanitizer needs.
class Monkey
{
public:
    explicit Monkey(std::uint64_t seed) : m_random(seed)
    {
        // Left out: what needs a file, changes the desktop or leaves a second window open.
        const QRegularExpression leftOut(
            "^(file|help|library|scripts)\\.|fullScreen|theme|[sS]earch");
        for (QAction *action : m_app.window->commands().actions()) {
            if (!action->objectName().contains(leftOut))
                m_actions.append(action);
        }
        m_starts.insert(&m_app.document(), {});
        QApplication::clipboard()->clear(); // An earlier play may have left a pattern there.
        m_app.jobs.setManual(!m_hasThreads);
    }

    void act()
    {
        Playback &playback = m_app.model().playback();
        const std::uint64_t choice = m_random.below(100);
        if (choice < 42)
            trigger(*m_actions[static_cast<qsizetype>(m_random.below(m_actions.size()))]);
        else if (choice < 60)
            m_app.dragCells(cellInView(), cellInView());
        else if (choice < 65)
            m_app.clickCell(cellInView());
        else if (choice < 68)
            m_app.document().floatPiece(Piece::of("Glider", glider()));
        else if (choice < 74)
            playback.step(number(9) - 3);
        else if (choice < 79)
            playback.seek(number(300));
        else if (choice < 82)
            playback.play();
        else if (choice < 88)
            m_app.model().undo();
        else if (choice < 92)
            m_app.model().redo();
        else if (choice < 95)
            changeRuleOrSurface();
        else if (choice < 97)
            changeTabs();
        else
            runJobs(1000);
        runJobs(number(3));
        tidyUp();
    }

    void undoEverything()
    {
        for (Document *document : m_app.workspace.documents()) {
            m_app.workspace.setCurrent(*document);
            undoCurrent();
        }
    }

    [[nodiscard]] int undone() const { return m_undone; }

    /// Enough of the present state to tell two plays apart.
    [[nodiscard]] QString state() const
    {
        const UniverseModel &model = m_app.model();
        return QStringLiteral("%1 %2 %3 %4")
            .arg(model.history().currentRow())
            .arg(model.universe().generation.clamped())
            .arg(model.universe().cells.population().clamped())
            .arg(model.isBusy());
    }

private:
    void trigger(QAction &action)
    {
        action.trigger();
        const QString id = action.objectName();
        m_hasLongAnalysis |=
            id.startsWith("lab.") || id.startsWith("find.") || id == "design.collide";
    }

    void runJobs(Coord most)
    {
        for (; most > 0 && !m_hasThreads; --most) {
            // A run never ends by itself, and an analysis of an exploding rule takes seconds.
            for (Document *document : m_app.workspace.documents()) {
                if (document->model().playback().isPlaying())
                    document->model().playback().stop();
            }
            for (Job *job : m_hasLongAnalysis ? m_app.jobs.titled() : QList<Job *>())
                job->stop();
            if (!m_app.jobs.runNext()) {
                m_hasLongAnalysis = false;
                return;
            }
        }
    }

    Coord number(std::uint64_t bound) { return static_cast<Coord>(m_random.below(bound)); }

    CellPos cellInView()
    {
        const Camera &camera = m_app.canvas().camera();
        return camera.cellAt(camera.middle()) + CellPos{number(24) - 12, number(16) - 8};
    }

    void changeRuleOrSurface()
    {
        const std::array rules{"B3/S23",     "B3/S23",  "B36/S23", "B2/S",
                               "B3/S2-i34q", "B03/S23", "B2/S34H"};
        const std::array grids{"T0,0", "T0,0", "T30,20", "T1,1", "K12*,9",
                               "C8,8", "S10",  "P15,15", "T0,7"};
        const Rule rule = *Rule::parse(rules[m_random.below(rules.size())]);
        const Topology topology = *Topology::parse(grids[m_random.below(grids.size())]);
        m_app.model().apply({"Change Universe", [rule, topology](Universe universe, Progress &) {
                                 universe.rule = rule;
                                 return Result(universe.withTopology(topology));
                             }});
    }

    void changeTabs()
    {
        Workspace &workspace = m_app.workspace;
        if (workspace.documents().size() < 3) {
            const Universe start = universeOf(testSoup({-8, -8, 7, 7}, m_random.next()));
            m_starts.insert(&workspace.open(start), start);
            return;
        }
        // Half are checked first; the rest close with their jobs under way.
        if (number(2) == 0)
            undoCurrent();
        else
            m_app.model().playback().step(100'000);
        workspace.close(m_app.document());
    }

    void undoCurrent()
    {
        UniverseModel &model = m_app.model();
        const auto settle = [&] {
            model.playback().stop();
            m_app.jobs.stopNewest();
            m_hasLongAnalysis = true;
            runJobs(1000);
            return model.isIdle() && m_app.jobs.titled().isEmpty();
        };
        QVERIFY(QTest::qWaitFor(settle, 60'000));
        model.goToHistoryRow(model.history().rowCount());
        const Universe end = model.universe();
        for (int row = model.history().currentRow(); row > 0; --row, ++m_undone)
            model.undo();
        QVERIFY(model.universe() == m_starts.value(&m_app.document()));
        while (model.canRedo())
            model.redo();
        QVERIFY(model.universe() == end);
    }

    void tidyUp()
    {
        if (m_hasThreads)
            QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (auto *dialog = qobject_cast<QDialog *>(QApplication::activeModalWidget()))
            dialog->reject();
        // Otherwise the clock would decide when it goes, and with that the size of the canvas.
        m_app.window->banner().markRead();
        Playback &playback = m_app.model().playback();
        if (playback.speed().step() > 4)
            playback.setSpeed({});
    }

    WindowFixture m_app;
    RandomBits m_random;
    QList<QAction *> m_actions;
    QHash<const Document *, Universe> m_starts;
    int m_undone = 0;
    bool m_hasLongAnalysis = false;
    const bool m_hasThreads = qEnvironmentVariableIsSet("MONKEY_THREADS");
};

} // namespace

class MonkeyTest : public QObject
{
    Q_OBJECT

private slots:
    void tenThousandRandomCommandsCanAllBeUndone()
    {
        Monkey monkey(static_cast<std::uint64_t>(qEnvironmentVariableIntValue("MONKEY_SEED")));
        for (int command = 0; command < 10'000 && !QTest::currentTestFailed(); ++command)
            monkey.act();
        monkey.undoEverything();
        QVERIFY(monkey.undone() > 200);
    }

    void aSeedAlwaysPlaysOutTheSame()
    {
        if (qEnvironmentVariableIsSet("MONKEY_THREADS"))
            QSKIP("Real threads do not keep to the seed.");
        std::array<QStringList, 2> plays;
        for (QStringList &states : plays) {
            Monkey monkey(7);
            for (int command = 0; command < 1000; ++command) {
                monkey.act();
                states.append(monkey.state());
            }
        }
        QCOMPARE(plays[0], plays[1]);
        QVERIFY(QSet(plays[0].begin(), plays[0].end()).size() > 100);
    }
};

LIFEWRIGHT_TEST(MonkeyTest)
#include "monkeytest.moc"
