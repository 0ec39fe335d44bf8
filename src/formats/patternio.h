#pragma once

#include "patternformat.h"
#include "support/progress.h"
#include "support/result.h"
#include "universe.h"

#include <QByteArray>
#include <QString>

#include <string_view>
#include <vector>

class QIODevice;

// Pattern files in every format. Safe from any thread. Each function reports to `progress`, heeds
// its cancellation, and returns an error in place of any exception.

namespace lifewright {

struct Project;

struct LoadedPattern
{
    Universe universe;
    PatternFormat format = PatternFormat::Rle;
    bool wasGzipped = false;
    /// What was read but not as the file meant it, such as cells beyond a bounded grid.
    std::vector<Error> warnings;
    /// Null unless it is a project, whose design `universe` then is.
    std::shared_ptr<const Project> project;
    /// Its path within a zip archive, if it came from one.
    QString archiveEntry;
    /// The box that an RLE's header claims. It may be empty, and need not hold the cells.
    CellRect headerBox;
};

struct ReadOptions
{
    /// In bytes. The text may take a quarter of it, and the cells half.
    std::size_t memoryBudget = std::size_t{2000} << 20;
    /// Searched for a rule file after the pattern's own text, archive and folder.
    QStringList ruleFolders;
    /// Which pattern to take from a zip archive that holds several.
    QString archiveEntry;
};

/// The one way in for files, standard input, paste and drop. The content decides the format, the
/// encoding and whether it is gzipped or an archive.
[[nodiscard]] Result<LoadedPattern> readPattern(std::string_view bytes, Progress &progress,
                                                const ReadOptions &options = {});
/// For text known to be small.
[[nodiscard]] Result<LoadedPattern> readPattern(std::string_view bytes);
/// `path` may lead into an archive, as `demo.zip/guns/p30.rle` does.
[[nodiscard]] Result<LoadedPattern> readPatternFile(const QString &path, Progress &progress,
                                                    const ReadOptions &options = {});
/// The paths of the patterns within a zip archive. Empty for any other file, or one that is
/// damaged.
[[nodiscard]] QStringList patternsInArchive(const QString &path, Progress &progress,
                                            const ReadOptions &options = {});
/// Whether `text` is one word such as `xq4_153`, right or wrong in its cells.
[[nodiscard]] bool looksLikeApgcode(std::string_view text);

struct WriteOptions
{
    /// Off for a clipboard or a forum post: RLE then has no `#CXRLE` line, so it keeps neither
    /// position nor generation. Other formats ignore it.
    bool keepsPlace = true;
    bool gzip = false;
    /// Finding an apgcode takes the lab, so whoever may write one passes `apgcodeOf` from
    /// `reports`.
    Result<std::string> (*apgcodeOf)(const Universe &, Progress &) = nullptr;
};

/// UTF-8 text with LF line ends, unless gzipped. The caller warns of `droppedDetails()`. A
/// format that cannot hold the universe's states is refused.
[[nodiscard]] Result<QByteArray> writePattern(const Universe &universe, PatternFormat format,
                                              Progress &progress, const WriteOptions &options = {});
Status writePatternStream(const Universe &universe, PatternFormat format, QIODevice &device,
                          Progress &progress, const WriteOptions &options = {});
/// Replaces the file atomically, or leaves it as it was. A name that ends in ".gz" is gzipped.
Status writePatternFile(const Universe &universe, PatternFormat format, const QString &path,
                        Progress &progress, const WriteOptions &options = {});

/// RLE of a pattern known to be small, with no place and no final line break; empty if refused.
[[nodiscard]] std::string rleText(const Universe &universe);

/// `file:line:column: text`, without the parts that are empty or 0.
[[nodiscard]] QString locatedMessage(const QString &fileName, const Error &error);

[[nodiscard]] inline std::string_view bytesOf(const QByteArray &bytes)
{
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

} // namespace lifewright
