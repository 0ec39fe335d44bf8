#include "programfolder.h"

#include "nativepath.h"

#include <QCoreApplication>

#include <filesystem>

namespace lifewright {

QString programFolder(const char *startedAs)
{
    if (QCoreApplication::instance())
        return QCoreApplication::applicationDirPath();
    std::error_code error;
    std::filesystem::path self = std::filesystem::read_symlink("/proc/self/exe", error);
    if (error)
        self = std::filesystem::canonical(startedAs, error);
    return pathFromNative(self.parent_path().c_str());
}

} // namespace lifewright
