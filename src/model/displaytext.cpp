#include "displaytext.h"

#include "rules/rule.h"
#include "topology/topology.h"

#include <QCoreApplication>

#include <array>

namespace lifewright {

QString errorSentence(const Error &error)
{
    QString text = QString::fromStdString(error.text);
    if (error.line > 0)
        text = QCoreApplication::translate("lifewright", "line %1: %2")
                   .arg(QString::number(error.line), text);
    return text.left(1).toUpper() + text.mid(1) + '.';
}

QString countText(const BigInt &count)
{
    if (count.bitLength() <= 60)
        return QString::fromStdString(count.toGroupedString());
    const QString digits = QString::fromStdString(count.toString());
    const qsizetype lead = count < 0 ? 2 : 1;
    return QStringLiteral("%1.%2e+%3")
        .arg(digits.left(lead), digits.mid(lead, 4))
        .arg(digits.size() - lead);
}

QString plainToolTip(const QString &text)
{
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString plainLabel(QString text)
{
    return text.replace('&', "&&").replace('\t', ' ');
}

QString surfaceText(const Topology &topology)
{
    if (topology.isUnbounded())
        return QCoreApplication::translate("lifewright", "Infinite plane");
    QString name = QString::fromStdString(topology.surfaceName());
    name[0] = name[0].toUpper();
    const auto side = [](Coord cells) {
        return cells == 0 ? QStringLiteral("∞") : countText(cells);
    };
    return QStringLiteral("%1 %2 × %3").arg(name, side(topology.width), side(topology.height));
}

QString stateText(const Rule &rule, int state)
{
    const auto translated = [](const char *text) {
        return QCoreApplication::translate("lifewright", text);
    };
    QString name = QString::fromStdString(rule.stateName(state)).left(80);
    if (name.isEmpty() && state == 0)
        name = translated(QT_TRANSLATE_NOOP("lifewright", "Empty"));
    else if (!rule.as<TableRule>())
        name = translated(state == 1 ? QT_TRANSLATE_NOOP("lifewright", "Alive")
                                     : QT_TRANSLATE_NOOP("lifewright", "Dying"));
    return name.isEmpty() ? translated(QT_TRANSLATE_NOOP("lifewright", "State %1")).arg(state)
                          : QString::number(state) + ": " + name;
}

} // namespace lifewright
