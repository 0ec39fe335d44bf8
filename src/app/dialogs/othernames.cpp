#include "othernames.h"

#include <QHash>

namespace lifewright {

QStringList otherNamesOf(const QString &commandId)
{
    static const QHash<QString, QStringList> names{
        {"design.array", {"tile"}},
        {"edit.clear", {"clear"}},
        {"file.close", {"delete layer"}},
        {"file.closeOthers", {"delete other layers"}},
        {"file.duplicate", {"duplicate layer"}},
        {"file.exportPicture", {"giffer", "save image", "screenshot"}},
        {"file.new", {"new pattern", "add layer"}},
        {"file.open", {"open pattern"}},
        {"file.rename", {"name layer"}},
        {"file.saveAs", {"save pattern"}},
        {"lab.identify", {"oscar", "period"}},
        {"lab.plot", {"pop plot"}},
        {"library.addFolder", {"set file folder"}},
        {"library.search", {"show files", "browse patterns"}},
        {"pattern.rule", {"set rule", "set algorithm"}},
        {"pattern.universe", {"bounded grid", "topology", "make torus"}},
        {"run.faster", {"set base step", "step size", "exponent", "hyperspeed"}},
        {"run.goTo", {"set generation", "goto"}},
        {"run.makeStart", {"set generation to 0"}},
        {"run.play", {"start generating"}},
        {"run.slower", {"set base step", "step size", "exponent"}},
        {"run.step", {"next step"}},
        {"run.stop", {"stop generating"}},
        {"select.none", {"remove selection"}},
        {"tools.fill", {"flood fill"}},
        {"tools.line", {"draw lines"}},
        {"tools.object", {"move object"}},
        {"tools.select", {"move selection"}},
        {"view.autoFit", {"auto fit"}},
        {"view.grid", {"show grid lines"}},
        {"view.origin", {"middle", "restore origin"}},
        {"view.underlay", {"stack layers", "overlay"}},
    };
    return commandId.startsWith("view.scale") ? QStringList{"set scale"} : names.value(commandId);
}

} // namespace lifewright
