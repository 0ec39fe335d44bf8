#include "testpaths.h"
#include "testregistry.h"

#include <QMimeDatabase>
#include <QStandardPaths>
#include <QTest>

using namespace lifewright;

/// The file types that an installation registers.
class MimeTypesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const QDir data(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
        QVERIFY(data.mkpath("mime/packages"));
        QVERIFY(QFile::copy(sourcePath("packaging/lifewright-mime.xml"),
                            data.filePath("mime/packages/lifewright.xml")));
    }

    void onlyPatternsAreClaimed_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("ours");
        const auto row = [](const char *name, const char *content, const char *type) {
            QTest::newRow(name) << QByteArray(content) << type;
        };
        row("gun.rle", "#N Gun\nx = 1, y = 1, rule = B3/S23\no!", "application/x-life-rle");
        row("gun.mc", "[M2] (lifewright)\n#R B3/S23\n", "application/x-life-macrocell");
        row("gun.lif", "#Life 1.05\n#P 0 0\n*\n", "application/x-life-lif");
        row("sendmail.mc", "divert(-1)dnl\nOSTYPE(linux)dnl\n", "");
        row("microscope.lif", "p\1\2\3*\4\5<LMSDataContainerHeader>", "");
    }

    void onlyPatternsAreClaimed()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, ours);
        const QString type =
            QMimeDatabase().mimeTypeForFileNameAndData(QTest::currentDataTag(), content).name();
        QCOMPARE(type.contains("x-life") ? type : QString(), ours);
    }
};

LIFEWRIGHT_TEST(MimeTypesTest)
#include "mimetypestest.moc"
