#include "ziparchive.h"

#include "support/progress.h"

#include <QLibrary>
#include <QScopeGuard>

#include <zip.h>

namespace lifewright {
namespace {

/// libzip brings a TLS library with it, which would slow the start of every command. So it is
/// loaded when the first archive is opened.
class LibZip
{
public:
    static const LibZip &instance()
    {
        static const LibZip loaded;
        return loaded;
    }
    [[nodiscard]] bool isComplete() const { return m_isComplete; }

private:
    template<typename Function>
    Function *resolved(const char *name)
    {
        QFunctionPointer address = nullptr;
        // Its interface is the same under both numbers.
        for (const int version : {4, 5})
            address = address ? address : QLibrary::resolve(QStringLiteral("zip"), version, name);
        m_isComplete = m_isComplete && address != nullptr;
        return reinterpret_cast<Function *>(address);
    }

    bool m_isComplete = true;

public:
// NOLINTNEXTLINE(bugprone-macro-parentheses): a name that is declared cannot have them.
#define LIFEWRIGHT_ZIP_FUNCTION(name) decltype(::name) *name = resolved<decltype(::name)>(#name)
    LIFEWRIGHT_ZIP_FUNCTION(zip_error_init);
    LIFEWRIGHT_ZIP_FUNCTION(zip_error_fini);
    LIFEWRIGHT_ZIP_FUNCTION(zip_error_strerror);
    LIFEWRIGHT_ZIP_FUNCTION(zip_source_buffer_create);
    LIFEWRIGHT_ZIP_FUNCTION(zip_source_free);
    LIFEWRIGHT_ZIP_FUNCTION(zip_open_from_source);
    LIFEWRIGHT_ZIP_FUNCTION(zip_discard);
    LIFEWRIGHT_ZIP_FUNCTION(zip_get_num_entries);
    LIFEWRIGHT_ZIP_FUNCTION(zip_get_name);
    LIFEWRIGHT_ZIP_FUNCTION(zip_stat_index);
    LIFEWRIGHT_ZIP_FUNCTION(zip_strerror);
    LIFEWRIGHT_ZIP_FUNCTION(zip_fopen_index);
    LIFEWRIGHT_ZIP_FUNCTION(zip_fread);
    LIFEWRIGHT_ZIP_FUNCTION(zip_file_strerror);
    LIFEWRIGHT_ZIP_FUNCTION(zip_fclose);
#undef LIFEWRIGHT_ZIP_FUNCTION
};

Error unreadableZip(const std::string &cause)
{
    return {ErrorKind::BadInput, message("the ZIP archive cannot be read (%1)", cause)};
}

} // namespace

bool looksLikeZip(std::string_view bytes)
{
    return bytes.starts_with("PK\x03\x04") || bytes.starts_with("PK\x05\x06");
}

Result<ZipArchive> ZipArchive::open(std::string_view bytes)
{
    const LibZip &library = LibZip::instance();
    if (!library.isComplete())
        return Error{ErrorKind::Unsupported, message("reading a ZIP archive needs libzip")};
    zip_error_t error;
    library.zip_error_init(&error);
    const auto release = qScopeGuard([&] { library.zip_error_fini(&error); });
    zip_source_t *source = library.zip_source_buffer_create(bytes.data(), bytes.size(), 0, &error);
    zip_t *opened = source ? library.zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr;
    if (!opened) {
        library.zip_source_free(source);
        // The list of files is at the end, so a download that was cut off has none. Later
        // versions of libzip than our header may be from have a code for that.
        constexpr int truncatedZip = 35;
        const bool isCut = error.zip_err == ZIP_ER_NOZIP || error.zip_err == truncatedZip;
        return unreadableZip(isCut ? message("it is cut short or damaged")
                                   : library.zip_error_strerror(&error));
    }

    ZipArchive archive;
    archive.m_zip.reset(opened, library.zip_discard);
    const auto count = static_cast<std::uint64_t>(library.zip_get_num_entries(opened, 0));
    for (std::uint64_t index = 0; index < count; ++index) {
        QString path = QString::fromUtf8(library.zip_get_name(opened, index, ZIP_FL_ENC_GUESS));
        path.replace(u'\\', u'/');
        const QString name = path.section(u'/', -1);
        if (name.isEmpty() || name.startsWith(u'.') || path.startsWith(u"__MACOSX/"))
            continue;
        archive.m_files += path;
        archive.m_indices.push_back(index);
    }
    return archive;
}

Result<std::string> ZipArchive::read(const QString &file, const FileLimits &limits) const
{
    const LibZip &library = LibZip::instance();
    const std::uint64_t index = m_indices.at(static_cast<std::size_t>(m_files.indexOf(file)));
    zip_stat_t facts;
    if (library.zip_stat_index(m_zip.get(), index, 0, &facts) != 0)
        return unreadableZip(library.zip_strerror(m_zip.get()));
    if (facts.size > limits.textBytes) {
        return Error{ErrorKind::LimitReached,
                     message("the ZIP archive unpacks to more than the limit of %1 MB",
                             inMegabytes(limits.textBytes))};
    }
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> stream(
        library.zip_fopen_index(m_zip.get(), index, 0), library.zip_fclose);
    if (!stream)
        return unreadableZip(library.zip_strerror(m_zip.get()));

    // The stated size may be a lie either way, so memory is taken only as the bytes come.
    std::string bytes;
    std::string piece(megabyte / 16, '\0');
    while (bytes.size() <= facts.size) {
        ProgressScope::throwIfCancelled();
        const zip_int64_t count = library.zip_fread(stream.get(), piece.data(), piece.size());
        if (count < 0)
            return unreadableZip(library.zip_file_strerror(stream.get()));
        if (count == 0)
            break;
        bytes.append(piece, 0, static_cast<std::size_t>(count));
    }
    if (bytes.size() != facts.size)
        return unreadableZip(message("a file is not of its stated size"));
    return bytes;
}

} // namespace lifewright
