#include "identifypage.h"
#include "ui_identifypage.h"

#include "analysis/wholecycle.h"
#include "catalogue/builtinpatterns.h"
#include "catalogue/namedidentity.h"
#include "circuitwords.h"
#include "displaytext.h"
#include "document/selectionjob.h"
#include "document/workspace.h"
#include "theme.h"
#include "themedicon.h"
#include "thumbnailpixmap.h"
#include "topology/seams.h"
#include "tree/patternops.h"

#include <QClipboard>
#include <QGuiApplication>

namespace lifewright {
namespace {

constexpr int longestShownFact = 400;

QString capitalised(const std::string &text)
{
    const QString words = QString::fromStdString(text);
    return words.left(1).toUpper() + words.mid(1);
}

QString legendItem(QRgb colour, const QString &text)
{
    return QStringLiteral("<span style='color:%1'>■</span>&nbsp;%2")
        .arg(QColor(colour).name(), text.toHtmlEscaped());
}

} // namespace

IdentifyPage::IdentifyPage(Workspace &workspace, QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::IdentifyPage>()), m_workspace(workspace),
      m_job(workspace.jobs())
{
    m_ui->setupUi(this);
    m_ui->identify->setIcon(themedIcon("identify"));
    m_ui->copyFacts->setIcon(themedIcon("copy"));
    m_ui->facts->viewport()->setAutoFillBackground(false);
    QFont heading = font();
    heading.setBold(true);
    heading.setPointSizeF(heading.pointSizeF() * 1.25);
    m_ui->identityName->setFont(heading);
    m_job.setTitle(tr("Identifying"));

    connect(m_ui->identify, &QPushButton::clicked, this, [this] {
        if (m_job.isRunning())
            m_job.stop();
        else
            identifyAt({});
    });
    connect(&m_job, &Job::runningChanged, this, [this](bool isRunning) {
        m_ui->identify->setText(isRunning ? tr("Cancel") : tr("Identify"));
    });
    connect(m_ui->lookFurther, &QPushButton::clicked, this, &IdentifyPage::lookFurther);
    connect(m_ui->copyFacts, &QToolButton::clicked, this, [this] {
        if (!m_answer)
            return;
        std::string text =
            identityText(m_answer->identity, m_answer->subject.rule, lifewright::objectName);
        for (const Fact &fact : m_answer->partFacts)
            text += "  " + fact.label + ": " + fact.value + '\n';
        QGuiApplication::clipboard()->setText(QString::fromStdString(text));
        m_workspace.inform(tr("Copied the facts."));
    });
    connect(&workspace, &Workspace::themeChanged, this, &IdentifyPage::showPicture);
    connect(&workspace, &Workspace::universeChanged, this, &IdentifyPage::dropHighlight);
    connect(&workspace, &Workspace::universeChanged, this, &IdentifyPage::showSource);
    connect(&workspace, &Workspace::aboutToClose, this, [this](const Document *document) {
        if (m_asked == document)
            m_asked = nullptr;
        showSource();
    });
    connect(&workspace, &Workspace::frameChanged, this, [this] {
        if (m_unchanged && m_unchanged->model().frame().generation != m_askedGeneration)
            dropHighlight();
    });
    showNote(m_ui->identitySummary->text());
    workspace.labResults().whenRestored("identify", this,
                                        std::bind_front(&IdentifyPage::askAgain, this));
}

IdentifyPage::~IdentifyPage() = default;

void IdentifyPage::identifyAt(std::optional<CellPos> cursor)
{
    dropHighlight();
    Document &document = m_workspace.current();
    // A few pixels, however many cells that is.
    const int reach = 3 << std::min(document.model().frame().window.level, 4);
    showNote(tr("Identifying…"));
    m_unchanged = m_asked = &document;
    m_askedEdit = document.model().history().current().keyframe();
    m_askedGeneration = document.model().frame().generation;
    startOnSelection(
        m_job, document,
        [cursor, reach](const Universe &universe, const Selection &selection, Progress &progress) {
            return examined(chooseSubject(universe, selection, cursor, reach, progress), progress);
        },
        [this](const Universe &, const Result<Answer> &answer) { showAnswer(answer); });
}

IdentifyPage::Answer IdentifyPage::chooseSubject(const Universe &universe,
                                                 const Selection &selection,
                                                 std::optional<CellPos> cursor, int reach,
                                                 Progress &progress)
{
    Answer answer{Source::Whole,
                  {universe.cells, universe.rule, universe.topology, universe.generation}};
    if (!selection.isEmpty()) {
        answer.source = Source::Selection;
        answer.subject.cells = universe.cells & wrapped(selection.mask, universe.topology);
    } else if (cursor) {
        const CellStates object =
            LabRule::of(universe.rule) ? wrapped(
                subjectAt(universe, *cursor, reach, progress).toPattern(), universe.topology)
                                       : periodicPartAt(universe, *cursor, reach, progress);
        if (!object.isEmpty()) {
            answer.source = Source::Object;
            answer.subject.cells = object;
        }
    }
    // A part is identified as it would be alone.
    if (answer.source == Source::Whole)
        answer.subject.annotations.walls = universe.annotations.walls;
    return answer;
}

Result<IdentifyPage::Answer> IdentifyPage::examined(Answer answer, Progress &progress)
{
    Result<Identity> identity = namedIdentity(answer.subject, answer.limits, progress);
    if (!identity)
        return identity.error();
    answer.identity = std::move(*identity);
    if (const std::optional<Part> part =
            analysePartOfKind(answer.subject, answer.identity.kind, progress)) {
        answer.partFacts = factsOfPart(*part);
        answer.partFacts.insert(answer.partFacts.begin(),
                                {message("Part"), describePart(partFactsOf(*part))});
    }
    return answer;
}

void IdentifyPage::lookFurther()
{
    if (!m_answer)
        return;
    Answer again = *m_answer;
    again.limits = {again.limits.maxGenerations * 10, again.limits.maxWork * 30};
    showNote(tr("Identifying…"));
    m_job.start([again](Progress &progress) { return examined(again, progress); },
                [this](const Result<Answer> &answer) { showAnswer(answer); });
}

void IdentifyPage::askAgain(const LabResults::Record &question)
{
    if (question.universes.empty() || m_job.isRunning())
        return;
    const auto field = [&question](const char *key) {
        return question.fields.value(QLatin1StringView(key)).toInteger();
    };
    Answer again{static_cast<Source>(std::clamp<qint64>(field("source"), 0, qint64(Source::Whole))),
                 question.universes.front()};
    again.limits.maxGenerations = field("generations");
    again.limits.maxWork = field("work");
    showNote(tr("Identifying…"));
    m_job.start([again](Progress &progress) { return examined(again, progress); },
                [this](const Result<Answer> &answer) { showAnswer(answer); });
}

void IdentifyPage::showNote(const QString &text)
{
    m_answer.reset();
    m_ui->identitySummary->setText(text);
    m_ui->identitySource->clear();
    m_ui->identityName->clear();
    m_ui->facts->clear();
    for (QWidget *part : std::initializer_list<QWidget *>{m_ui->identityName, m_ui->lookFurther,
                                                          m_ui->identityPicture, m_ui->legend})
        part->hide();
    m_ui->copyFacts->setEnabled(false);
}

void IdentifyPage::showAnswer(const Result<Answer> &answer)
{
    if (!answer) {
        showNote(errorSentence(answer.error()));
        return;
    }
    m_answer = *answer;
    m_workspace.labResults().keep("identify",
                                  {{{"source", qint64(answer->source)},
                                    {"generations", qint64(answer->limits.maxGenerations)},
                                    {"work", qint64(answer->limits.maxWork)}},
                                   {answer->subject}});
    const auto &[source, subject, limits, identity, partFacts] = *answer;
    showSource();
    m_ui->identityName->setText(QString::fromStdString(identity.name));
    m_ui->identityName->setVisible(!identity.name.empty());
    std::string summary = describeIdentity(identity, subject.rule, lifewright::objectName);
    std::vector<Fact> facts = factsOf(identity, subject.rule, lifewright::objectName);
    if (partFacts.empty() || identity.motion) {
        facts.insert(facts.end(), partFacts.begin(), partFacts.end());
    } else {
        // What a reflector does with its sample glider matters more than how the two settle.
        summary = partFacts.front().value;
        facts.insert(facts.begin(), partFacts.begin() + 1, partFacts.end());
    }
    m_ui->identitySummary->setText(capitalised(summary));

    QString rows;
    for (const Fact &fact : facts) {
        QString value = QString::fromStdString(fact.value);
        if (value.size() > longestShownFact)
            value = value.left(longestShownFact) + u'…';
        rows += QStringLiteral("<tr><td style='white-space:nowrap; padding-right:10px'>%1</td>"
                               "<td width='100%'><b>%2</b></td></tr>")
                    .arg(QString::fromStdString(fact.label).toHtmlEscaped(), value.toHtmlEscaped());
    }
    m_ui->facts->setHtml(QStringLiteral("<table width='100%' cellspacing='1'>") + rows
                         + "</table>");
    m_ui->copyFacts->setEnabled(true);
    m_ui->lookFurther->setVisible(!identity.isProved
                                  && limits.maxGenerations < LabLimits::mostGenerations);
    showPicture();
    if (m_unchanged && source == Source::Object && isVisible())
        m_unchanged->setHighlight(subject.cells.occupied());
}

/// The answer stays when the user moves on, and must not then seem to be about what they see.
void IdentifyPage::showSource()
{
    if (!m_answer)
        return;
    const std::array sources{tr("The selection"), tr("Under the cursor"), tr("The whole pattern")};
    QString text = sources.at(static_cast<std::size_t>(m_answer->source));
    const Document &shown = m_workspace.current();
    if (m_asked && m_asked != &shown)
        text = tr("From another tab");
    else if (!m_asked || m_askedEdit.lock() != shown.model().history().current().keyframe())
        text = tr("An earlier pattern");
    m_ui->identitySource->setText(text);
}

void IdentifyPage::showPicture()
{
    if (!m_answer || m_answer->identity.kind == PatternKind::Empty)
        return;
    const Theme &theme = Theme::of(m_workspace.theme());
    const std::optional<CycleFacts> &cycle = m_answer->identity.cycle;
    Universe shown = m_answer->subject;
    std::vector<Tint> tints;
    QStringList legend;
    // With more states, their colours say more than those of rotor and stator would.
    if (cycle && !cycle->rotor.isEmpty() && shown.rule.stateCount() == 2) {
        shown.cells = (cycle->rotor | cycle->stator).toPattern();
        const auto addPart = [&](const SparseCells &part, QRgb colour, const QString &text) {
            if (part.isEmpty())
                return;
            tints.push_back({part.toPattern(), colour});
            legend << legendItem(colour, text);
        };
        addPart(cycle->stator, theme.stator, tr("stator"));
        addPart(cycle->strictRotor, theme.rotor, tr("rotor"));
        addPart(cycle->rotor - cycle->strictRotor, mixedColour(theme.rotor, theme.dead, 128),
                tr("shorter period"));
    }
    const QSize size(width() - 8, m_ui->identityPicture->maximumHeight());
    m_ui->identityPicture->setPixmap(
        thumbnailPixmap(shown, size, devicePixelRatioF(), theme, tints));
    m_ui->identityPicture->show();
    m_ui->legend->setText(legend.join(QStringLiteral(" &nbsp; ")));
    m_ui->legend->setVisible(!legend.isEmpty());
}

void IdentifyPage::dropHighlight()
{
    if (m_unchanged)
        m_unchanged->setHighlight({});
    m_unchanged = nullptr;
}

void IdentifyPage::hideEvent(QHideEvent *event)
{
    dropHighlight();
    QWidget::hideEvent(event);
}

void IdentifyPage::resizeEvent(QResizeEvent *event)
{
    QWidget::resizeEvent(event);
    showPicture();
}

} // namespace lifewright
