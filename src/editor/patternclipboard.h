#pragma once

#include "job.h"
#include "piece.h"

class QMimeData;

namespace lifewright {

class Document;
class Workspace;

/// Carries one document's cells to and from the clipboard, and reads dragged patterns. All of it
/// happens in the background; problems go to the banner.
class PatternClipboard : public QObject
{
    Q_OBJECT

public:
    PatternClipboard(Document &document, Workspace &workspace);

    /// The selection, or else the whole pattern, as RLE. A giant goes as macrocell text.
    void copy();
    /// Nothing is cleared unless it could be copied.
    void cut();
    /// Floats what the clipboard holds, in any format. An empty document takes its rule and surface
    /// at once, and its name and comments when it is placed.
    void paste();
    /// Hands over what the clipboard holds once any copy under way has ended, if it is text.
    void fetch(const std::function<void(const QMimeData &)> &use);
    [[nodiscard]] static QByteArray bytesIn(const QMimeData &data);

    /// Whether it may be a pattern. Files are not: they open in tabs.
    [[nodiscard]] static bool canRead(const QMimeData &data);
    /// `done` is called only if there is a piece.
    void read(const QMimeData &data, std::function<void(const Piece &)> done);
    void cancelReading() { m_readJob.cancel(); }

signals:
    void copyEnded();

private:
    struct Copied;
    /// Returns the request's number.
    int beginCopy();
    /// `copied` is null after a failure.
    void endCopy(int request, const Copied *copied);
    void publish(const Copied &copied);
    /// False if the document is not empty.
    bool takeRuleOf(const Universe &pasted);

    Document &m_document;
    Workspace &m_workspace;
    Job m_copyJob;
    Job m_readJob;
    int m_lastRequest = 0;
};

} // namespace lifewright
