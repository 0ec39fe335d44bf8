#pragma once

#include "cellstates.h"

#include <QCoreApplication>
#include <QList>
#include <QString>

namespace lifewright {

struct RulePreset
{
    Q_DECLARE_TR_FUNCTIONS(RulePreset)

public:
    [[nodiscard]] static QList<RulePreset> all();
    /// Its name and its rule, for a list.
    [[nodiscard]] QString label() const;
    [[nodiscard]] CellStates sampleCells() const;

    QString name;
    /// As it would be typed: a notation, or the name of a built-in rule file.
    QString rule;
    /// One translated sentence on how it behaves.
    QString summary;
    /// The body of an RLE for the preview, where a soup would show nothing of the rule.
    QByteArray sample;
};

} // namespace lifewright
