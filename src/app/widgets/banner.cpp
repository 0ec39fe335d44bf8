#include "banner.h"

#include "closebutton.h"
#include "theme.h"
#include "themedicon.h"
#include "widgets/hintline.h"

#include <QAccessible>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace lifewright {

Banner::Banner(QWidget *parent)
    : QFrame(parent), m_icon(new QLabel(this)), m_text(new QLabel(this)),
      m_button(new QPushButton(this))
{
    setObjectName("banner");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_text->setObjectName("bannerText");
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);
    m_button->setObjectName("bannerButton");
    m_button->setFocusPolicy(Qt::TabFocus);
    m_button->hide();
    connect(m_button, &QPushButton::clicked, this, [this] {
        hide();
        if (const std::function<void()> accept = std::exchange(m_accept, {}))
            accept();
    });

    QToolButton *close = closeButton(tr("Dismiss"), tr("Dismiss (Esc)"), this);
    connect(close, &QToolButton::clicked, this, &QWidget::hide);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 0, 4, 1);
    layout->addWidget(m_icon);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_button);
    layout->addWidget(close);
    hide();
}

void Banner::showText(const QString &text, Tone tone)
{
    m_tone = tone;
    m_freshness.setRemainingTime(std::chrono::seconds(2));
    m_icon->setPixmap(themedIcon(tone == Tone::Warning ? "warning" : "info")
                          .pixmap(QSize(18, 18), devicePixelRatioF()));
    m_text->setText(text.size() > 600 ? text.left(600) + u'…' : text);
    m_accept = {};
    m_button->hide();
    setLowered(tone == Tone::Warning && m_hasNewsBeneath);
    setAccessibleName(text);
    show();
    raise();
    update();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Banner::offer(const QString &label, std::function<void()> accept)
{
    m_accept = std::move(accept);
    m_button->setText(label);
    m_button->show();
}

void Banner::withdraw(const QString &text)
{
    if (!text.isEmpty() && accessibleName() == text)
        hide();
}

void Banner::withdrawOffer()
{
    if (std::exchange(m_accept, {}))
        hide();
}

void Banner::makeWay(bool hasNews)
{
    m_hasNewsBeneath = hasNews;
    // A warning does not come up again, or it would hop as the pointer passed over things.
    if (hasNews && m_tone == Tone::Warning)
        setLowered(true);
    else if (hasNews)
        hideIfStale();
}

void Banner::hideIfStale()
{
    if (m_freshness.hasExpired() && !m_accept)
        hide();
}

void Banner::setLowered(bool isLowered)
{
    const int line = HintLine::heightIn(*this);
    m_icon->setMinimumHeight(line - 1);
    setContentsMargins(0, isLowered ? line : 0, 0, 0);
    setMask(contentsRect());
}

int Banner::overhang() const
{
    return isHidden() ? 0 : std::max(0, height() - HintLine::heightIn(*this));
}

bool Banner::event(QEvent *event)
{
    const QEvent::Type type = event->type();
    // The hint line shows through the margin.
    if (type == QEvent::Resize)
        setMask(contentsRect());
    if (type == QEvent::Resize || type == QEvent::ShowToParent || type == QEvent::HideToParent)
        emit overhangChanged();
    return QFrame::event(event);
}

void Banner::paintEvent(QPaintEvent *)
{
    const QRgb accent =
        m_tone == Tone::Warning ? qRgb(0xf0, 0xa0, 0x20) : palette().highlight().color().rgb();
    QPainter painter(this);
    painter.fillRect(rect(), mixedColour(palette().window().color().rgb(), accent, 56));
    painter.fillRect(0, height() - 1, width(), 1, accent);
}

} // namespace lifewright
