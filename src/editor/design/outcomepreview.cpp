#include "outcomepreview.h"

#include "canvas/canvas.h"
#include "displaytext.h"
#include "document/document.h"
#include "run/playback.h"
#include "tools/toolbox.h"

#include <QSettings>

namespace lifewright {

PreviewSetting::PreviewSetting()
{
    const QSettings settings;
    m_isOn = settings.value("preview/on", m_isOn).toBool();
    m_waitsToSettle = settings.value("preview/settles", m_waitsToSettle).toBool();
    m_generations =
        std::clamp(settings.value("preview/generations", m_generations).toInt(), 1, maxGenerations);
}

void PreviewSetting::set(bool isOn, bool waitsToSettle, int generations)
{
    m_isOn = isOn;
    m_waitsToSettle = waitsToSettle;
    m_generations = generations;
    QSettings settings;
    settings.setValue("preview/on", isOn);
    settings.setValue("preview/settles", waitsToSettle);
    settings.setValue("preview/generations", generations);
    emit changed();
}

OutcomePreview::OutcomePreview(Canvas &canvas, Document &document, Jobs &jobs,
                               const Toolbox &toolbox, const PreviewSetting &setting,
                               ObjectNamer namer)
    : m_canvas(canvas), m_document(document), m_toolbox(toolbox), m_setting(setting),
      m_namer(std::move(namer)), m_job(jobs)
{
    UniverseModel &model = document.model();
    connect(&document, &Document::pieceChanged, this, &OutcomePreview::restart);
    connect(&model, &UniverseModel::universeChanged, this, &OutcomePreview::restart);
    connect(&model, &UniverseModel::busyChanged, this, &OutcomePreview::restart);
    connect(&model.playback(), &Playback::directionChanged, this, &OutcomePreview::restart);
    connect(&toolbox, &Toolbox::optionsChanged, this, &OutcomePreview::restart);
    connect(&setting, &PreviewSetting::changed, this, &OutcomePreview::restart);
}

void OutcomePreview::setWithheld(bool isWithheld)
{
    if (std::exchange(m_isWithheld, isWithheld) != isWithheld)
        restart();
}

void OutcomePreview::restart()
{
    m_job.cancel();
    if (m_isShowing)
        show({}, {});
    const std::optional<Piece> &piece = m_document.piece();
    const UniverseModel &model = m_document.model();
    if (!piece || !m_setting.isOn() || m_isWithheld)
        return;
    if (model.playback().isPlaying()) {
        show({}, tr("Stop the run to preview the outcome"));
        return;
    }
    if (model.isBusy())
        return;

    Trial trial{.universe = model.universe(), .mode = piece->mode};
    if (!m_setting.waitsToSettle())
        trial.generations = m_setting.generations();
    m_job.start(
        [trial = std::move(trial), piece = *piece,
         symmetry = m_toolbox.options().symmetry](Progress &progress) mutable -> Result<Outcome> {
            if (const Status allowed = trial.universe.rule.allows(piece.cells.highestState());
                !allowed)
                return allowed.error();
            // A giant is refused wherever it is, so it is not worth moving.
            trial.piece = isPreviewable(piece.cells.occupied())
                              ? symmetry.applied(piece.placedCells().occupied())
                              : piece.cells.occupied();
            if (piece.mode == PasteMode::Copy || piece.mode == PasteMode::And)
                trial.footprint = symmetry.applied(Pattern::filled(piece.placedBox()));
            return predictOutcome(trial, progress);
        },
        [this](const Result<Outcome> &outcome) { showOutcome(outcome); });
}

void OutcomePreview::showOutcome(const Result<Outcome> &outcome)
{
    if (!outcome) {
        show({}, tr("No preview: %1").arg(QString::fromStdString(outcome.error().text)));
        return;
    }
    // Any change cancels the job, so the piece and the rule are those that were tried.
    const Rule &rule = m_document.universe().rule;
    const std::string name = m_document.piece().value_or(Piece()).name.left(40).toStdString();
    const Verdict &verdict = outcome->verdict;
    const bool isAlone = m_document.universe().cells.isEmpty();
    Decoration words{
        .verdict = QString::fromStdString(isAlone ? describeLonePiece(verdict, rule, m_namer, name)
                                                  : describeVerdict(verdict, rule, m_namer, name)),
        .tellsOfDamage = verdict.hasDamage(),
        .depth = 42};
    if (verdict.hasDamage())
        words.cells.push_back({outcome->effect.damagedCells().toPattern(), &Theme::deaths});

    QString meaning = tr("Hollow cells show how it ends");
    if (outcome->isAtChosenTime || !outcome->lifespan)
        meaning = tr("Hollow cells show generation %1")
                      .arg(countText(m_document.universe().generation + outcome->generations));
    show(outcome->ghost, outcome->ghost.isEmpty() ? QString() : meaning, std::move(words),
         QString::fromStdString(outcomeDetail(*outcome, rule, m_namer)));
}

void OutcomePreview::show(const Pattern &ghost, const QString &meaning, Decoration verdict,
                          const QString &detail)
{
    m_isShowing = !ghost.isEmpty() || !meaning.isEmpty() || !verdict.isEmpty() || !detail.isEmpty();
    m_canvas.setDecoration(
        QStringLiteral("ghost"),
        {.cells = {{ghost, &Theme::ghost, 230, Tint::Shape::Ring}}, .depth = 11});
    m_canvas.setDecoration(QStringLiteral("outcome"), std::move(verdict));
    m_canvas.setDecoration(QStringLiteral("ghost meaning"), {.caption = meaning, .depth = 41});
    m_canvas.setDecoration(QStringLiteral("outcome detail"), {.caption = detail, .depth = 37});
}

} // namespace lifewright
