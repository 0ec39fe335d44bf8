#include "manualwindow.h"
#include "ui_manualwindow.h"

#include <QDir>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace lifewright {
namespace {

/// The README tells how to build the program, so only its table of pages is of use in here.
QString manualFrontPage(const QString &readme)
{
    static const QRegularExpression pageRow(R"(^\| *\[[^\]]+\]\(docs/[^|]+\|[^|]+\|$)",
                                            QRegularExpression::MultilineOption);
    QString page = ManualWindow::tr(
        "# Lifewright manual\n\nIf Life or Lifewright is new to you, choose **Help › Guide** in "
        "the "
        "main window, or read the [tutorial](docs/tutorial.md). To look something up, pick a page "
        "or type in the search field.\n\n| Page | Covers |\n|---|---|\n");
    for (const QRegularExpressionMatch &row : pageRow.globalMatch(readme))
        page += row.captured() + u'\n';
    return page;
}

QString manualText(const QString &path)
{
    QFile file(":/manual/" + path);
    const QString text =
        file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    return path == "README.md" ? manualFrontPage(text) : text;
}

/// Qt draws Markdown tightly, with pictures at full size and no anchors for headings.
class ManualBrowser : public QTextBrowser
{
public:
    using QTextBrowser::QTextBrowser;

    QVariant loadResource(int type, const QUrl &name) override
    {
        if (name.fileName() == "README.md")
            return manualText(name.fileName());
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource)
            return resource;
        QImage image = QImage::fromData(resource.toByteArray());
        const int width = qRound(std::min(image.width(), pictureWidth) * devicePixelRatioF());
        image = image.scaledToWidth(width, Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatioF());
        return image;
    }

protected:
    void doSetSource(const QUrl &name, QTextDocument::ResourceType type) override
    {
        QTextBrowser::doSetSource(name, type);
        document()->setDocumentMargin(16);
        for (QTextFrame *frame : document()->rootFrame()->childFrames()) {
            if (auto *table = qobject_cast<QTextTable *>(frame))
                loosen(*table);
        }
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0)
                markHeading(block);
        }
        scrollToAnchor(name.fragment());
    }

private:
    static constexpr int pictureWidth = 740;

    void loosen(QTextTable &table) const
    {
        QTextTableFormat format = table.format();
        format.setCellPadding(4);
        format.setCellSpacing(0);
        format.setBorderCollapse(true);
        format.setBorder(1);
        format.setBorderBrush(palette().mid());
        format.setTopMargin(6);
        format.setBottomMargin(6);
        table.setFormat(format);
    }

    static void markHeading(const QTextBlock &block)
    {
        static const QRegularExpression punctuation("[^\\w\\- ]");
        QTextCursor cursor(block);
        QTextBlockFormat spacing;
        spacing.setTopMargin(16);
        spacing.setBottomMargin(6);
        cursor.mergeBlockFormat(spacing);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({block.text().toLower().remove(punctuation).replace(' ', '-')});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    }
};

} // namespace

ManualWindow::ManualWindow(QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ManualWindow>()),
      m_browser(new ManualBrowser(this))
{
    m_ui->setupUi(this);
    m_browser->setAccessibleName(tr("Manual page"));
    m_browser->setOpenExternalLinks(true);
    m_ui->layout->addWidget(m_browser, 1);
    listPages();

    connect(m_ui->pages, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem *item) {
                if (item)
                    showPage(item->data(Qt::UserRole).toString());
            });
    connect(m_browser, &QTextBrowser::sourceChanged, this, [this](const QUrl &source) {
        const QSignalBlocker blocker(m_ui->pages);
        for (int row = 0; row < m_ui->pages->count(); ++row) {
            if (QUrl(m_ui->pages->item(row)->data(Qt::UserRole).toString()).fileName()
                == source.fileName())
                m_ui->pages->setCurrentRow(row);
        }
    });
    connect(m_ui->query, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(m_ui->query, &QLineEdit::returnPressed, this, [this] {
        if (!m_browser->find(m_ui->query->text())) {
            m_browser->moveCursor(QTextCursor::Start);
            m_browser->find(m_ui->query->text());
        }
    });
}

ManualWindow::~ManualWindow() = default;

void ManualWindow::showPage(const QString &path)
{
    m_browser->setSource(QUrl("qrc:/manual/" + path));
    if (!m_ui->query->text().isEmpty())
        m_browser->find(m_ui->query->text());
}

/// In the order of the README's table.
void ManualWindow::listPages()
{
    const QString readme = manualText("README.md");
    QStringList paths;
    for (const QString &name : QDir(":/manual/docs").entryList({"*.md"}))
        paths.append("docs/" + name);
    std::stable_sort(paths.begin(), paths.end(), [&readme](const QString &a, const QString &b) {
        return readme.lastIndexOf(a) < readme.lastIndexOf(b);
    });
    paths.prepend("README.md");
    for (const QString &path : paths) {
        auto *item = new QListWidgetItem(manualText(path).section('\n', 0, 0).mid(2), m_ui->pages);
        item->setData(Qt::UserRole, path);
        item->setToolTip(item->text());
    }
}

void ManualWindow::search()
{
    QListWidgetItem *firstMatch = nullptr;
    for (int row = m_ui->pages->count() - 1; row >= 0; --row) {
        QListWidgetItem *item = m_ui->pages->item(row);
        item->setHidden(!manualText(item->data(Qt::UserRole).toString())
                             .contains(m_ui->query->text(), Qt::CaseInsensitive));
        if (!item->isHidden())
            firstMatch = item;
    }
    const QListWidgetItem *current = m_ui->pages->currentItem();
    if (firstMatch && (!current || current->isHidden()))
        m_ui->pages->setCurrentItem(firstMatch);
    m_browser->moveCursor(QTextCursor::Start);
    m_browser->find(m_ui->query->text());
}

} // namespace lifewright
