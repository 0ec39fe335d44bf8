#include "shellsession.h"
#include "testregistry.h"

#include <QTest>

using namespace lifewright;

/// Rule files and archives, from a shell.
class RuleCommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void aRuleIsFoundOrNamed_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("said");
        const auto row = [](const char *arguments, int status, const char *said) {
            QTest::newRow(arguments) << status << said;
        };
        row("run seed.rle", 1, "no Embers.rule");
        row("run seed.rle --rules . --rules rules", 0, "rule: Embers");
        row("show - --rules rules < seed.rle", 0, "..");
        row("render seed.rle --rules rules -o a.png && echo drawn", 0, "drawn");
        row("run seed.rle --rules nowhere", 1, "no folder 'nowhere'");
        row("run xq4_153 --rule Embers --rules rules", 0, "rule: Embers");
        row("run xq4_153 --rule rules/Embers.rule:T20,20", 0, "rule: Embers:T20,20");
        row("run xq4_153 --rule gone/WireWorld.rule", 1, "gone/WireWorld.rule: cannot read");
        row("run xq4_153 --rule B2.rule", 1, "cannot be the name of a rule file");
        row("run xq4_153 --rule Vast --rules rules --memory 80", 1, "limit of 20 MB");
        row("run rules/glider.rle --rule Embers", 0, "rule: Embers");
        row("run whole.rle --rule Embers:T90,90", 0, "rule: Embers:T90,90");
        row("run xq4_153 --rule 3State", 1, "no 3State.rule");
        row("run xq4_153 --rule Broken --rules rules", 1, "rules/Broken.rule:4: n_states");
        row("run xq4_153 --rule Hutton32", 1, "von Neumann automata");
        row("run xq4_153 --rule R9,C2,S1,B1:T5,5", 0, "the surface becomes the 18×18 torus");
        row("run both.zip", 1, "rules/glider.rle, seed.rle");
        row("run both.zip/seed.rle", 0, "rule: Embers");
    }

    void aRuleIsFoundOrNamed()
    {
        QFETCH(QString, said);
        const ShellOutcome outcome = ShellSession().run(
            "cp $CASES/../states/embedded-table.rle whole.rle && mkdir rules"
            " && sed '/^@RULE/,$d' whole.rle > seed.rle"
            " && sed -n '/^@RULE/,$p' whole.rle > rules/Embers.rule"
            " && sed s/n_states:3/n_states:1/ rules/Embers.rule > rules/Broken.rule"
            " && printf '%s\\n' '@RULE Vast' @TABLE n_states:256 neighborhood:Moore "
            "symmetries:permute"
            " $(seq -f %g,1,2,3,4,5,6,7,8,1 50) > rules/Vast.rule"
            " && echo 'bo$2bo$3o!' > rules/glider.rle"
            " && cmake -E tar cf both.zip --format=zip seed.rle rules && lifewright-cli "
            + QString(QTest::currentDataTag()));
        QVERIFY2((outcome.out + outcome.err).contains(said), qPrintable(outcome.out + outcome.err));
        QTEST(outcome.status, "status");
    }
};

LIFEWRIGHT_TEST(RuleCommandsTest)
#include "rulecommandstest.moc"
