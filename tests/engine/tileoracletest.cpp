#include "bgolly.h"
#include "engine.h"
#include "logic/instructionset.h"
#include "pictures.h"
#include "testpaths.h"
#include "testregistry.h"
#include "tree/patternbuilder.h"
#include "tree/patternops.h"

#include <QFile>
#include <QTemporaryDir>
#include <QTest>

using namespace lifewright;

/// The tile engine beside bgolly, an independent program. The files that pass between them are
/// written and read here, so that a fault in our own formats cannot hide one in the engine.
class TileOracleTest : public QObject
{
    Q_OBJECT

private:
    static QByteArray plainRle(const Pattern &cells, const CellRect &area, const QString &rule)
    {
        QByteArray text = QString("#CXRLE Pos=%1,%2\nx = %3, y = %4, rule = %5\n")
                              .arg(area.left)
                              .arg(area.top)
                              .arg(area.width())
                              .arg(area.height())
                              .arg(rule)
                              .toLatin1();
        for (Coord y = area.top; y <= area.bottom; ++y) {
            for (Coord x = area.left; x <= area.right; ++x)
                text += cells.isAlive({x, y}) ? 'o' : 'b';
            text += y < area.bottom ? "$\n" : "!\n";
        }
        return text;
    }

    static Pattern cellsOfRle(const QByteArray &text)
    {
        PatternBuilder builder;
        CellPos cell;
        Coord count = 0;
        for (const char symbol : text.mid(text.indexOf('\n', text.indexOf("x = ")))) {
            if (symbol >= '0' && symbol <= '9') {
                count = 10 * count + (symbol - '0');
            } else if (symbol != '\n') {
                const Coord run = std::max<Coord>(std::exchange(count, 0), 1);
                if (symbol == 'o')
                    builder.addRun(cell, run);
                cell = symbol == '$' ? CellPos{0, cell.y + run} : cell + CellPos{run, 0};
            }
        }
        return builder.build();
    }

private slots:
    void initTestCase() { SKIP_WITHOUT_GOLLY(); }

    void sameCellsAsBgolly_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("suffix");
        const QString lopsidedMap =
            "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICA"
            "AIAAaIDogIAAgACAAIAAAAAxAA";
        for (const QString &rule :
             QStringList{"B3/S23", "B36/S23", "B3678/S34678", "B2/S013V", "B2/S34H", "B3/S2-i34q",
                         "B03/S23", "B0123478/S01234678", lopsidedMap}) {
            for (const char *suffix :
                 {"", "P70,59", "T113,57", "T70+9,59", "T61,120-17", "T0,58", "P58,0", "K70*,59",
                  "K59,70*", "K70*+1,59", "K59,114*+1", "C113,60", "S115", "T5,3", "C4,7", "S6"})
                QTest::newRow(qPrintable(rule.left(20) + ':' + suffix)) << rule << suffix;
        }
    }

    void sameCellsAsBgolly()
    {
        QFETCH(QString, rule);
        QFETCH(QString, suffix);
        const Topology topology =
            suffix.isEmpty() ? Topology() : *Topology::parse(suffix.toStdString());
        const CellRect area = topology.area().intersected({-65, -65, 65, 65});
        const Universe start = universeOf(testSoup(area, qHash(rule + suffix, 0)),
                                          *LifeRule::parse(rule.toStdString()), topology);
        const int generations = area.area() < 100 ? 3 : 101;

        const QTemporaryDir folder;
        QFile input(folder.filePath("in.rle"));
        QVERIFY(input.open(QIODevice::WriteOnly));
        input.write(
            plainRle(start.cells.occupied(), area, suffix.isEmpty() ? rule : rule + ':' + suffix));
        input.close();
        QFile output(folder.filePath("out.rle"));
        const Result<QString> printed = runBgolly({"-q", "-q", "-m", QString::number(generations),
                                                   "-o", output.fileName(), input.fileName()});
        QVERIFY2(printed, printed ? "" : printed.error().text.c_str());
        QVERIFY(output.open(QIODevice::ReadOnly));

        // bgolly's RLE does not say where the pattern is.
        const Pattern theirs = normalised(cellsOfRle(output.readAll()));
        for (const InstructionSet set : supportedInstructionSets()) {
            const KernelOverride kernels(set);
            Progress progress;
            const Result<Universe> ours =
                advanced(start, generations, progress, {.kind = EngineKind::Tiles});
            QVERIFY(ours);
            QCOMPARE(normalised(ours->cells.occupied()), theirs);
        }
    }
};

LIFEWRIGHT_TEST(TileOracleTest)
#include "tileoracletest.moc"
