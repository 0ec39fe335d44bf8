#include "hintline.h"

#include "displaytext.h"

#include <QPainter>

namespace lifewright {
namespace {

constexpr QStringView clauseSeparator = u"  ·  ";

} // namespace

HintLine::HintLine(const Canvas &canvas) : m_canvas(canvas)
{
    setObjectName("hintLine");
    setAccessibleName(tr("Hint"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    // A verdict is wiped at each move of the mouse and is soon back, which would make it flicker.
    m_delay.setInterval(50);
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &HintLine::refresh);
    connect(&canvas, &Canvas::wordsChanged, this, [this] {
        if (!m_delay.isActive())
            m_delay.start();
    });
}

int HintLine::heightIn(const QWidget &widget)
{
    return std::max(26, widget.fontMetrics().height() + 10);
}

QStringList HintLine::clauses() const
{
    QStringList all = QStringList(m_words.verdict) + m_words.notes << m_words.toolPurpose;
    all.removeAll(QString());
    for (QString &clause : all) {
        clause.replace(u'\n', u' ');
        clause.front() = clause.front().toUpper();
    }
    return all;
}

QString HintLine::text() const
{
    return clauses().join(clauseSeparator);
}

void HintLine::refresh()
{
    const CanvasWords before = std::exchange(m_words, m_canvas.words());
    if (before == m_words)
        return;
    setToolTip(plainToolTip(text().replace(clauseSeparator.toString(), "\n")));
    setAccessibleDescription(text());
    update();
    if (isVisible() && (before.verdict != m_words.verdict || before.notes != m_words.notes))
        emit newsChanged(m_words.hasNews());
}

void HintLine::showEvent(QShowEvent * /*event*/)
{
    refresh();
    emit newsChanged(m_words.hasNews());
}

void HintLine::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const QRgb window = palette().window().color().rgb();
    const QRgb ink = palette().windowText().color().rgb();
    painter.fillRect(rect(), m_words.tellsOfDamage
                                 ? mixedColour(window, m_canvas.theme().deaths, 72)
                                 : mixedColour(window, palette().base().color().rgb(), 128));
    painter.fillRect(0, height() - 1, width(), 1, mixedColour(window, ink, 48));

    QRect room = rect().adjusted(10, 0, -6, -1);
    const auto write = [&](const QString &words, bool isBold) {
        QFont style = font();
        style.setBold(isBold);
        painter.setFont(style);
        const QString fitted =
            painter.fontMetrics().elidedText(words, Qt::ElideRight, room.width());
        painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine, fitted);
        room.setLeft(room.left() + painter.fontMetrics().horizontalAdvance(fitted));
    };
    painter.setPen(QColor(ink));
    const QString all = text();
    // Bold is wide, and a long verdict would leave no room for the rest.
    const QString verdict = all.left(m_words.verdict.size());
    write(verdict, fontMetrics().horizontalAdvance(verdict) < room.width() / 2);
    write(all.mid(verdict.size()), false);
}

} // namespace lifewright
