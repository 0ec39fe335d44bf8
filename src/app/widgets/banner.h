#pragma once

#include <QDeadlineTimer>
#include <QFrame>

#include <functional>

class QLabel;
class QPushButton;

namespace lifewright {

/// A dismissible text in the place of the hint line. It never takes the focus or moves the cells.
class Banner : public QFrame
{
    Q_OBJECT

public:
    enum class Tone : std::uint8_t { Hint, Warning };

    explicit Banner(QWidget *parent = nullptr);

    void showText(const QString &text, Tone tone);
    /// Adds a button to the text that is shown. It dismisses the banner, and calls `accept`.
    void offer(const QString &label, std::function<void()> accept);
    /// Hides it, unless another text has taken the place of this one.
    void withdraw(const QString &text);
    /// Takes the button away, with the text that it was about.
    void withdrawOffer();
    /// The hint line has changed. For its news a hint goes, and a warning moves down a line.
    void makeWay(bool hasNews);
    /// Spares a text too new to have been read, which may be about the very edit that calls this.
    void hideIfStale();
    /// Counts the text as read from now on, as happens by itself after two seconds.
    void markRead() { m_freshness = QDeadlineTimer(0); }
    [[nodiscard]] Tone tone() const { return m_tone; }
    /// How far it reaches below the hint line, which the canvas has to leave free.
    [[nodiscard]] int overhang() const;

signals:
    void overhangChanged();

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void setLowered(bool isLowered);

    QLabel *m_icon;
    QLabel *m_text;
    QPushButton *m_button;
    std::function<void()> m_accept;
    bool m_hasNewsBeneath = false;
    Tone m_tone = Tone::Hint;
    QDeadlineTimer m_freshness;
};

} // namespace lifewright
