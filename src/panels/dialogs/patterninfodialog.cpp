#include "patterninfodialog.h"

#include "displaytext.h"
#include "ui_patterninfodialog.h"

#include <QDir>
#include <QFontDatabase>

#include <span>

namespace lifewright {
namespace {

/// How many comments, from the first, the editor lays out without a wait. Its time grows with the
/// square of a line's length.
std::size_t editableCommentCount(const std::vector<std::string> &comments)
{
    constexpr std::size_t mostLines = 5000;
    constexpr std::size_t longestLine = 10'000;
    constexpr std::size_t mostBytes = 300'000;
    std::size_t count = 0;
    for (std::size_t bytes = 0; count < std::min(comments.size(), mostLines); ++count) {
        bytes += comments[count].size();
        if (comments[count].size() > longestLine || bytes > mostBytes)
            break;
    }
    return count;
}

} // namespace

PatternInfoDialog::PatternInfoDialog(const Universe &universe, const QString &filePath,
                                     QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::PatternInfoDialog>()),
      m_original(*universe.description)
{
    m_ui->setupUi(this);
    m_ui->name->setText(QString::fromStdString(m_original.name));
    m_ui->author->setText(QString::fromStdString(m_original.author));
    QStringList lines;
    const std::size_t editable = editableCommentCount(m_original.comments);
    for (const std::string &comment : std::span(m_original.comments).first(editable))
        lines.append(QString::fromStdString(comment));
    // Comments often hold tables and diagrams.
    m_ui->comments->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_ui->comments->setMinimumWidth(m_ui->comments->fontMetrics().horizontalAdvance(u'0') * 84);
    m_ui->comments->setPlainText(lines.join(u'\n'));

    QString facts =
        tr("Population %1 at generation %2.")
            .arg(countText(universe.cells.population()), countText(universe.generation));
    if (editable < m_original.comments.size()) {
        facts +=
            u'\n'
            + tr("The comments from line %1 on are too long to show, and are kept as they are.")
                  .arg(countText(static_cast<std::int64_t>(editable) + 1));
    }
    if (!filePath.isEmpty()) {
        facts += u'\n'
                 + fontMetrics().elidedText(QDir::toNativeSeparators(filePath), Qt::ElideMiddle,
                                            m_ui->comments->minimumWidth());
    }
    m_ui->facts->setText(facts);
}

PatternInfoDialog::~PatternInfoDialog() = default;

Description PatternInfoDialog::description() const
{
    // Qt's editors normalise text, so a field that was left alone keeps its very bytes.
    Description description = m_original;
    const auto update = [](std::string &value, const QLineEdit *field) {
        if (field->text() != QString::fromStdString(value).left(field->maxLength()))
            value = field->text().simplified().toStdString();
    };
    update(description.name, m_ui->name);
    update(description.author, m_ui->author);
    if (m_ui->comments->document()->isUndoAvailable()) {
        QStringList lines = m_ui->comments->toPlainText().remove(QChar()).split(u'\n');
        while (!lines.isEmpty() && lines.last().trimmed().isEmpty())
            lines.removeLast();
        description.comments.clear();
        for (const QString &line : lines)
            description.comments.push_back(line.toStdString());
        const auto hidden =
            std::span(m_original.comments).subspan(editableCommentCount(m_original.comments));
        description.comments.insert(description.comments.end(), hidden.begin(), hidden.end());
    }
    return description;
}

} // namespace lifewright
