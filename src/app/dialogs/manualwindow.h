#pragma once

#include <QDialog>

#include <memory>

class QTextBrowser;

namespace lifewright {

namespace Ui {
class ManualWindow;
}

/// The pages of docs/, as they were embedded in the program, and the README's table of them.
class ManualWindow : public QDialog
{
    Q_OBJECT

public:
    explicit ManualWindow(QWidget *parent);
    ~ManualWindow() override;

    /// A path from the top of the source tree, such as "docs/tutorial.md".
    void showPage(const QString &path);

private:
    void listPages();
    void search();

    std::unique_ptr<Ui::ManualWindow> m_ui;
    QTextBrowser *m_browser;
};

} // namespace lifewright
