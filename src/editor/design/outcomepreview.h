#pragma once

#include "canvas/decoration.h"
#include "job.h"
#include "verdictwords.h"

namespace lifewright {

class Canvas;
class Document;
class Toolbox;

/// How far ahead previews look. A window's documents share it, and it is remembered.
class PreviewSetting : public QObject
{
    Q_OBJECT

public:
    static constexpr int maxGenerations = 100'000;

    PreviewSetting();

    [[nodiscard]] bool isOn() const { return m_isOn; }
    /// Otherwise it looks `generations()` ahead.
    [[nodiscard]] bool waitsToSettle() const { return m_waitsToSettle; }
    [[nodiscard]] int generations() const { return m_generations; }
    void set(bool isOn, bool waitsToSettle, int generations);

signals:
    void changed();

private:
    bool m_isOn = true;
    bool m_waitsToSettle = true;
    int m_generations = 256;
};

/// While a piece floats, shows a ghost of what placing it would lead to, and says so in words.
/// Any change wipes the answer at once, so what is shown is never stale.
class OutcomePreview : public QObject
{
    Q_OBJECT

public:
    OutcomePreview(Canvas &canvas, Document &document, Jobs &jobs, const Toolbox &toolbox,
                   const PreviewSetting &setting, ObjectNamer namer);

    /// While something else gives the verdict.
    void setWithheld(bool isWithheld);

private:
    void restart();
    void showOutcome(const Result<Outcome> &outcome);
    /// `meaning` says what the ghost is.
    void show(const Pattern &ghost, const QString &meaning, Decoration verdict = {},
              const QString &detail = {});

    Canvas &m_canvas;
    Document &m_document;
    const Toolbox &m_toolbox;
    const PreviewSetting &m_setting;
    ObjectNamer m_namer;
    Job m_job;
    bool m_isShowing = false;
    bool m_isWithheld = false;
};

} // namespace lifewright
