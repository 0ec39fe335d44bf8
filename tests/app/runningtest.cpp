#include "guide/settlednotice.h"
#include "mouseuser.h"
#include "pictures.h"
#include "run/playback.h"
#include "testregistry.h"
#include "windowfixture.h"

#include <QSlider>

using namespace lifewright;

class RunningTest : public QObject
{
    Q_OBJECT

private slots:
    void runAndStepPlaceAFloatingPiece()
    {
        for (const char *id : {"run.play", "run.next", "run.step"}) {
            WindowFixture user;
            user.document().floatPiece(Piece::of("Glider", glider()));
            clickButtonFor(*user.window, id);
            QVERIFY(!user.document().piece());
            QTRY_VERIFY(user.model().frame().generation > 0);
            QCOMPARE(user.model().frame().population, 5);
        }
    }

    void aRunSaysWhenNothingNewWillHappen_data()
    {
        QTest::addColumn<QByteArray>("rows");
        QTest::addColumn<QString>("notice");
        QTest::newRow("empty") << QByteArray() << "no live cells";
        QTest::newRow("dies") << QByteArray("XX") << "has died";
        QTest::newRow("block") << QByteArray("XX/XX") << "still life";
        QTest::newRow("traffic light") << QByteArray("XXX/.X.") << "every 2 generations";
        QTest::newRow("R-pentomino") << QByteArray(".XX/XX./.X.") << "never meet again";
        QTest::newRow("blinker") << QByteArray("XXX") << "";
        QTest::newRow("glider") << QByteArray(".X./..X/XXX") << "";
    }

    void aRunSaysWhenNothingNewWillHappen()
    {
        QFETCH(QByteArray, rows);
        QFETCH(QString, notice);
        WindowFixture user(universeOf(picture(rows.constData())));
        user.model().playback().setSpeed(Speed::ofStep(8));
        user.trigger("run.play");
        QTRY_VERIFY_WITH_TIMEOUT(!user.child<SettledNotice>().isWatching(), 30'000);
        QCOMPARE(user.bannerText().isEmpty(), notice.isEmpty());
        QVERIFY2(user.bannerText().contains(notice), qPrintable(user.bannerText()));
        QVERIFY(user.model().playback().isPlaying());
        user.trigger("run.play");
        QCOMPARE(user.bannerText(), "");
    }

    void speedsAreInWords()
    {
        QCOMPARE(Speed().text(), "20 per second");
        QCOMPARE(Speed::ofStep(10).text(), "1,024 at a time");
        QCOMPARE(Speed::ofStep(20).text(), "2^20 at a time");
    }

    void theTimelineIsUsableInANarrowWindow()
    {
        WindowFixture user;
        user.trigger("window.guide");
        user.workspace.warn(
            "A banner, whose text wraps, must not upset the bars round the canvas.");
        QTest::qWait(20);
        for (const int width : {850, 1000, 1100, 1280}) {
            user.window->resize(width, 600);
            QTest::qWait(20);
            QCOMPARE(user.window->width(), width);
            const auto &timeline = user.child<QSlider>("timeline");
            QVERIFY(timeline.visibleRegion().boundingRect().width() >= 150);
        }
    }
};

LIFEWRIGHT_TEST(RunningTest)
#include "runningtest.moc"
