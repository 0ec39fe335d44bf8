#include "rules/ruledialog.h"
#include "pictures.h"
#include "rules/rulepreview.h"
#include "rulespec.h"
#include "testregistry.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTest>

using namespace lifewright;

class RuleDialogTest : public QObject
{
    Q_OBJECT

    Jobs m_jobs;
    std::unique_ptr<RuleDialog> m_dialog;

    void open(const Universe &universe)
    {
        m_dialog = std::make_unique<RuleDialog>(m_jobs, universe, Theme::of(ThemeKind::Light));
    }

    [[nodiscard]] QLineEdit *field() const { return m_dialog->findChild<QLineEdit *>("ruleText"); }
    [[nodiscard]] QCheckBox *box(const char *name) const
    {
        return m_dialog->findChild<QCheckBox *>(name);
    }
    [[nodiscard]] QString explanation() const
    {
        return m_dialog->findChild<QLabel *>("explanation")->text();
    }
    [[nodiscard]] bool canAccept() const
    {
        return m_dialog->findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Ok)->isEnabled();
    }
    [[nodiscard]] Universe applied(const Universe &universe = {}) const
    {
        Progress progress;
        return *m_dialog->edit().change(universe, progress);
    }
    void type(const char *text) const
    {
        field()->selectAll();
        QTest::keyClicks(field(), text);
    }
    void pickNext(const char *comboBox) const
    {
        QTest::keyClick(m_dialog->findChild<QComboBox *>(comboBox), Qt::Key_Down);
    }

private slots:
    void init() { open({}); }
    void cleanup() { m_dialog.reset(); }

    void aMistakeIsExplainedAsItIsTyped()
    {
        type("B39");
        QTRY_VERIFY2(explanation().startsWith("At character 3: 9 is too many"),
                     qPrintable(explanation()));
        QVERIFY(!canAccept());
        QTest::keyClick(field(), Qt::Key_Backspace);
        QVERIFY(canAccept());
        type("345/2/4");
        QVERIFY(explanation().contains("Generations") && canAccept());
    }

    void textBoxesAndPresetsFollowEachOther()
    {
        box("birth6")->click();
        QCOMPARE(field()->text(), "B36/S23");
        QVERIFY(m_dialog->findChild<QComboBox *>("presets")->currentText().startsWith("HighLife"));
        pickNext("presets");
        QCOMPARE(applied().ruleString(), "B3678/S34678");
        QVERIFY(box("survival8")->isChecked() && !box("survival2")->isChecked());
        type("3/23");
        QVERIFY(explanation().contains("B23/S3") && box("birth2")->isChecked());
    }

    void tickingOneCountKeepsTheLettersOfOthers()
    {
        type("B2-a/S12");
        QCOMPARE(box("birth2")->checkState(), Qt::PartiallyChecked);
        box("survival3")->click();
        QCOMPARE(field()->text(), "B2-a/S123");
        box("birth2")->click();
        QCOMPARE(field()->text(), "B2/S123");
        box("birth2")->click();
        box("birth2")->click();
        QCOMPARE(field()->text(), "B2/S123");
    }

    void aSmallerNeighbourhoodHasFewerCounts()
    {
        type("B36/S23");
        pickNext("neighbourhood");
        QCOMPARE(field()->text(), "B3/S23V");
        QVERIFY(box("birth4")->isEnabled() && !box("birth5")->isEnabled());
    }

    void theGridChangesOnlyIfOneIsTyped()
    {
        const Universe torus = universeOf(glider(), {}, Topology::torus(9, 9));
        type("B2/S");
        QCOMPARE(applied(torus).ruleString(), "B2/S:T9,9");
        type("LifeHistory:K30*,20");
        QTRY_VERIFY(applied(torus).keepsEnvelope);
        QCOMPARE(applied(torus).ruleString(), "B3/S23:K30*,20");
    }

    void statesThatARuleLacksAreClearedAfterAWarning()
    {
        const Pattern block = picture("XX/XX", {9, 9});
        const Universe fading{CellStates::uniform(glider(), 2) | block, GenerationsRule{{}, 3}};
        open(fading);
        QCOMPARE(field()->text(), "B3/S23/3");
        QVERIFY(!explanation().contains("cleared"));
        type("B3/S23");
        QVERIFY(explanation().startsWith("Any cells in states above 1 will be cleared."));
        QVERIFY(applied(fading) == Universe{block});
    }

    void moreStatesMakeAGenerationsRule()
    {
        box("keepsEnvelope")->click();
        m_dialog->findChild<QSpinBox *>("stateCount")->setValue(5);
        box("birth6")->click();
        QCOMPARE(applied().ruleString(), "B36/S23/5");
        QVERIFY(!applied().keepsEnvelope);
        box("birth0")->click();
        QVERIFY(!canAccept() && explanation().contains("B0"));
        type("/2/3");
        QVERIFY(m_dialog->findChild<QComboBox *>("presets")->currentText().startsWith("Brian"));
        QCOMPARE(m_dialog->findChild<QSpinBox *>("stateCount")->value(), 3);
    }

    void everyPresetIsADifferentRule()
    {
        QSet<QString> rules;
        for (const RulePreset &preset : RulePreset::all()) {
            const Result<RuleSpec> spec = RuleSpec::parse(preset.rule.toStdString());
            QVERIFY2(spec, qPrintable(preset.name));
            QCOMPARE(QString::fromStdString(spec->rule.toString()), preset.rule);
            rules += preset.rule;
        }
        QCOMPARE(rules.size(), RulePreset::all().size());
    }

    void returnWaitsForARuleFile()
    {
        m_dialog->show();
        field()->setText("WireWorld");
        QTest::keyClick(field(), Qt::Key_Return);
        QTRY_COMPARE(m_dialog->result(), QDialog::Accepted);
        QCOMPARE(applied().rule.stateCount(), 4);
        QVERIFY(!box("birth3")->isEnabled());
        type("NoSuchRule");
        QTRY_VERIFY(!canAccept() && explanation().contains("NoSuchRule"));
    }

    void thePreviewPlaysEachFamily()
    {
        m_dialog->show();
        const auto &preview = *m_dialog->findChild<RulePreview *>();
        for (const char *rule :
             {"B2/S34H", "W30", "R5,C0,M1,S34..58,B34..45,NM", "WireWorld", "Langtons-Ant"}) {
            field()->setText(rule);
            QTRY_COMPARE(applied().ruleString(), rule);
            for (int change = 0; change < 3; ++change) {
                const QImage before = preview.picture();
                QTRY_VERIFY2(preview.picture() != before && !preview.picture().isNull(), rule);
            }
        }
    }
};

LIFEWRIGHT_TEST(RuleDialogTest)
#include "ruledialogtest.moc"
