#include "rules/rule.h"
#include "testregistry.h"

#include <QTest>

using namespace lifewright;

class RuleFamiliesTest : public QObject
{
    Q_OBJECT

private slots:
    void generationsOfAOneDimensionalRuleCanBeReadBack()
    {
        const Rule rule = GenerationsRule{*LifeRule::parse("W14"), 3};
        const Result<Rule> again = Rule::parse(rule.toString());
        QVERIFY2(again && *again == rule, rule.toString().c_str());
    }

    void eachSpellingHasOneCanonicalForm_data()
    {
        QTest::addColumn<QString>("canonical");
        QTest::addColumn<int>("states");
        for (const char *text : {"345/2/4", "B2/S345/4", "b2/s345/c4", "g4b2s345", " 345_2_4 "})
            QTest::newRow(text) << "B2/S345/4" << 4;
        QTest::newRow("/2/3") << "B2/S/3" << 3;
        QTest::newRow("12/2/256V") << "B2/S12/256V" << 256;
        QTest::newRow("34/2/5h") << "B2/S34/5H" << 5;
        QTest::newRow("12/2-a/3") << "B2-a/S12/3" << 3;
        QTest::newRow("23/3/2") << "B3/S23" << 2;
        QTest::newRow("w110") << "W110" << 2;
        for (const char *text : {"r5,c2,m1,s34..58,b34..45,nm", "5,34,45,34,58"})
            QTest::newRow(text) << "R5,C0,M1,S34..58,B34..45,NM" << 2;
        QTest::newRow("R2,C0,S12,6-8,9,B7-8,NM") << "R2,C2,S6-9,12,B7-8" << 2;
        QTest::newRow("R1,C3,M0,S0..9,B1..1") << "R1,C3,M0,S0..8,B1..1,NM" << 3;
        for (const char *text :
             {"R3,C256,S,B1,N+", "R2,C256,S1,B,N@89abcd", "R500,C256,M1,S0..0,B1..785349,N2"})
            QTest::newRow(text) << QString(text).replace("785349", "785348") << 256;
    }

    void eachSpellingHasOneCanonicalForm()
    {
        QFETCH(QString, canonical);
        const Result<Rule> rule = Rule::parse(QTest::currentDataTag());
        QVERIFY2(rule, rule ? "" : rule.error().text.c_str());
        QCOMPARE(QString::fromStdString(rule->toString()), canonical);
        QTEST(rule->stateCount(), "states");
        QVERIFY(*Rule::parse(rule->toString()) == *rule);
    }

    void mistakesAreLocated_data()
    {
        QTest::addColumn<int>("column");
        QTest::addColumn<QString>("explanation");
        QTest::newRow("345/2/257") << 7 << "2 to 256 states";
        QTest::newRow("349/2/4") << 3 << "too many";
        QTest::newRow("3/02/4") << 1 << "B0";
        QTest::newRow("Turmite_1_2") << 1 << "unknown rule";
        QTest::newRow("W31") << 2 << "even number";
        QTest::newRow("R501,C2,S1,B1") << 2 << "from 1 to 500";
        QTest::newRow("R1,C257,S1,B1") << 5 << "256 states";
        QTest::newRow("R2,C2,S1,B3-13,NN") << 11 << "12 cells";
        QTest::newRow("R2,C0,M1,S5..2,B1..1,NM") << 11 << "wrong order";
        QTest::newRow("R2,C2,S1") << 9 << "',B'";
        QTest::newRow("R2,C2,S1,B1,N@fff") << 15 << "6 hexadecimal digits";
        QTest::newRow("R2,C2,S1,B1,NL") << 14 << "NL is not supported";
    }

    void mistakesAreLocated()
    {
        QFETCH(QString, explanation);
        const Result<Rule> rule = Rule::parse(QTest::currentDataTag());
        QVERIFY(!rule);
        QTEST(static_cast<int>(rule.error().column), "column");
        QVERIFY2(QString::fromStdString(rule.error().text).contains(explanation),
                 rule.error().text.c_str());
    }
};

LIFEWRIGHT_TEST(RuleFamiliesTest)
#include "rulefamiliestest.moc"
