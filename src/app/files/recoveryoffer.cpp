#include "recoveryoffer.h"

#include "dialogs/recoverydialog.h"
#include "fileopener.h"
#include "fileprompts.h"
#include "files/autosave.h"
#include "shell/shell.h"

namespace lifewright {

RecoveryOffer::RecoveryOffer(Shell &shell, Autosave &autosave, FileOpener &opener)
    : m_shell(shell), m_autosave(autosave), m_opener(opener), m_readJob(shell.workspace().jobs())
{
    m_readJob.setTitle(tr("Recovering unsaved work"));
}

bool RecoveryOffer::show()
{
    m_offered = m_autosave.store().claimAbandoned();
    if (m_offered.isEmpty())
        return false;
    auto *dialog = new RecoveryDialog(m_offered, &m_shell);
    connect(dialog, &RecoveryDialog::discardRequested, this,
            [this, dialog] { confirmDiscarding(*dialog); });
    connect(dialog, &QDialog::finished, this, [this, dialog](int result) {
        const QStringList chosen =
            result == QDialog::Accepted ? dialog->chosenPaths() : QStringList();
        for (const QString &path : std::exchange(m_offered, {})) {
            if (!chosen.contains(path))
                m_autosave.store().release(path);
        }
        m_waiting += chosen;
        recoverNext();
    });
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
    return true;
}

void RecoveryOffer::confirmDiscarding(RecoveryDialog &dialog)
{
    const auto discard = [this, &dialog] {
        for (const QString &path : dialog.chosenPaths()) {
            m_offered.removeAll(path);
            m_autosave.discard(path);
        }
        dialog.removeChosen();
    };
    askUser(dialog, tr("Discard Unsaved Work"), tr("Delete the ticked patterns for good?"),
            {{QMessageBox::Cancel}, {QMessageBox::Discard, tr("&Delete"), discard}});
}

void RecoveryOffer::recoverNext()
{
    if (m_waiting.isEmpty() || m_readJob.isRunning())
        return;
    const QString path = m_waiting.takeFirst();
    m_readJob.start([path](Progress &progress) { return readRecoveryFile(path, progress); },
                    [this, path](const Result<RecoveredWork> &work) {
                        if (work) {
                            Workspace &workspace = m_shell.workspace();
                            m_opener.inPlaceOfBlankTab([&] {
                                workspace.setCurrent(
                                    m_autosave.recover(path, *work, workspace.documents().size()));
                            });
                        } else {
                            m_autosave.store().release(path);
                            m_shell.workspace().warn(work.error());
                        }
                        recoverNext();
                    });
}

} // namespace lifewright
