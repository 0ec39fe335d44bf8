#include "librarydetails.h"
#include "ui_librarydetails.h"

#include "catalogue/libraryindex.h"
#include "circuitwords.h"
#include "displaytext.h"
#include "document/workspace.h"
#include "entrytext.h"
#include "patternlibrary.h"
#include "themedicon.h"
#include "views/librarypreview.h"

#include <QDir>
#include <QEvent>

namespace lifewright {

LibraryDetails::LibraryDetails(Workspace &workspace, PatternLibrary &library, QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::LibraryDetails>()), m_workspace(workspace),
      m_library(library), m_preview(new LibraryPreview(workspace, this)),
      m_portsJob(workspace.jobs())
{
    m_ui->setupUi(this);
    m_ui->summaryLayout->insertWidget(0, m_preview);
    m_ui->notes->document()->setDocumentMargin(0);
    m_ui->notes->viewport()->setAutoFillBackground(false);
    // It does not follow its text, or a card would move away between two clicks.
    m_ui->notes->setMinimumHeight(3 * fontMetrics().lineSpacing() + 1);
    m_ui->notes->setMaximumHeight(7 * fontMetrics().lineSpacing() + 1);

    connect(m_ui->placeButton, &QAbstractButton::clicked, this, &LibraryDetails::placeRequested);
    connect(m_ui->openButton, &QAbstractButton::clicked, this, &LibraryDetails::openRequested);
    connect(m_ui->favouriteButton, &QAbstractButton::clicked, this,
            [this](bool isChecked) { m_library.setFavourite(m_entry->path, isChecked); });
    connect(&library, &PatternLibrary::favouritesChanged, this, &LibraryDetails::showFavourite);
    connect(&workspace, &Workspace::universeChanged, this, &LibraryDetails::showWarning);
    setEntry(nullptr);
}

LibraryDetails::~LibraryDetails() = default;

void LibraryDetails::setEntry(const EntryPtr &entry)
{
    const bool isSameFile = entry && m_entry && entry->path == m_entry->path
                            && entry->stamp == m_entry->stamp
                            && entry->facts.part == m_entry->facts.part;
    m_entry = entry;
    if (isSameFile)
        return;
    m_preview->setEntry(entry);
    m_ui->name->setText(entry ? entry->labels.name : QString());
    m_ui->facts->setText(entry ? factsText(*entry) : QString());
    m_ui->notes->setPlainText(entry ? notesText(*entry) : QString());
    m_ui->part->setText(entry ? partSummaryOf(entry->facts) : QString());
    m_ui->part->setVisible(!m_ui->part->text().isEmpty());
    showPorts();
    const bool isUsable = entry && entry->isReadable();
    m_ui->placeButton->setEnabled(isUsable);
    m_ui->openButton->setEnabled(isUsable);
    m_ui->favouriteButton->setEnabled(isUsable);
    showFavourite();
    showWarning();
}

/// The index has no places, so the part is run again for them.
void LibraryDetails::showPorts()
{
    m_portsJob.cancel();
    m_ui->part->setToolTip({});
    if (!m_entry || !m_entry->facts.part)
        return;
    m_portsJob.start(
        [entry = m_entry](Progress &progress) -> Result<std::vector<Fact>> {
            const Result<Universe> universe = loadEntry(*entry, progress);
            if (!universe)
                return universe.error();
            const std::optional<Part> part = analysePart(
                *universe,
                {.measuresRepeatTime = false, .mayBeGun = entry->facts.kind == PatternKind::Gun},
                progress);
            return part ? factsOfPart(*part) : std::vector<Fact>();
        },
        [this](const Result<std::vector<Fact>> &facts) {
            if (!facts || facts->empty())
                return;
            QStringList lines;
            for (const Fact &fact : *facts)
                lines << QString::fromStdString(message("%1: %2", fact.label, fact.value));
            m_ui->part->setToolTip(lines.join(u'\n'));
            m_ui->notes->setPlainText(notesText(*m_entry, lines));
        });
}

void LibraryDetails::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        showWarning(); // Its icon takes the palette's colour.
    QWidget::changeEvent(event);
}

void LibraryDetails::play()
{
    m_preview->play();
}

QString LibraryDetails::factsText(const LibraryEntry &entry)
{
    if (!entry.isReadable())
        return tr("Cannot be read");
    const PatternFacts &facts = entry.facts;
    const QString size = facts.population == 1
                             ? tr("1 cell")
                             : tr("%1 cells, %2×%3")
                                   .arg(countText(facts.population), countText(facts.width),
                                        countText(facts.height));
    const QString behaviour = facts.isPartWithSample() ? kindOf(facts) : behaviourOf(facts);
    return QStringList{behaviour, size, creditOf(entry.labels)}.join(u'\n').trimmed();
}

QString LibraryDetails::notesText(const LibraryEntry &entry, const QStringList &ports)
{
    QStringList lines{entry.isReadable()
                          ? entry.labels.notes
                          : errorSentence({ErrorKind::BadInput, entry.problem.toStdString()})};
    lines << ports;
    if (entry.isReadable() && entry.facts.rule != u"B3/S23")
        lines << tr("Rule: %1").arg(entry.facts.rule);
    if (!entry.labels.aliases.isEmpty())
        lines << tr("Also called: %1").arg(entry.labels.aliases.join(u", "));
    if (!entry.labels.tags.isEmpty() && entry.labels.tags != QStringList(classicTag.toString()))
        lines << tr("Tags: %1").arg(entry.labels.tags.join(u", "));
    if (!entry.facts.apgcode.isEmpty())
        lines << tr("apgcode: %1").arg(entry.facts.apgcode);
    if (entry.origin != EntryOrigin::BuiltIn)
        lines << tr("File: %1").arg(QDir::toNativeSeparators(legiblePath(entry.path)));
    lines.removeAll(QString());
    return lines.join(u'\n');
}

void LibraryDetails::showFavourite()
{
    const bool isFavourite = m_entry && m_library.isFavourite(m_entry->path);
    m_ui->favouriteButton->setChecked(isFavourite);
    m_ui->favouriteButton->setIcon(
        themedIcon(isFavourite ? QStringLiteral("star-filled") : QStringLiteral("star")));
}

void LibraryDetails::showWarning()
{
    const Universe &universe = m_workspace.current().universe();
    const QString warning = m_entry && m_entry->isReadable()
                                ? placementWarning(*m_entry, universe.rule, universe.topology)
                                : QString();
    m_ui->warningIcon->setPixmap(
        themedIcon(QStringLiteral("warning")).pixmap(QSize(16, 16), devicePixelRatio()));
    m_ui->warning->setText(warning);
    m_ui->warningRow->setVisible(!warning.isEmpty());
}

} // namespace lifewright
